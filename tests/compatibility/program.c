/* A user's program, built against the latest release's toolkit. */
#include <stdio.h>
#include <stdlib.h>

#include "acl/acl.h"
#include "aclnnop/aclnn_cat.h"
#include "aclnnop/aclnn_layer_norm.h"
#include "aclnnop/aclnn_masked_select.h"
#include "aclnnop/level2/aclnn_mul.h"

#define CHECK(call)                                                   \
    do {                                                              \
        if ((call) != ACL_SUCCESS) {                                  \
            fprintf(stderr, "%s: %s\n", #call, aclGetRecentErrMsg()); \
            exit(1);                                                  \
        }                                                             \
    } while (0)

#define RUN(name, ...)                                                \
    do {                                                              \
        uint64_t size;                                                \
        aclOpExecutor *executor;                                      \
        CHECK(name##GetWorkspaceSize(__VA_ARGS__, &size, &executor)); \
        CHECK(name(allocate(size), size, executor, stream));          \
    } while (0)

static aclrtStream stream, reader;

static void *allocate(size_t size) {
    void *address = NULL;
    if (size) CHECK(aclrtMalloc(&address, size, ACL_MEM_MALLOC_HUGE_FIRST));
    return address;
}

static aclTensor *vector(int64_t count, aclDataType type, const void *values) {
    size_t size = count * aclDataTypeSize(type);
    void *address = allocate(size);
    if (values) CHECK(aclrtMemcpy(address, size, values, size, ACL_MEMCPY_HOST_TO_DEVICE));
    return aclCreateTensor(&count, 1, type, NULL, 0, ACL_FORMAT_ND, &count, 1, address);
}

/* It reads on a second stream, after an event. */
static void print(const char *label, const aclTensor *tensor) {
    aclrtEvent written;
    int64_t *shape;
    uint64_t rank;
    void *address;
    float values[8];
    CHECK(aclrtCreateEvent(&written));
    CHECK(aclrtRecordEvent(written, stream));
    CHECK(aclrtStreamWaitEvent(reader, written));
    CHECK(aclrtSynchronizeStream(stream));
    CHECK(aclGetViewShape(tensor, &shape, &rank));
    CHECK(aclGetRawTensorAddr(tensor, &address));
    CHECK(aclrtMemcpyAsync(values, sizeof values, address, shape[0] * 4, ACL_MEMCPY_DEVICE_TO_HOST, reader));
    CHECK(aclrtSynchronizeStream(reader));
    CHECK(aclrtDestroyEvent(written));
    printf("%s:", label);
    for (int64_t i = 0; i < shape[0]; i++) printf(" %g", values[i]);
    printf("\n");
    free(shape);
}

int main(void) {
    CHECK(aclInit(NULL));
    CHECK(aclrtSetDevice(0));
    CHECK(aclrtCreateStream(&stream));
    CHECK(aclrtCreateStream(&reader));
    printf("%s %g\n", aclrtGetSocName(), aclFloat16ToFloat(aclFloatToFloat16(1.5f)));
    aclTensor *x = vector(2, ACL_FLOAT, (float[]){-3, 3}), *y = vector(2, ACL_FLOAT, (float[]){5, 7});
    aclTensor *out = vector(2, ACL_FLOAT, NULL), *joined = vector(4, ACL_FLOAT, NULL);

    for (float factor = 2; factor < 4; factor++) {
        aclScalar *scalar = aclCreateScalar(&factor, ACL_FLOAT);
        RUN(aclnnMuls, x, scalar, out);
        CHECK(aclDestroyScalar(scalar));
        print("muls", out);
    }
    aclIntArray *normalized = aclCreateIntArray((int64_t[]){2}, 1);
    for (double eps = 7; eps < 20; eps += 9) {
        RUN(aclnnLayerNorm, x, normalized, NULL, NULL, eps, out, NULL, NULL);
        print("layer_norm", out);
    }
    RUN(aclnnCat, aclCreateTensorList((const aclTensor *[]){x, y}, 2), 0, joined);
    print("cat", joined);

    uint64_t size;
    aclOpExecutor *executor;
    void *address;
    CHECK(aclnnMulGetWorkspaceSize(x, x, out, &size, &executor));
    CHECK(aclSetAclOpExecutorRepeatable(executor));
    CHECK(aclnnMul(allocate(size), size, executor, stream));
    print("mul", out);
    CHECK(aclGetRawTensorAddr(y, &address));
    CHECK(aclSetInputTensorAddr(executor, 1, y, address));
    CHECK(aclnnMul(allocate(size), size, executor, stream));
    print("rebound", out);
    CHECK(aclDestroyAclOpExecutor(executor));

    aclnnStatus status = aclnnMulGetWorkspaceSize(x, joined, out, &size, &executor);
    printf("wrong shape: %d, %s\n", status, *aclGetRecentErrMsg() ? "explained" : "unexplained");
    printf("null: %d\n", aclnnMulGetWorkspaceSize(x, NULL, out, &size, &executor));

    RUN(aclnnMaskedSelect, y, vector(2, ACL_BOOL, (bool[]){false, true}), out);
    print("masked_select", out);
    CHECK(aclFinalize());
    return 0;
}
