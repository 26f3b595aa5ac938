/* Streams, events and syncs. The agent does the work. */
#include "library.h"

int stream_of(const void *handle, Remote *stream) {
    return handle ? get_remote(STREAM, handle, NULL, stream) : current_context(stream);
}

int stream_for_work(const void *handle, Remote *stream) {
    Remote context;
    TRY(stream_of(handle, stream));
    if (!(debugging() & SANITIZED) || !find_own_context(&context) || context.device == stream->device) return 0;
    locate(false);
    LOCKED();
    report_locked(REASON_STREAM_MISUSED, "use of a stream while another device is current\n  %s is called under device %d at "
                  SITE "\n  its stream is of device %d, and was made at " SITE "\n  to mend it: set that device first, or "
                  "use a stream of this one", this_thread.function, context.device, this_thread.site, stream->device,
                  site_of_locked(handle));
    return refuse_two_devices("the stream and the current context");
}

int find_stream_locked(const void *handle, Remote **stream) {
    if (handle) return get_locked(STREAM, handle, NULL, stream);
    return get_locked(CONTEXT, (const void *)(uintptr_t)this_thread.context, NULL, stream);
}

static int create(Type type, void **handle, uint32_t priority) {
    TRY(check_host_pointer(type == STREAM ? "stream" : "event", handle));
    if (priority > INT32_MAX) return fail(REASON_REQUEST_INVALID, "priority is %u; allowed: below 2^31", priority);
    Remote context;
    Answer number = {0};
    TRY(current_context(&context));
    uint64_t device = (uint64_t)context.device;
    TRY(type == STREAM ? ASK(&number, "create_stream", device, priority) : ASK(&number, "create_event", device));
    *handle = add_remote(type, (Remote){.device = context.device, .number = number.words[0]});
    return 0;
}

static int destroy(Type type, const void *handle) {
    Remote remote;
    TRY(take_remote(type, handle, &remote));
    return ASK(NULL, type == STREAM ? "destroy_stream" : "destroy_event", WORDS(remote));
}

static int check_timeout(int32_t milliseconds) {
    if (milliseconds >= -1) return 0;
    return fail(REASON_REQUEST_INVALID, "the timeout is %d; allowed: milliseconds, or -1 for none", milliseconds);
}

static int synchronize_stream(const void *handle, int32_t milliseconds) {
    Remote stream;
    TRY(stream_of(handle, &stream));
    TRY(check_timeout(milliseconds));
    return ASK(NULL, "synchronize_stream", WORDS(stream), (uint64_t)(int64_t)milliseconds);
}

static int synchronize_device(int32_t milliseconds) {
    Remote context;
    TRY(current_context(&context));
    TRY(check_timeout(milliseconds));
    return ASK(NULL, "synchronize_device", (uint64_t)context.device, (uint64_t)(int64_t)milliseconds);
}

/* Each call has its own enum, of two values in its own order. */
static int query_event(const void *handle, void *status, int if_complete) {
    Remote event;
    Answer is_complete = {0};
    TRY(check_host_pointer("status", status));
    TRY(get_remote(EVENT, handle, NULL, &event));
    TRY(ASK(&is_complete, "query_event", WORDS(event)));
    *(int *)status = is_complete.words[0] ? if_complete : !if_complete;
    return 0;
}

aclError aclrtSynchronizeDevice(void) {
    ENTER();
    return synchronize_device(-1);
}

aclError aclrtSynchronizeDeviceWithTimeout(int32_t milliseconds) {
    ENTER();
    return synchronize_device(milliseconds);
}

aclError aclrtCreateStream(aclrtStream *stream) {
    ENTER();
    return create(STREAM, stream, 0);
}

aclError aclrtCreateStreamWithConfig(aclrtStream *stream, uint32_t priority, uint32_t flags) {
    (void)flags;
    ENTER();
    return create(STREAM, stream, priority);
}

aclError aclrtDestroyStream(aclrtStream stream) {
    ENTER();
    return destroy(STREAM, stream);
}

aclError aclrtDestroyStreamForce(aclrtStream stream) {
    ENTER();
    return destroy(STREAM, stream);
}

aclError aclrtSynchronizeStream(aclrtStream stream) {
    ENTER();
    return synchronize_stream(stream, -1);
}

aclError aclrtSynchronizeStreamWithTimeout(aclrtStream stream, int32_t milliseconds) {
    ENTER();
    return synchronize_stream(stream, milliseconds);
}

