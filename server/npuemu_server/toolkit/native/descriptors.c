/* Tensors, scalars, arrays and lists, which describe an operator's arguments and need no device. */
#include "library.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

/* Far past what any call takes. It only keeps a garbage count from being read. */
#define MAX_COUNT (1 << 16)

size_t item_size(int dtype) {
    static const uint8_t sizes[] = {ITEM_SIZES};
    return dtype >= 0 && (size_t)dtype < COUNT_OF(sizes) ? sizes[dtype] : 0;
}

size_t aclDataTypeSize(aclDataType type) {
    return item_size(type);
}

uint64_t bits_of(double real) {
    uint64_t bits;
    memcpy(&bits, &real, sizeof bits);
    return bits;
}

static int check_array(const char *name, const void *items, uint64_t count) {
    if (count > MAX_COUNT)
        return fail(REASON_LIMIT_EXCEEDED, "%s has %" PRIu64 " entries; allowed: at most %d", name, count, MAX_COUNT);
    return count ? check_host_pointer(name, items) : 0;
}

static void *add(Type type, void *object) {
    LOCKED();
    return add_handle_locked(type, object);
}

/* Frameworks destroy the arguments that they left out too. */
static int destroy(Type type, const void *handle) {
    if (!handle) return 0;
    LOCKED();
    void *object;
    TRY(get_locked(type, handle, NULL, &object));
    if (type == TENSOR_LIST || type == SCALAR_LIST) {
        const Sequence *list = object;
        for (uint64_t i = 0; i < list->count; i++) {
            const void *member = (const void *)(uintptr_t)list->items[i];
            Type member_type = type == TENSOR_LIST ? TENSOR : SCALAR;
            if (find_locked(member_type, member))
                free(remove_locked(member));
            else if (member)
                report_if_destroyed_locked(member_type, member);
        }
    }
    free(remove_locked(handle));
    return 0;
}

static int make_tensor(Tensor **made, const int64_t *shape, uint64_t rank, aclDataType type, const int64_t *strides,
                       int64_t offset, aclFormat format, const int64_t *storage, uint64_t storage_rank, void *address) {
    if (!storage) storage_rank = 0;
    TRY(check_array("shape", shape, rank));
    TRY(check_array("strides", strides, strides ? rank : 0));
    TRY(check_array("storageShape", storage, storage_rank));
    Tensor *tensor = *made = allocate(sizeof *tensor + (2 * rank + storage_rank) * sizeof(int64_t));
    *tensor = (Tensor){type, format, offset, (uintptr_t)address, rank, storage_rank, false};
    uint64_t row_major = 1;
    for (uint64_t axis = rank; axis--;) {
        tensor->numbers[axis] = shape[axis];
        tensor->numbers[rank + axis] = strides ? strides[axis] : (int64_t)row_major;
        row_major *= shape[axis] > 1 ? (uint64_t)shape[axis] : 1;
    }
    for (uint64_t axis = 0; axis < storage_rank; axis++) tensor->numbers[2 * rank + axis] = storage[axis];
    return 0;
}

aclTensor *aclCreateTensor(const int64_t *shape, uint64_t rank, aclDataType type, const int64_t *strides,
                           int64_t offset, aclFormat format, const int64_t *storageShape, uint64_t storageRank,
                           void *address) {
    Tensor *tensor;
    if (enter(__func__, CALLER)) return NULL;
    if (make_tensor(&tensor, shape, rank, type, strides, offset, format, storageShape, storageRank, address)) return NULL;
    return add(TENSOR, tensor);
}

aclnnStatus aclInitTensor(aclTensor *tensor, const int64_t *shape, uint64_t rank, aclDataType type,
                          const int64_t *strides, int64_t offset, aclFormat format, const int64_t *storageShape,
                          uint64_t storageRank, void *address) {
    ENTER();
    LOCKED();
    Tensor *old, *made;
    TRY(get_locked(TENSOR, tensor, NULL, &old));
    TRY(make_tensor(&made, shape, rank, type, strides, offset, format, storageShape, storageRank, address));
    replace_locked(tensor, made);
    free(old);
    return 0;
}

void set_shape(uint64_t handle, const int64_t *shape, uint64_t rank) {
    LOCKED();
    Tensor *tensor = find_locked(TENSOR, (void *)(uintptr_t)handle);
    if (!tensor || tensor->rank != rank) return;
    /* A result that is cut short along a later axis is packed. */
    bool is_packed = rank > 1 && memcmp(tensor->numbers + 1, shape + 1, (rank - 1) * sizeof *shape);
    int64_t row_major = 1;
    for (uint64_t axis = rank; axis--;) {
        tensor->numbers[axis] = shape[axis];
        if (is_packed) tensor->numbers[rank + axis] = row_major;
        row_major *= shape[axis] > 1 ? shape[axis] : 1;
    }
}

