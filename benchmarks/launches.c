/* For each count on standard input: that many small launches, each with descriptors of its own, and then a sync. */
#include <stdio.h>

#include "acl/acl.h"
#include "aclnnop/aclnn_frac.h"

int main(void) {
    float values[16] = {1.5f};
    int64_t shape[] = {4, 4}, strides[] = {4, 1};
    char *memory;
    int failed = aclrtSetDevice(0) || aclrtMalloc((void **)&memory, 128, ACL_MEM_MALLOC_HUGE_FIRST) ||
                 aclrtMemcpy(memory, 64, values, 64, ACL_MEMCPY_HOST_TO_DEVICE);
    for (int count; scanf("%d", &count) == 1;) {
        while (count--) {
            aclTensor *x = aclCreateTensor(shape, 2, ACL_FLOAT, strides, 0, ACL_FORMAT_ND, shape, 2, memory);
            aclTensor *out = aclCreateTensor(shape, 2, ACL_FLOAT, strides, 0, ACL_FORMAT_ND, shape, 2, memory + 64);
            uint64_t size;
            aclOpExecutor *executor;
            failed |= aclnnFracGetWorkspaceSize(x, out, &size, &executor) || aclnnFrac(NULL, size, executor, NULL) ||
                      aclDestroyTensor(x) || aclDestroyTensor(out);
        }
        failed |= aclrtSynchronizeStream(NULL) || aclrtMemcpy(values, 64, memory + 64, 64, ACL_MEMCPY_DEVICE_TO_HOST);
        printf("%g\n", failed ? -1 : values[0]);
        fflush(stdout);
    }
    return 0;
}