aclError aclrtStreamQuery(aclrtStream handle, aclrtStreamStatus *status) {
    ENTER();
    Remote stream;
    Answer is_complete = {0};
    TRY(check_host_pointer("status", status));
    TRY(stream_of(handle, &stream));
    *status = ACL_STREAM_STATUS_COMPLETE;
    TRY(ASK(&is_complete, "query_stream", WORDS(stream)));
    if (!is_complete.words[0]) *status = ACL_STREAM_STATUS_NOT_READY;
    return 0;
}

aclError aclrtStreamWaitEvent(aclrtStream stream_handle, aclrtEvent event_handle) {
    ENTER();
    Remote stream, event;
    TRY(stream_of(stream_handle, &stream));
    TRY(get_remote(EVENT, event_handle, NULL, &event));
    return ASK(NULL, "wait_event", WORDS(stream), WORDS(event));
}

aclError aclrtSetStreamFailureMode(aclrtStream handle, uint64_t mode) {
    ENTER();
    Remote stream;
    TRY(stream_of(handle, &stream));
    if (mode == ACL_STOP_ON_FAILURE) return 0;
    return fail(REASON_FEATURE_UNSUPPORTED, "mode is %llu; allowed: ACL_STOP_ON_FAILURE, as every stream here does",
                (unsigned long long)mode);
}

/* It is in no header of ours. torch_npu sets hints with it before a capture, such as to cache operators' details. */
EXPORT aclError aclrtSetStreamAttribute(aclrtStream handle, int attribute, void *value) {
    (void)attribute, (void)value;
    ENTER();
    return stream_of(handle, &(Remote){0});
}

aclError aclrtCreateEvent(aclrtEvent *event) {
    ENTER();
    return create(EVENT, event, 0);
}

aclError aclrtCreateEventWithFlag(aclrtEvent *event, uint32_t flags) {
    (void)flags;
    ENTER();
    return create(EVENT, event, 0);
}

aclError aclrtCreateEventExWithFlag(aclrtEvent *event, uint32_t flags) {
    (void)flags;
    ENTER();
    return create(EVENT, event, 0);
}

aclError aclrtDestroyEvent(aclrtEvent event) {
    ENTER();
    return destroy(EVENT, event);
}

aclError aclrtRecordEvent(aclrtEvent event_handle, aclrtStream stream_handle) {
    ENTER();
    Remote stream, event;
    TRY(stream_of(stream_handle, &stream));
    TRY(get_remote(EVENT, event_handle, NULL, &event));
    if (stream.device != event.device) return refuse_two_devices("the event and the stream");
    return ASK(NULL, "record_event", WORDS(stream), event.number);
}

aclError aclrtResetEvent(aclrtEvent event_handle, aclrtStream stream_handle) {
    ENTER();
    Remote stream, event;
    TRY(stream_of(stream_handle, &stream));
    TRY(get_remote(EVENT, event_handle, NULL, &event));
    return ASK(NULL, "reset_event", WORDS(event));
}

aclError aclrtSynchronizeEvent(aclrtEvent handle) {
    ENTER();
    Remote event;
    TRY(get_remote(EVENT, handle, NULL, &event));
    return ASK(NULL, "synchronize_event", WORDS(event));
}

aclError aclrtQueryEvent(aclrtEvent event, aclrtEventStatus *status) {
    ENTER();
    return query_event(event, status, ACL_EVENT_STATUS_COMPLETE);
}

aclError aclrtQueryEventStatus(aclrtEvent event, aclrtEventRecordedStatus *status) {
    ENTER();
    return query_event(event, status, ACL_EVENT_RECORDED_STATUS_COMPLETE);
}

aclError aclrtQueryEventWaitStatus(aclrtEvent event, aclrtEventWaitStatus *status) {
    ENTER();
    return query_event(event, status, ACL_EVENT_WAIT_STATUS_COMPLETE);
}

aclError aclrtEventElapsedTime(float *milliseconds, aclrtEvent start_handle, aclrtEvent end_handle) {
    ENTER();
    Remote start, end;
    Answer nanoseconds = {0};
    TRY(check_host_pointer("milliseconds", milliseconds));
    TRY(get_remote(EVENT, start_handle, "start", &start));
    TRY(get_remote(EVENT, end_handle, "end", &end));
    if (start.device != end.device) return fail(REASON_ARGUMENT_INVALID, "start and end are on two devices; allowed: one");
    TRY(ASK(&nanoseconds, "elapsed_time", WORDS(start), end.number));
    *milliseconds = (float)((double)(int64_t)nanoseconds.words[0] / 1e6);
    return 0;
}
