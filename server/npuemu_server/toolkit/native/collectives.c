/* The HCCL calls. The agent knows each communicator by its handle. */
#include "library.h"

#include <stdio.h>
#include <string.h>

#pragma GCC visibility push(default)
#include "hccl/hccl.h"
#pragma GCC visibility pop

#define MAX_RANKS 64
/* The body of an exported function, whose work gives an ACL code. */
#define HCCL(work) int entered = enter(__func__, CALLER); return as_result(entered ? entered : (work))

/* The wire's numbers. */
typedef enum {
    ALL_REDUCE = 1, REDUCE, BROADCAST, ALL_GATHER, REDUCE_SCATTER, SCATTER, ALL_TO_ALL, ALL_TO_ALL_V, BARRIER
} CollectiveKind;

typedef struct {
    CollectiveKind kind;
    const void *send, *receive;
    uint64_t count;
    HcclDataType type;
    HcclReduceOp op;
    uint32_t root;
    const Buffer *parts;
} Collective;

typedef struct {
    HcclComm comm;
    Remote stream;
    Buffer messages;
} Batch;

static __thread unsigned group_depth;
/* The open group's, as an array of Batch. */
static __thread Buffer batches;

static int code_of(int code, const char *reason) {
    (void)reason;
    return code;
}

static HcclResult as_result(int code) {
    if (!code) return HCCL_SUCCESS;
    if (code == code_of(REASON_ARGUMENT_MISSING)) return HCCL_E_PTR;
    if (code == code_of(REASON_RANK_MISSING)) return HCCL_E_TIMEOUT;
    if (code == code_of(REASON_RANK_FAILED)) return HCCL_E_REMOTE;
    if (code == code_of(REASON_NOT_SUPPORTED)) return HCCL_E_NOT_SUPPORT;
    if (code == code_of(REASON_INTERNAL)) return HCCL_E_INTERNAL;
    bool is_the_callers = code == code_of(REASON_ARGUMENT_INVALID) || code == code_of(REASON_REQUEST_INVALID) ||
                          code == code_of(REASON_HANDLE_INVALID) || code == code_of(REASON_DEVICE_MISMATCH) ||
                          code == code_of(REASON_DEVICE_INVALID);
    return is_the_callers ? HCCL_E_PARA : HCCL_E_RUNTIME;
}

const char *HcclGetErrorString(HcclResult code) {
    switch (code) {
    case HCCL_SUCCESS: return "no error";
    case HCCL_E_PARA: return "an argument is invalid";
    case HCCL_E_PTR: return "a pointer is null";
    case HCCL_E_MEMORY: return "memory has run out";
    case HCCL_E_INTERNAL: return "an internal error";
    case HCCL_E_NOT_SUPPORT: return "not supported";
    case HCCL_E_TIMEOUT: return "a rank did not arrive in time";
    case HCCL_E_RUNTIME: return "a runtime call failed";
    case HCCL_E_REMOTE: return "the ranks cannot go on together";
    }
    return "an unknown error";
}

static int get_root_info(int device, HcclRootInfo *root) {
    BUFFER text = {0};
    TRY(ASK(&(Answer){.more = &text}, "root_info", (uint64_t)device));
    memset(root, 0, sizeof *root);
    memcpy(root, text.bytes, text.size < sizeof *root ? text.size : sizeof *root);
    return 0;
}

static int get_own_root_info(HcclRootInfo *root) {
    Remote context;
    TRY(check_host_pointer("root", root));
    TRY(current_context(&context));
    return get_root_info(context.device, root);
}

HcclResult HcclGetRootInfo(HcclRootInfo *root) {
    HCCL(get_own_root_info(root));
}

/* Joins as `count` ranks from `first` on, each on its device. */
static int join(const HcclRootInfo *root, uint32_t size, uint32_t first, uint32_t count, const int32_t *on,
                HcclComm *comms) {
    BUFFER request = {0};
    size_t length = strnlen(root->internal, sizeof root->internal);
    uint32_t tag = 0; /* too short to give the root info away */
    for (size_t i = 0; i < length; i++) tag = tag * 31 + (uint8_t)root->internal[i];
    for (uint32_t i = 0; i < count; i++) {
        comms[i] = add_remote(COMMUNICATOR, (Remote){.device = on[i], .number = first + i, .size = size, .tag = tag});
        put(&request, (uint64_t[]){(uintptr_t)comms[i], (uint64_t)on[i], first + i}, 3 * sizeof(uint64_t));
    }
    put(&request, root->internal, length);
    put(&request, "", 1);
    put_settings(&request);
    int status = ASK_WITH(NULL, "join", &request, size, count);
    for (uint32_t i = 0; status && i < count; i++) {
        forget_remote(COMMUNICATOR, comms[i]);
        comms[i] = NULL;
    }
    return status;
}

