/* Six operators, in plain C:
 *
 *     cc -g operators.c -I"$ASCEND_TOOLKIT_HOME/include" -L"$ASCEND_TOOLKIT_HOME/lib64" \
 *         -lascendcl -lnnopbase -lopapi -o operators
 *     npuemu exec -- ./operators
 */
#include <stdio.h>
#include <stdlib.h>

#include "acl/acl.h"
#include "aclnnop/aclnn_argmax.h"
#include "aclnnop/aclnn_frac.h"
#include "aclnnop/aclnn_masked_select.h"
#include "aclnnop/aclnn_replication_pad1d.h"
#include "aclnnop/aclnn_take.h"

#define CHECK(call)                                        \
    do {                                                   \
        if ((call) != ACL_SUCCESS) {                       \
            fprintf(stderr, "%s\n", aclGetRecentErrMsg()); \
            exit(1);                                       \
        }                                                  \
    } while (0)

/* Both phases, and a wait. */
#define RUN(name, ...)                                                            \
    do {                                                                          \
        uint64_t size;                                                            \
        aclOpExecutor *executor;                                                  \
        void *workspace = NULL;                                                   \
        CHECK(name##GetWorkspaceSize(__VA_ARGS__, &size, &executor));             \
        if (size) CHECK(aclrtMalloc(&workspace, size, ACL_MEM_MALLOC_HUGE_FIRST)); \
        CHECK(name(workspace, size, executor, stream));                           \
        CHECK(aclrtSynchronizeStream(stream));                                    \
        if (size) CHECK(aclrtFree(workspace));                                    \
    } while (0)

/* Row-major, of rank 1 where `rows` is 0, and filled from `values` unless that is null. */
static aclTensor *tensor(int64_t rows, int64_t columns, aclDataType type, const void *values) {
    int64_t shape[] = {rows, columns}, strides[] = {columns, 1}, count = (rows ? rows : 1) * columns;
    size_t size = count * aclDataTypeSize(type);
    void *address;
    CHECK(aclrtMalloc(&address, size, ACL_MEM_MALLOC_HUGE_FIRST));
    if (values) CHECK(aclrtMemcpy(address, size, values, size, ACL_MEMCPY_HOST_TO_DEVICE));
    return aclCreateTensor(shape + !rows, rows ? 2 : 1, type, strides + !rows, 0, ACL_FORMAT_ND, &count, 1, address);
}

static void release(aclTensor *tensor) {
    void *address;
    CHECK(aclGetRawTensorAddr(tensor, &address));
    CHECK(aclrtFree(address));
    CHECK(aclDestroyTensor(tensor));
}

static void print_and_release(const char *label, aclTensor *tensor) {
    int64_t *shape, count = 1;
    uint64_t rank;
    aclDataType type;
    void *address;
    union {
        float real;
        int32_t integer;
    } values[16];
    CHECK(aclGetViewShape(tensor, &shape, &rank));
    while (rank) count *= shape[--rank];
    free(shape);
    CHECK(aclGetDataType(tensor, &type));
    CHECK(aclGetRawTensorAddr(tensor, &address));
    CHECK(aclrtMemcpy(values, sizeof values, address, count * 4, ACL_MEMCPY_DEVICE_TO_HOST));
    printf("%s:", label);
    for (int64_t i = 0; i < count; i++) printf(" %g", type == ACL_FLOAT ? values[i].real : values[i].integer);
    printf("\n");
    release(tensor);
}

int main(void) {
    aclrtStream stream;
    CHECK(aclInit(NULL));
    CHECK(aclrtSetDevice(0));
    CHECK(aclrtCreateStream(&stream));
    aclTensor *x = tensor(2, 2, ACL_FLOAT, (float[]){1.5f, -2.25f, 3, 4}), *out;
    aclTensor *index = tensor(0, 2, ACL_INT64, (int64_t[]){3, 0}), *mask = tensor(0, 2, ACL_BOOL, (bool[]){true, false});
    aclIntArray *padding = aclCreateIntArray((int64_t[]){1, 0}, 2);

    RUN(aclnnTake, x, index, out = tensor(0, 2, ACL_FLOAT, NULL));
    print_and_release("take", out);
    RUN(aclnnMaskedSelect, x, mask, out = tensor(0, 4, ACL_FLOAT, NULL));
    print_and_release("masked_select", out);
    RUN(aclnnArgMax, x, 1, false, out = tensor(0, 2, ACL_INT32, NULL));
    print_and_release("argmax", out);
    RUN(aclnnReplicationPad1d, x, padding, out = tensor(2, 3, ACL_FLOAT, NULL));
    print_and_release("replication_pad1d", out);
    RUN(aclnnFrac, x, out = tensor(2, 2, ACL_FLOAT, NULL));
    print_and_release("frac", out);
    RUN(aclnnInplaceFrac, x);
    print_and_release("inplace_frac", x);

    release(index);
    release(mask);
    CHECK(aclDestroyIntArray(padding));
    CHECK(aclrtDestroyStream(stream));
    CHECK(aclrtResetDevice(0));
    CHECK(aclFinalize());
    return 0;
}
