/* An operator's arguments, taken apart into what its plan depends on and what only its launch does.
 *
 * The key is words: the operator's name, and then each argument as a tag and its content. npuemu/_agent/keys.py
 * reads it.
 */
#include "library.h"

#include <string.h>

static void put_text(Buffer *key, const char *text) {
    size_t length = strlen(text);
    put_word(key, KEY_TEXT);
    put_word(key, length);
    put(key, text, length);
    put(key, &(uint64_t){0}, -length % sizeof(uint64_t));
}

static void put_number(Call *call, const Parameter *parameter, KeyTag tag, uint64_t bits) {
    bool is_value = parameter->flags & AT_LAUNCH;
    put_word(&call->key, is_value ? tag | KEY_AT_LAUNCH : tag);
    put_word(is_value ? &call->values : &call->key, bits);
}

static int put_scalar(Call *call, const Parameter *parameter, const void *handle) {
    Scalar *scalar;
    TRY(get_locked(SCALAR, handle, parameter->name, &scalar));
    if (scalar->tag == KEY_ABSENT)
        return fail(REASON_ARGUMENT_INVALID, "%s is too large; allowed: an integer that fits int64", parameter->name);
    put_number(call, parameter, scalar->tag, scalar->bits);
    if (scalar->tag == KEY_COMPLEX)
        put_word(parameter->flags & AT_LAUNCH ? &call->values : &call->key, scalar->imaginary_bits);
    return 0;
}

uint64_t first_address(const Tensor *tensor, uint64_t address) {
    /* One that does not fit is as invalid as null. */
    int64_t bytes = tensor->offset / 2;
    if (tensor->dtype != ACL_INT4 && __builtin_mul_overflow(tensor->offset, item_size(tensor->dtype), &bytes)) return 0;
    return __builtin_add_overflow(address, bytes, &address) ? 0 : address;
}

/* The device has no 4-bit type. Its one user takes bytes that each hold two, along the first axis. */
static int put_packed_bytes(Buffer *key, const Parameter *parameter, const Tensor *tensor) {
    const int64_t *shape = tensor->numbers, *strides = tensor->numbers + tensor->rank;
    if (tensor->rank != 2 || strides[0] != 1 || (shape[0] | strides[1] | tensor->offset) & 1)
        return fail(REASON_STRIDES_INVALID, "%s is ACL_INT4; allowed: a matrix whose columns are contiguous, whole bytes",
                    parameter->name);
    int64_t words[] = {KEY_TENSOR, ACL_UINT8, tensor->format, 2, shape[0] / 2, shape[1], 1, strides[1] / 2};
    put(key, words, sizeof words);
    return 0;
}

static int put_tensor(Call *call, const Operator *op, uint32_t index, uint32_t member, const void *handle) {
    const Parameter *parameter = &op->parameters[index];
    Tensor *tensor;
    TRY(get_locked(TENSOR, handle, parameter->name, &tensor));
    put(&call->slots, &(Slot){index, member, first_address(tensor, tensor->address), handle}, sizeof(Slot));
    if (tensor->dtype == ACL_INT4) return put_packed_bytes(&call->key, parameter, tensor);
    if (!item_size(tensor->dtype))
        return fail(REASON_DTYPE_UNSUPPORTED, "%s has type %" PRId32 "; allowed: one that the device has",
                    parameter->name, tensor->dtype);
    int64_t words[] = {KEY_TENSOR, tensor->dtype, tensor->format, (int64_t)tensor->rank};
    put(&call->key, words, sizeof words);
    put(&call->key, tensor->numbers, 2 * tensor->rank * sizeof(int64_t));
    return 0;
}

/* A list of indices may have null, or this, where an axis is not indexed. */
static void put_empty_tensor(Call *call, uint32_t index, uint32_t member) {
    int64_t words[] = {KEY_TENSOR, ACL_INT64, ACL_FORMAT_ND, 1, 0, 1};
    put(&call->key, words, sizeof words);
    put(&call->slots, &(Slot){index, member, 0, NULL}, sizeof(Slot));
}