static int join_as_one(uint32_t size, const HcclRootInfo *root, uint32_t rank, HcclComm *comm) {
    Remote context;
    TRY(check_host_pointer("root", root));
    TRY(check_host_pointer("comm", comm));
    TRY(current_context(&context));
    return join(root, size, rank, 1, &(int32_t){context.device}, comm);
}

static int join_as_all(uint32_t size, const int32_t *on, HcclComm *comms) {
    HcclRootInfo root;
    TRY(check_host_pointer("devices", on));
    TRY(check_host_pointer("comms", comms));
    if (!size || size > MAX_RANKS) return fail(REASON_ARGUMENT_INVALID, "size is %u; allowed: 1 to %d", size, MAX_RANKS);
    for (uint32_t rank = 0; rank < size; rank++) TRY(open_device(on[rank], &(Device){0}));
    TRY(get_root_info(on[0], &root));
    return join(&root, size, 0, size, on, comms);
}

HcclResult HcclCommInitRootInfo(uint32_t size, const HcclRootInfo *root, uint32_t rank, HcclComm *comm) {
    HCCL(join_as_one(size, root, rank, comm));
}

void HcclCommConfigInit(HcclCommConfig *config) {
    if (config) *config = (HcclCommConfig){0};
}

HcclResult HcclCommInitRootInfoConfig(uint32_t size, const HcclRootInfo *root, uint32_t rank,
                                      const HcclCommConfig *config, HcclComm *comm) {
    (void)config;
    HCCL(join_as_one(size, root, rank, comm));
}

HcclResult HcclCommInitAll(uint32_t size, int32_t *on, HcclComm *comms) {
    HCCL(join_as_all(size, on, comms));
}

static int leave(HcclComm comm) {
    Remote own;
    TRY(take_remote(COMMUNICATOR, comm, &own));
    return ASK(NULL, "leave", (uint64_t)own.device, (uintptr_t)comm);
}

HcclResult HcclCommDestroy(HcclComm comm) {
    HCCL(leave(comm));
}

static int tell(HcclComm comm, bool wants_rank, uint32_t *answer) {
    Remote own;
    TRY(get_remote(COMMUNICATOR, comm, NULL, &own));
    TRY(check_host_pointer(wants_rank ? "rank" : "size", answer));
    *answer = (uint32_t)(wants_rank ? own.number : own.size);
    return 0;
}

HcclResult HcclGetRankSize(HcclComm comm, uint32_t *size) {
    HCCL(tell(comm, false, size));
}

HcclResult HcclGetRankId(HcclComm comm, uint32_t *rank) {
    HCCL(tell(comm, true, rank));
}

static int get_name(HcclComm comm, char *name) {
    Remote own;
    TRY(get_remote(COMMUNICATOR, comm, NULL, &own));
    TRY(check_host_pointer("name", name));
    sprintf(name, "npuemu_%08" PRIx64, own.tag);
    return 0;
}

HcclResult HcclGetCommName(HcclComm comm, char *name) {
    HCCL(get_name(comm, name));
}

static int get_error(HcclComm comm, HcclResult *error) {
    Remote own;
    TRY(get_remote(COMMUNICATOR, comm, NULL, &own));
    TRY(check_host_pointer("error", error));
    *error = as_result(ASK(NULL, "check_communicator", (uint64_t)own.device, (uintptr_t)comm));
    return 0;
}

HcclResult HcclGetCommAsyncError(HcclComm comm, HcclResult *error) {
    HCCL(get_error(comm, error));
}