static Scalar whole(int64_t number) {
    return (Scalar){.tag = KEY_INT, .bits = (uint64_t)number};
}

static Scalar real(double number) {
    return (Scalar){.tag = KEY_REAL, .bits = bits_of(number)};
}

static Scalar complex_number(double real_part, double imaginary_part) {
    return (Scalar){KEY_COMPLEX, bits_of(real_part), bits_of(imaginary_part)};
}

static Scalar read_scalar(const void *value, aclDataType type) {
    union {
        int8_t i8; int16_t i16; int32_t i32; int64_t i64;
        uint8_t u8; uint16_t u16; uint32_t u32;
        float f32; double f64; float c64[2]; double c128[2];
    } number;
    memcpy(&number, value, item_size(type));
    switch (type) {
    case ACL_BOOL: return (Scalar){.tag = KEY_BOOL, .bits = number.u8 != 0};
    case ACL_INT8: return whole(number.i8);
    case ACL_INT16: return whole(number.i16);
    case ACL_INT32: return whole(number.i32);
    case ACL_INT64: return whole(number.i64);
    case ACL_UINT8: return whole(number.u8);
    case ACL_UINT16: return whole(number.u16);
    case ACL_UINT32: return whole(number.u32);
    case ACL_UINT64: return number.i64 < 0 ? (Scalar){.tag = KEY_ABSENT} : whole(number.i64);
    case ACL_FLOAT16: return real(aclFloat16ToFloat(number.u16));
    case ACL_BF16: number.u32 = (uint32_t)number.u16 << 16; return real(number.f32);
    case ACL_FLOAT: return real(number.f32);
    case ACL_DOUBLE: return real(number.f64);
    case ACL_COMPLEX64: return complex_number(number.c64[0], number.c64[1]);
    case ACL_COMPLEX128: return complex_number(number.c128[0], number.c128[1]);
    default: return (Scalar){.tag = KEY_ABSENT};
    }
}

aclScalar *aclCreateScalar(void *value, aclDataType type) {
    if (enter(__func__, CALLER)) return NULL;
    if (!item_size(type)) {
        fail(REASON_DTYPE_UNSUPPORTED, "type is %d; allowed: one that the device has", type);
        return NULL;
    }
    if (check_host_pointer("value", value)) return NULL;
    Scalar *scalar = allocate(sizeof *scalar);
    *scalar = read_scalar(value, type);
    return add(SCALAR, scalar);
}

static int fill_sequence(Sequence *sequence, Type type, const void *items) {
    for (uint64_t i = 0; i < sequence->count; i++) {
        if (type == FLOAT_ARRAY)
            sequence->items[i] = bits_of(((const float *)items)[i]);
        else if (type == BOOL_ARRAY)
            sequence->items[i] = ((const uint8_t *)items)[i] != 0;
        else
            memcpy(&sequence->items[i], (const char *)items + i * sizeof(uint64_t), sizeof(uint64_t));
        /* A list of indices has null where an axis is not indexed. */
        const void *member = (const void *)(uintptr_t)sequence->items[i];
        void *unused;
        if (type == TENSOR_LIST && member) TRY(get_locked(TENSOR, member, "a member", &unused));
        if (type == SCALAR_LIST) TRY(get_locked(SCALAR, member, "a member", &unused));
    }
    return 0;
}

static void *create_sequence(Type type, const void *items, uint64_t count) {
    if (check_array("values", items, count)) return NULL;
    Sequence *sequence = allocate(sizeof *sequence + count * sizeof(uint64_t));
    sequence->count = count;
    LOCKED();
    if (!fill_sequence(sequence, type, items)) return add_handle_locked(type, sequence);
    free(sequence);
    return NULL;
}

static int sequence_size(Type type, const void *handle, uint64_t *count) {
    LOCKED();
    Sequence *sequence;
    TRY(get_locked(type, handle, NULL, &sequence));
    TRY(check_host_pointer("count", count));
    *count = sequence->count;
    return 0;
}

#define DESTROY(Name, type)                                  \
    aclnnStatus aclDestroy##Name(const acl##Name *handle) {  \
        ENTER();                                             \
        return destroy(type, handle);                        \
    }

