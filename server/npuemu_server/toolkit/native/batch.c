/* The launches that wait to go to the agent. They go before any other call, when there are many, or after a wait. */
#include "library.h"

#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <time.h>

#define FULL_BYTES (64 << 10)
/* The wait grows while launches keep coming, since waking the agent costs as much as dozens of them. */
#define FIRST_WAIT_NANOSECONDS 1000000
#define LONGEST_WAIT_NANOSECONDS 4000000
/* The thread that keeps the time ends after this many waits with nothing to send. */
#define IDLE_WAITS 100

static Buffer batch;
static uint64_t frame_count;
/* The last frame, which may still grow, and where its header goes. */
static Frame last;
static size_t last_place;
static bool has_timer;

int flush_batch_locked(void) {
    if (!frame_count) return 0;
    int status = send_frames_locked(batch.bytes, batch.size, frame_count);
    batch.size = frame_count = 0;
    return status;
}

static void *flush_now_and_then(void *unused) {
    this_thread.function = "npuemu";
    struct timespec wait = {.tv_nsec = FIRST_WAIT_NANOSECONDS};
    for (int idle = 0;; idle++) {
        nanosleep(&wait, NULL);
        LOCKED();
        if (frame_count) idle = 0;
        if (!frame_count) wait.tv_nsec = FIRST_WAIT_NANOSECONDS;
        else if (wait.tv_nsec < LONGEST_WAIT_NANOSECONDS) wait.tv_nsec *= 2;
        flush_batch_locked(); /* a failure is kept for the program's next call */
        if (idle == IDLE_WAITS) {
            has_timer = false;
            return unused;
        }
    }
}

static void start_timer_locked(void) {
    /* The program's signals must not land on our thread. */
    sigset_t all, earlier;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &earlier);
    pthread_t thread;
    has_timer = !pthread_create(&thread, NULL, flush_now_and_then, NULL);
    if (has_timer) pthread_detach(thread);
    pthread_sigmask(SIG_SETMASK, &earlier, NULL);
}

static void begin_frame(Frame frame) {
    last = frame;
    last_place = batch.size;
    put(&batch, &last, sizeof last);
    frame_count++;
}

int batch_launch_locked(int device, uint64_t stream, const Buffer *command) {
    TRY(check_agent_locked());
    bool continues = frame_count && last.kind == FRAME_LAUNCHES && last.device == (uint64_t)device &&
                     last.subject == stream;
    if (!continues) begin_frame((Frame){.kind = FRAME_LAUNCHES, .device = (uint64_t)device, .subject = stream});
    put(&batch, command->bytes, command->size);
    last.count++;
    last.size += command->size;
    memcpy(batch.bytes + last_place, &last, sizeof last);
    if (!has_timer) start_timer_locked();
    return batch.size < FULL_BYTES ? 0 : flush_batch_locked();
}

void batch_frame_locked(Frame frame, const Buffer *content) {
    frame.size = content ? content->size : 0;
    begin_frame(frame);
    if (content) put(&batch, content->bytes, content->size);
}

void forget_batch_after_fork(void) {
    batch.size = frame_count = 0;
    has_timer = false;
}
