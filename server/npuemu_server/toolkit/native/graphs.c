/* Capturing, replaying and destroying graphs. The agent knows each by its handle. */
#include "library.h"

#include <stdlib.h>

/* Frameworks ask at every turn whether a stream is being captured, and with none the agent need not be asked. */
static unsigned open_captures;
static __thread aclmdlRICaptureMode thread_mode;

typedef struct {
    aclmdlRICaptureStatus status;
    aclmdlRI graph;
    bool is_origin;
} Capture;

aclmdlRICaptureMode own_capture_mode(void) {
    return thread_mode;
}

static int check_mode(aclmdlRICaptureMode mode) {
    if ((unsigned)mode <= ACL_MODEL_RI_CAPTURE_MODE_RELAXED) return 0;
    return fail(REASON_REQUEST_INVALID, "mode is %d; allowed: an aclmdlRICaptureMode", mode);
}

static int find_capture(Remote stream, Capture *capture) {
    *capture = (Capture){0};
    {
        LOCKED();
        if (!open_captures) return 0;
    }
    Answer answer = {0};
    TRY(ASK(&answer, "capture_info", WORDS(stream)));
    *capture = (Capture){(aclmdlRICaptureStatus)answer.words[0], (void *)(uintptr_t)answer.words[1], answer.words[2]};
    return 0;
}

aclError aclmdlRICaptureBegin(aclrtStream handle, aclmdlRICaptureMode mode) {
    ENTER();
    Remote stream;
    TRY(stream_of(handle, &stream));
    TRY(check_mode(mode));
    void *graph = add_remote(GRAPH, (Remote){.device = stream.device});
    int status = ASK(NULL, "begin_capture", WORDS(stream), (uintptr_t)graph, mode);
    if (status) forget_remote(GRAPH, graph);
    LOCKED();
    open_captures += !status;
    return status;
}

aclError aclmdlRICaptureGetInfo(aclrtStream handle, aclmdlRICaptureStatus *status, aclmdlRI *graph) {
    ENTER();
    Remote stream;
    Capture capture;
    TRY(check_host_pointer("status", status));
    TRY(stream_of(handle, &stream));
    TRY(find_capture(stream, &capture));
    *status = capture.status;
    if (graph) *graph = capture.graph;
    return 0;
}

aclError aclmdlRICaptureThreadExchangeMode(aclmdlRICaptureMode *mode) {
    ENTER();
    TRY(check_host_pointer("mode", mode));
    TRY(check_mode(*mode));
    aclmdlRICaptureMode earlier = thread_mode;
    thread_mode = *mode;
    *mode = earlier;
    return 0;
}

aclError aclmdlRICaptureEnd(aclrtStream handle, aclmdlRI *graph) {
    ENTER();
    Remote stream;
    Capture capture;
    TRY(check_host_pointer("graph", graph));
    TRY(stream_of(handle, &stream));
    TRY(find_capture(stream, &capture));
    if (!capture.is_origin)
        return fail(REASON_NOT_CAPTURING, "the stream %s; allowed: the one that aclmdlRICaptureBegin had",
                    capture.graph ? "only joined another's capture" : "is not being captured");
    int status = ASK(NULL, "end_capture", (uint64_t)stream.device, (uintptr_t)capture.graph);
    if (status) forget_remote(GRAPH, capture.graph);
    *graph = status ? NULL : capture.graph;
    LOCKED();
    open_captures--;
    return status;
}

aclError aclmdlRIExecuteAsync(aclmdlRI handle, aclrtStream stream_handle) {
    ENTER();
    Remote graph, stream;
    TRY(get_remote(GRAPH, handle, NULL, &graph));
    TRY(stream_of(stream_handle, &stream));
    if (graph.device != stream.device) return refuse_two_devices("the graph and the stream");
    return ASK(NULL, "replay", WORDS(stream), (uintptr_t)handle);
}

aclError aclmdlRIDestroy(aclmdlRI handle) {
    ENTER();
    Remote graph;
    TRY(get_remote(GRAPH, handle, NULL, &graph));
    TRY(ASK(NULL, "destroy_graph", (uint64_t)graph.device, (uintptr_t)handle));
    forget_remote(GRAPH, handle);
    return 0;
}