#define SEQUENCE(Name, type, Items)                                                   \
    acl##Name *aclCreate##Name(Items items, uint64_t count) {                         \
        return enter(__func__, CALLER) ? NULL : create_sequence(type, items, count);  \
    }                                                                                 \
    aclnnStatus aclGet##Name##Size(const acl##Name *handle, uint64_t *count) {        \
        ENTER();                                                                      \
        return sequence_size(type, handle, count);                                    \
    }                                                                                 \
    DESTROY(Name, type)

DESTROY(Tensor, TENSOR)
DESTROY(Scalar, SCALAR)
SEQUENCE(IntArray, INT_ARRAY, const int64_t *)
SEQUENCE(FloatArray, FLOAT_ARRAY, const float *)
SEQUENCE(BoolArray, BOOL_ARRAY, const bool *)
SEQUENCE(TensorList, TENSOR_LIST, const aclTensor *const *)
SEQUENCE(ScalarList, SCALAR_LIST, const aclScalar *const *)

typedef enum { SHAPE, STRIDES, STORAGE_SHAPE } Part;

static int hand_over(const aclTensor *handle, Part part, int64_t **array, uint64_t *count) {
    /* C++ callers use delete[], so this is operator new[] wherever the program has one. */
    void *(*new_array)(size_t);
    *(void **)&new_array = dlsym(RTLD_DEFAULT, "_Znam");
    LOCKED();
    Tensor *tensor;
    TRY(get_locked(TENSOR, handle, NULL, &tensor));
    TRY(check_host_pointer("the array's place", array));
    TRY(check_host_pointer("rank", count));
    *count = part == STORAGE_SHAPE ? tensor->storage_rank : tensor->rank;
    *array = (new_array ? new_array : allocate)((*count ? *count : 1) * sizeof(int64_t));
    memcpy(*array, tensor->numbers + part * tensor->rank, *count * sizeof(int64_t));
    return 0;
}

static bool is_sized_by_data(const aclTensor *handle) {
    LOCKED();
    const Tensor *tensor = find_locked(TENSOR, handle);
    return tensor && tensor->is_sized_by_data;
}

aclnnStatus aclGetViewShape(const aclTensor *tensor, int64_t **shape, uint64_t *rank) {
    ENTER();
    if (debugging() & SANITIZED && is_sized_by_data(tensor)) TRY(ASK(NULL, "read_shape", (uintptr_t)tensor));
    return hand_over(tensor, SHAPE, shape, rank);
}

aclnnStatus aclGetViewStrides(const aclTensor *tensor, int64_t **strides, uint64_t *rank) {
    ENTER();
    return hand_over(tensor, STRIDES, strides, rank);
}

aclnnStatus aclGetStorageShape(const aclTensor *tensor, int64_t **shape, uint64_t *rank) {
    ENTER();
    return hand_over(tensor, STORAGE_SHAPE, shape, rank);
}

#define GETTER(function, Result, name, value)                     \
    aclnnStatus function(const aclTensor *handle, Result *name) { \
        ENTER();                                                  \
        LOCKED();                                                 \
        Tensor *tensor;                                           \
        TRY(get_locked(TENSOR, handle, NULL, &tensor));           \
        TRY(check_host_pointer(#name, name));                     \
        *name = (Result)value;                                    \
        return 0;                                                 \
    }

GETTER(aclGetViewOffset, int64_t, offset, tensor->offset)
GETTER(aclGetFormat, aclFormat, format, tensor->format)
GETTER(aclGetDataType, aclDataType, type, tensor->dtype)
GETTER(aclGetRawTensorAddr, void *, address, (uintptr_t)tensor->address)

aclnnStatus aclSetRawTensorAddr(aclTensor *handle, void *address) {
    ENTER();
    LOCKED();
    Tensor *tensor;
    TRY(get_locked(TENSOR, handle, NULL, &tensor));
    tensor->address = (uintptr_t)address;
    return 0;
}

/* The elements that a weight needs after TransMatmulWeight, which here pads nothing. */
EXPORT aclnnStatus aclnnCalculateMatmulWeightSizeV2(const aclIntArray *shape, aclDataType type, uint64_t *count) {
    (void)type;
    ENTER();
    LOCKED();
    Sequence *lengths;
    TRY(get_locked(INT_ARRAY, shape, "shape", &lengths));
    TRY(check_host_pointer("count", count));
    *count = 1;
    for (uint64_t axis = 0; axis < lengths->count; axis++) *count *= lengths->items[axis];
    return 0;
}
