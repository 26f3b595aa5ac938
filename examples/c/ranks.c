/* A process for each device. Each captures an all-reduce in a graph, and replays it three times.
 *
 *     npuemu exec --devices 4 -- ./ranks 4
 */
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "acl/acl.h"
#include "hccl/hccl.h"

#define CHECK(call)                                        \
    do {                                                   \
        if (call) {                                        \
            fprintf(stderr, "%s\n", aclGetRecentErrMsg()); \
            exit(1);                                       \
        }                                                  \
    } while (0)

/* Each rank has a pipe, through which rank 0 sends it the root info. */
static void share_root_info(HcclRootInfo *root, uint32_t rank, uint32_t size, int (*pipes)[2]) {
    if (rank == 0) CHECK(HcclGetRootInfo(root));
    for (uint32_t other = 1; rank == 0 && other < size; other++)
        if (write(pipes[other][1], root, sizeof *root) != sizeof *root) exit(1);
    if (rank != 0 && !fread(root, sizeof *root, 1, fdopen(pipes[rank][0], "r"))) exit(1);
}

static void run(uint32_t rank, uint32_t size, int (*pipes)[2]) {
    HcclRootInfo root;
    HcclComm comm;
    aclrtStream stream;
    aclmdlRI graph;
    void *buffer;
    int32_t value = (int32_t)rank + 1;

    CHECK(aclrtSetDevice((int32_t)rank));
    share_root_info(&root, rank, size, pipes);
    CHECK(HcclCommInitRootInfo(size, &root, rank, &comm));
    CHECK(aclrtCreateStream(&stream));
    CHECK(aclrtMalloc(&buffer, sizeof value, ACL_MEM_MALLOC_HUGE_FIRST));
    CHECK(aclrtMemcpy(buffer, sizeof value, &value, sizeof value, ACL_MEMCPY_HOST_TO_DEVICE));

    CHECK(aclmdlRICaptureBegin(stream, ACL_MODEL_RI_CAPTURE_MODE_GLOBAL));
    CHECK(HcclAllReduce(buffer, buffer, 1, HCCL_DATA_TYPE_INT32, HCCL_REDUCE_SUM, comm, stream));
    CHECK(aclmdlRICaptureEnd(stream, &graph));
    for (int i = 0; i < 3; i++) CHECK(aclmdlRIExecuteAsync(graph, stream));
    CHECK(aclrtSynchronizeStream(stream));
    CHECK(aclrtMemcpy(&value, sizeof value, buffer, sizeof value, ACL_MEMCPY_DEVICE_TO_HOST));
    printf("rank %u has %d\n", rank, value);

    CHECK(aclmdlRIDestroy(graph));
    CHECK(HcclCommDestroy(comm));
    CHECK(aclrtFree(buffer));
    CHECK(aclrtDestroyStream(stream));
    CHECK(aclFinalize());
}

int main(int count, char **words) {
    enum { MOST_RANKS = 8 };
    int size = count == 2 ? atoi(words[1]) : 0, pipes[MOST_RANKS][2], status, failures = 0;
    if (size < 1 || size > MOST_RANKS) {
        fprintf(stderr, "usage: ranks COUNT, from 1 to %d\n", MOST_RANKS);
        return 2;
    }
    for (int rank = 0; rank < size; rank++)
        if (pipe(pipes[rank])) return 1;
    /* A process must fork before it sets a device. */
    for (int rank = 0; rank < size; rank++) {
        if (fork() == 0) {
            run((uint32_t)rank, (uint32_t)size, pipes);
            return 0;
        }
    }
    while (wait(&status) > 0) failures += status != 0;
    return failures != 0;
}