static int acl_type(HcclDataType type, uint64_t *found) {
    static const aclDataType types[] = {ACL_INT8, ACL_INT16, ACL_INT32, ACL_FLOAT16, ACL_FLOAT, ACL_INT64,
                                        ACL_UINT64, ACL_UINT8, ACL_UINT16, ACL_UINT32, ACL_DOUBLE, ACL_BF16};
    if ((unsigned)type >= COUNT_OF(types))
        return fail(REASON_DTYPE_UNSUPPORTED, "the type is %d; allowed: an HcclDataType, 0 to 11", type);
    *found = (uint64_t)types[type];
    return 0;
}

static int find_stream(HcclComm comm, aclrtStream handle, Remote *stream) {
    Remote own;
    TRY(get_remote(COMMUNICATOR, comm, NULL, &own));
    TRY(stream_of(handle, stream));
    return own.device == stream->device ? 0 : refuse_two_devices("the communicator and the stream");
}

static int enqueue(Collective call, HcclComm comm, aclrtStream handle) {
    Remote stream;
    uint64_t type = 0;
    TRY(find_stream(comm, handle, &stream));
    TRY(acl_type(call.type, &type));
    if ((unsigned)call.op > HCCL_REDUCE_MIN)
        return fail(REASON_ARGUMENT_INVALID, "op is %d; allowed: an HcclReduceOp, 0 to 3", call.op);
    return ASK_WITH(NULL, "collective", call.parts, WORDS(stream), (uintptr_t)comm, call.kind, (uintptr_t)call.send,
                    (uintptr_t)call.receive, call.count, type, call.op + 1, call.root);
}

HcclResult HcclAllReduce(void *send, void *receive, uint64_t count, HcclDataType type, HcclReduceOp op, HcclComm comm,
                         aclrtStream stream) {
    HCCL(enqueue((Collective){ALL_REDUCE, send, receive, count, type, .op = op}, comm, stream));
}

HcclResult HcclReduce(void *send, void *receive, uint64_t count, HcclDataType type, HcclReduceOp op, uint32_t root,
                      HcclComm comm, aclrtStream stream) {
    HCCL(enqueue((Collective){REDUCE, send, receive, count, type, op, .root = root}, comm, stream));
}

HcclResult HcclBroadcast(void *buffer, uint64_t count, HcclDataType type, uint32_t root, HcclComm comm,
                         aclrtStream stream) {
    HCCL(enqueue((Collective){BROADCAST, buffer, buffer, count, type, .root = root}, comm, stream));
}

HcclResult HcclAllGather(void *send, void *receive, uint64_t count, HcclDataType type, HcclComm comm,
                         aclrtStream stream) {
    HCCL(enqueue((Collective){ALL_GATHER, send, receive, count, .type = type}, comm, stream));
}

HcclResult HcclReduceScatter(void *send, void *receive, uint64_t count, HcclDataType type, HcclReduceOp op,
                             HcclComm comm, aclrtStream stream) {
    HCCL(enqueue((Collective){REDUCE_SCATTER, send, receive, count, type, .op = op}, comm, stream));
}

HcclResult HcclScatter(void *send, void *receive, uint64_t count, HcclDataType type, uint32_t root, HcclComm comm,
                       aclrtStream stream) {
    HCCL(enqueue((Collective){SCATTER, send, receive, count, type, .root = root}, comm, stream));
}

static int refuse_unlike(const char *what) {
    return fail(REASON_ARGUMENT_INVALID, "the %s to send and to receive differ; allowed: the same", what);
}

HcclResult HcclAlltoAll(const void *send, uint64_t sendCount, HcclDataType sendType, const void *receive,
                        uint64_t receiveCount, HcclDataType receiveType, HcclComm comm, aclrtStream stream) {
    HCCL(sendType != receiveType     ? refuse_unlike("types")
         : sendCount != receiveCount ? refuse_unlike("counts")
                                     : enqueue((Collective){ALL_TO_ALL, send, receive, sendCount, .type = sendType}, comm, stream));
}

static int put_parts(Buffer *parts, const uint64_t *counts, const uint64_t *offsets, HcclComm comm) {
    Remote own;
    TRY(get_remote(COMMUNICATOR, comm, NULL, &own));
    TRY(check_host_pointer("counts", counts));
    TRY(check_host_pointer("offsets", offsets));
    for (uint64_t rank = 0; rank < own.size; rank++) {
        put_word(parts, offsets[rank]);
        put_word(parts, counts[rank]);
    }
    return 0;
}

