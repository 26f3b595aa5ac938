/* For a debugger: `call npuemuPrint(tensor)`. This file alone has debug information, so that the call needs no cast. */
#include "library.h"

#include <stdio.h>

static int print(const void *handle) {
    static const struct {
        Type type;
        Kind kind;
    } kinds[] = {
        {TENSOR, KIND_TENSOR}, {TENSOR_LIST, KIND_TENSOR_LIST}, {SCALAR, KIND_SCALAR}, {SCALAR_LIST, KIND_SCALAR_LIST},
        {INT_ARRAY, KIND_INT_ARRAY}, {FLOAT_ARRAY, KIND_FLOAT_ARRAY}, {BOOL_ARRAY, KIND_BOOL_ARRAY},
    };
    CALL call = {{0}, {0}, {0}};
    {
        LOCKED();
        size_t i = 0;
        while (i < COUNT_OF(kinds) && !find_locked(kinds[i].type, handle)) i++;
        if (i == COUNT_OF(kinds))
            return fail(REASON_ARGUMENT_INVALID, "%p is destroyed, or no descriptor; allowed: a tensor, scalar, array or list", handle);
        const Operator op = {"", &(Parameter){"it", kinds[i].kind, READS}, 1};
        TRY(read_call_locked(&op, &(Argument){handle}, &call));
    }
    BUFFER payload = {0};
    FOR_EACH_SLOT(slot, call.slots) {
        int device = 0;
        device_holding((void *)(uintptr_t)slot->address, &device);
        put(&payload, (uint64_t[]){(uint64_t)device, slot->address}, 2 * sizeof(uint64_t));
    }
    put(&payload, call.key.bytes, call.key.size);
    return ASK_WITH(NULL, "print", &payload, call.slots.size / sizeof(Slot));
}

EXPORT void npuemuPrint(const void *descriptor) {
    if (this_thread.is_busy) {
        fputs("npuemuPrint: this thread is in the middle of a call to npuemu; finish that first\n", stderr);
        return;
    }
    Thread interrupted = this_thread;
    int earlier = aclrtPeekAtLastError(ACL_RT_THREAD_LEVEL);
    if (enter(__func__, 0) || print(descriptor)) fprintf(stderr, "%s\n", aclGetRecentErrMsg());
    if (!earlier) aclrtGetLastError(ACL_RT_THREAD_LEVEL);
    this_thread = interrupted;
}