static int put_sequence(Call *call, const Operator *op, uint32_t index, Type type, const void *handle) {
    const Parameter *parameter = &op->parameters[index];
    Sequence *sequence;
    TRY(get_locked(type, handle, parameter->name, &sequence));
    put_word(&call->key, KEY_LIST);
    put_word(&call->key, sequence->count);
    for (uint32_t member = 0; member < sequence->count; member++) {
        uint64_t item = sequence->items[member];
        if (type == TENSOR_LIST && !item)
            put_empty_tensor(call, index, member);
        else if (type == TENSOR_LIST)
            TRY(put_tensor(call, op, index, member, (const void *)(uintptr_t)item));
        else if (type == SCALAR_LIST)
            TRY(put_scalar(call, parameter, (const void *)(uintptr_t)item));
        else
            put_number(call, parameter, type == INT_ARRAY ? KEY_INT : type == BOOL_ARRAY ? KEY_BOOL : KEY_REAL, item);
    }
    return 0;
}

static int put_argument(Call *call, const Operator *op, uint32_t index, Argument argument) {
    const Parameter *parameter = &op->parameters[index];
    switch (parameter->kind) {
    case KIND_INT:
    case KIND_DTYPE:
        put_number(call, parameter, KEY_INT, (uint64_t)argument.integer);
        return 0;
    case KIND_BOOL:
        put_number(call, parameter, KEY_BOOL, argument.integer != 0);
        return 0;
    case KIND_FLOAT:
        put_number(call, parameter, KEY_REAL, bits_of(argument.real));
        return 0;
    default:
        break;
    }
    if (!argument.pointer && parameter->flags & OPTIONAL) {
        put_word(&call->key, KEY_ABSENT);
        return 0;
    }
    switch (parameter->kind) {
    case KIND_TENSOR: return put_tensor(call, op, index, 0, argument.pointer);
    case KIND_SCALAR: return put_scalar(call, parameter, argument.pointer);
    case KIND_TENSOR_LIST: return put_sequence(call, op, index, TENSOR_LIST, argument.pointer);
    case KIND_SCALAR_LIST: return put_sequence(call, op, index, SCALAR_LIST, argument.pointer);
    case KIND_INT_ARRAY: return put_sequence(call, op, index, INT_ARRAY, argument.pointer);
    case KIND_FLOAT_ARRAY: return put_sequence(call, op, index, FLOAT_ARRAY, argument.pointer);
    case KIND_BOOL_ARRAY: return put_sequence(call, op, index, BOOL_ARRAY, argument.pointer);
    default:
        TRY(check_host_pointer(parameter->name, argument.pointer));
        put_text(&call->key, argument.pointer);
        return 0;
    }
}

int read_call_locked(const Operator *op, const Argument *arguments, Call *call) {
    put_text(&call->key, op->name);
    for (uint32_t index = 0; index < op->count; index++) TRY(put_argument(call, op, index, arguments[index]));
    return 0;
}

void free_call(Call *call) {
    free_buffer(&call->key);
    free_buffer(&call->values);
    free_buffer(&call->slots);
}

void check_storage_locked(const Operator *op, const Call *call) {
    FOR_EACH_SLOT(slot, call->slots) {
        const Tensor *tensor = find_locked(TENSOR, slot->descriptor);
        if (!tensor || !tensor->storage_rank) continue;
        const int64_t *shape = tensor->numbers, *strides = shape + tensor->rank, *storage = strides + tensor->rank;
        /* Doubles hold any real count exactly, and no garbage overflows them. */
        double needed = (double)tensor->offset + 1, declared = 1;
        bool is_empty = false;
        for (uint64_t axis = 0; axis < tensor->rank; axis++) {
            needed += ((double)shape[axis] - 1) * (double)strides[axis];
            is_empty |= shape[axis] <= 0;
        }
        for (uint64_t axis = 0; axis < tensor->storage_rank; axis++) declared *= (double)storage[axis];
        if (is_empty || needed <= declared) continue;
        report_locked(REASON_BUFFER_OVERRUN, "a view reaches past the storage that it declares\n  %s's %s needs %.0f "
                      "elements, and its storage shape has %.0f, at " SITE "\n  the descriptor was made at " SITE, op->name,
                      op->parameters[slot->parameter].name, needed, declared, this_thread.site,
                      site_of_locked(slot->descriptor));
    }
}