HcclResult HcclAlltoAllV(const void *send, const void *sendCounts, const void *sendOffsets, HcclDataType sendType,
                         const void *receive, const void *receiveCounts, const void *receiveOffsets,
                         HcclDataType receiveType, HcclComm comm, aclrtStream stream) {
    BUFFER parts = {0};
    int status = enter(__func__, CALLER);
    if (!status && sendType != receiveType) status = refuse_unlike("types");
    if (!status) status = put_parts(&parts, sendCounts, sendOffsets, comm);
    if (!status) status = put_parts(&parts, receiveCounts, receiveOffsets, comm);
    if (!status) status = enqueue((Collective){ALL_TO_ALL_V, send, receive, 0, sendType, .parts = &parts}, comm, stream);
    return as_result(status);
}

HcclResult HcclBarrier(HcclComm comm, aclrtStream stream) {
    HCCL(enqueue((Collective){.kind = BARRIER}, comm, stream));
}

#define FOR_EACH_BATCH(batch) \
    for (Batch *batch = (Batch *)batches.bytes; batch && (uint8_t *)batch < batches.bytes + batches.size; batch++)

static Batch *batch_for(HcclComm comm, Remote stream) {
    FOR_EACH_BATCH(batch) if (batch->comm == comm && batch->stream.number == stream.number) return batch;
    Batch *added = extend(&batches, sizeof *added);
    *added = (Batch){.comm = comm, .stream = stream};
    return added;
}

static int enqueue_batches(void) {
    int status = 0;
    FOR_EACH_BATCH(batch) {
        if (!status) status = ASK_WITH(NULL, "send_receive", &batch->messages, WORDS(batch->stream), (uintptr_t)batch->comm);
        free_buffer(&batch->messages);
    }
    free_buffer(&batches);
    batches = (Buffer){0};
    return status;
}

static int end_group(void) {
    if (!group_depth) return fail(REASON_REQUEST_INVALID, "this thread has no group open; allowed: after HcclGroupStart");
    return --group_depth ? 0 : enqueue_batches();
}

HcclResult HcclGroupStart(void) {
    HCCL((group_depth++, 0));
}

HcclResult HcclGroupEnd(void) {
    HCCL(end_group());
}

static int send_and_receive(const HcclSendRecvItem *items, uint32_t count, HcclComm comm, aclrtStream handle) {
    BUFFER messages = {0};
    Remote stream;
    TRY(check_host_pointer("items", items));
    TRY(find_stream(comm, handle, &stream));
    for (const HcclSendRecvItem *item = items; item < items + count; item++) {
        uint64_t type = 0;
        TRY(acl_type(item->dataType, &type));
        if ((unsigned)item->sendRecvType > HCCL_RECV)
            return fail(REASON_ARGUMENT_INVALID, "sendRecvType is %d; allowed: HCCL_SEND or HCCL_RECV", item->sendRecvType);
        uint64_t words[] = {item->sendRecvType == HCCL_SEND, item->remoteRank, (uintptr_t)item->buf, item->count, type};
        put(&messages, words, sizeof words);
    }
    if (!count) return fail(REASON_ARGUMENT_INVALID, "count is 0; allowed: at least 1");
    put(&batch_for(comm, stream)->messages, messages.bytes, messages.size);
    return group_depth ? 0 : enqueue_batches();
}

HcclResult HcclSend(void *buffer, uint64_t count, HcclDataType type, uint32_t peer, HcclComm comm, aclrtStream stream) {
    HCCL(send_and_receive(&(HcclSendRecvItem){HCCL_SEND, buffer, count, type, peer}, 1, comm, stream));
}

HcclResult HcclRecv(void *buffer, uint64_t count, HcclDataType type, uint32_t peer, HcclComm comm, aclrtStream stream) {
    HCCL(send_and_receive(&(HcclSendRecvItem){HCCL_RECV, buffer, count, type, peer}, 1, comm, stream));
}

HcclResult HcclBatchSendRecv(HcclSendRecvItem *items, uint32_t count, HcclComm comm, aclrtStream stream) {
    HCCL(send_and_receive(items, count, comm, stream));
}
