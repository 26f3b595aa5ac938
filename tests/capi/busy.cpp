/* Uses most of the library from several threads at once, mistakes included, and frees all that it takes. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "acl/acl.h"
#include "aclnnop/aclnn_add.h"
#include "aclnnop/aclnn_cat.h"
#include "aclnnop/aclnn_masked_select.h"

#define THREADS 4
/* Each round has new shapes, so together the threads overflow the cache of plans. */
#define ROUNDS 1100
#define LENGTH 2048
#define CHECK(truth) do { if (!(truth)) { fprintf(stderr, "%d: %s\n", __LINE__, aclGetRecentErrMsg()); exit(1); } } while (0)
#define OK(call) CHECK((call) == 0)

typedef struct {
    aclrtStream stream;
    void *x, *out, *mask, *workspace;
    float *host;
} Kit;

static aclTensor *vector(int64_t length, int64_t stride, aclDataType type, void *address) {
    return aclCreateTensor(&length, 1, type, &stride, 0, ACL_FORMAT_ND, &length, 1, address);
}

static void add(Kit *kit, int64_t length, int64_t stride, float scale) {
    aclTensor *x = vector(length, stride, ACL_FLOAT, kit->x), *out = vector(length, 1, ACL_FLOAT, kit->out);
    aclScalar *alpha = aclCreateScalar(&scale, ACL_FLOAT);
    uint64_t size;
    aclOpExecutor *executor;
    OK(aclnnAddGetWorkspaceSize(x, x, alpha, out, &size, &executor));
    OK(aclDestroyTensor(x) || aclDestroyTensor(out) || aclDestroyScalar(alpha));
    OK(aclnnAdd(kit->workspace, size, executor, kit->stream));
    CHECK(aclnnAdd(kit->workspace, size, executor, kit->stream) == 161002);
    CHECK(aclnnAddGetWorkspaceSize(x, x, alpha, out, &size, &executor) == 161002);
}

static void concatenate_again_and_again(Kit *kit) {
    const aclTensor *parts[] = {vector(2, 1, ACL_FLOAT, kit->x), vector(3, 1, ACL_FLOAT, kit->x)};
    aclTensorList *list = aclCreateTensorList(parts, 2);
    aclTensor *out = vector(5, 1, ACL_FLOAT, kit->out);
    uint64_t size;
    aclOpExecutor *executor;
    CHECK(aclnnCatGetWorkspaceSize(list, 7, out, &size, &executor) == 161002);
    OK(aclnnCatGetWorkspaceSize(list, 0, out, &size, &executor));
    OK(aclSetAclOpExecutorRepeatable(executor));
    for (int i = 0; i < 3000; i++) {
        OK(aclSetDynamicInputTensorAddr(executor, 0, 1, list, (float *)kit->x + i % 7));
        OK(aclnnCat(kit->workspace, size, executor, kit->stream));
    }
    OK(aclDestroyAclOpExecutor(executor) || aclDestroyTensorList(list) || aclDestroyTensor(out));
}

static void select_three(Kit *kit) {
    aclTensor *x = vector(8, 1, ACL_FLOAT, kit->x), *mask = vector(8, 1, ACL_BOOL, kit->mask);
    aclTensor *out = vector(8, 1, ACL_FLOAT, kit->out);
    uint64_t size, rank;
    int64_t *shape;
    aclOpExecutor *executor;
    OK(aclrtMemcpyAsync(kit->mask, 8, "\1\0\1\0\0\0\1\0", 8, ACL_MEMCPY_HOST_TO_DEVICE, kit->stream));
    OK(aclnnMaskedSelectGetWorkspaceSize(x, mask, out, &size, &executor));
    OK(aclnnMaskedSelect(kit->workspace, size, executor, kit->stream));
    OK(aclrtSynchronizeStream(kit->stream));
    OK(aclGetViewShape(out, &shape, &rank));
    CHECK(rank == 1 && shape[0] == 3);
    delete[] shape;
    OK(aclDestroyTensor(x) || aclDestroyTensor(mask) || aclDestroyTensor(out));
}

static void *work(void *number) {
    Kit kit;
    aclrtEvent copied;
    int64_t stride = (intptr_t)number + 1;
    size_t bytes = THREADS * LENGTH * sizeof(float);
    OK(aclrtSetDevice(0) || aclrtCreateStream(&kit.stream) || aclrtCreateEvent(&copied));
    void **blocks[] = {&kit.x, &kit.out, &kit.mask, &kit.workspace};
    for (int i = 0; i < 4; i++) OK(aclrtMalloc(blocks[i], bytes, ACL_MEM_MALLOC_HUGE_FIRST));
    OK(aclrtMallocHost((void **)&kit.host, bytes));
    for (int i = 0; i < THREADS * LENGTH; i++) kit.host[i] = (float)i;
    OK(aclrtMemcpy(kit.x, bytes, kit.host, bytes, ACL_MEMCPY_HOST_TO_DEVICE));
    for (int round = 0; round < ROUNDS; round++) {
        add(&kit, round + 2, stride, (float)round);
        if (round % 50) continue;
        OK(aclrtMemcpyAsync(kit.host, 8, kit.out, 8, ACL_MEMCPY_DEVICE_TO_HOST, kit.stream));
        OK(aclrtRecordEvent(copied, kit.stream) || aclrtSynchronizeEvent(copied));
        CHECK(kit.host[1] == (float)(stride * (round + 1)));
        select_three(&kit);
    }
    concatenate_again_and_again(&kit);
    OK(aclrtSynchronizeStream(kit.stream) || aclrtDestroyEvent(copied) || aclrtDestroyStream(kit.stream));
    for (int i = 0; i < 4; i++) OK(aclrtFree(*blocks[i]));
    OK(aclrtFreeHost(kit.host));
    return NULL;
}

int main(void) {
    pthread_t threads[THREADS];
    OK(aclInit(NULL));
    for (intptr_t i = 0; i < THREADS; i++) OK(pthread_create(&threads[i], NULL, work, (void *)i));
    for (int i = 0; i < THREADS; i++) OK(pthread_join(threads[i], NULL));
    OK(aclFinalize());
    puts("done");
    return 0;
}
