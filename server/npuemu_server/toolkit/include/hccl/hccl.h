/* npuemu's collectives. After a failure, aclGetRecentErrMsg has the explanation. */
#ifndef NPUEMU_HCCL_HCCL_H
#define NPUEMU_HCCL_HCCL_H

#include "../acl/acl.h"
#include "hccl_types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* One rank gets the root info, and passes it on. Each then joins on its current device, and waits for the rest. */
HcclResult HcclGetRootInfo(HcclRootInfo *root);
HcclResult HcclCommInitRootInfo(uint32_t size, const HcclRootInfo *root, uint32_t rank, HcclComm *comm);
void HcclCommConfigInit(HcclCommConfig *config);
HcclResult HcclCommInitRootInfoConfig(uint32_t size, const HcclRootInfo *root, uint32_t rank,
                                      const HcclCommConfig *config, HcclComm *comm);
/* All the ranks in this process, one on each of the devices. */
HcclResult HcclCommInitAll(uint32_t size, int32_t *devices, HcclComm *comms);
HcclResult HcclCommDestroy(HcclComm comm);
HcclResult HcclGetRankSize(HcclComm comm, uint32_t *size);
HcclResult HcclGetRankId(HcclComm comm, uint32_t *rank);
/* It is the same on all ranks. `name` has room for 128 characters. */
HcclResult HcclGetCommName(HcclComm comm, char *name);
/* What has broken the communicator, if anything has. */
HcclResult HcclGetCommAsyncError(HcclComm comm, HcclResult *error);
const char *HcclGetErrorString(HcclResult code);

/* These only queue their work. Counts and offsets are in elements, and a count is of one rank's part. */
HcclResult HcclAllReduce(void *send, void *receive, uint64_t count, HcclDataType type, HcclReduceOp op, HcclComm comm,
                         aclrtStream stream);
HcclResult HcclReduce(void *send, void *receive, uint64_t count, HcclDataType type, HcclReduceOp op, uint32_t root,
                      HcclComm comm, aclrtStream stream);
HcclResult HcclBroadcast(void *buffer, uint64_t count, HcclDataType type, uint32_t root, HcclComm comm,
                         aclrtStream stream);
HcclResult HcclAllGather(void *send, void *receive, uint64_t count, HcclDataType type, HcclComm comm,
                         aclrtStream stream);
HcclResult HcclReduceScatter(void *send, void *receive, uint64_t count, HcclDataType type, HcclReduceOp op,
                             HcclComm comm, aclrtStream stream);
HcclResult HcclScatter(void *send, void *receive, uint64_t count, HcclDataType type, uint32_t root, HcclComm comm,
                       aclrtStream stream);
HcclResult HcclAlltoAll(const void *send, uint64_t sendCount, HcclDataType sendType, const void *receive,
                        uint64_t receiveCount, HcclDataType receiveType, HcclComm comm, aclrtStream stream);
/* The counts and offsets are arrays of uint64_t, with one for each rank. */
HcclResult HcclAlltoAllV(const void *send, const void *sendCounts, const void *sendOffsets, HcclDataType sendType,
                         const void *receive, const void *receiveCounts, const void *receiveOffsets,
                         HcclDataType receiveType, HcclComm comm, aclrtStream stream);
HcclResult HcclBarrier(HcclComm comm, aclrtStream stream);

/* A send holds its stream until it is received. Those of one batch do not wait behind each other. */
HcclResult HcclSend(void *buffer, uint64_t count, HcclDataType type, uint32_t peer, HcclComm comm, aclrtStream stream);
HcclResult HcclRecv(void *buffer, uint64_t count, HcclDataType type, uint32_t peer, HcclComm comm, aclrtStream stream);
HcclResult HcclBatchSendRecv(HcclSendRecvItem *items, uint32_t count, HcclComm comm, aclrtStream stream);
/* Between these, a thread's sends and receives are held back. They are queued at the end, as a batch for each
 * communicator and stream. */
HcclResult HcclGroupStart(void);
HcclResult HcclGroupEnd(void);

#ifdef __cplusplus
}
#endif

#endif
