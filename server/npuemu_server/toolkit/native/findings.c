/* Telling the agent of the mistakes that only this side can see, and failing the program for them at its end. */
#include "library.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static unsigned debugging_flags;

unsigned debugging(void) {
    return __atomic_load_n(&debugging_flags, __ATOMIC_RELAXED);
}

void set_debugging(unsigned flags) {
    __atomic_store_n(&debugging_flags, flags, __ATOMIC_RELAXED);
}

void report_locked(int code, const char *reason, const char *format, ...) {
    (void)code;
    char text[1024];
    int start = snprintf(text, sizeof text, "%s\n%s\n", reason, this_thread.function);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + start, sizeof text - (size_t)start, format, arguments);
    va_end(arguments);
    batch_frame_locked((Frame){.kind = FRAME_FINDING}, &(Buffer){.bytes = (uint8_t *)text, .size = strlen(text)});
    flush_batch_locked(); /* a failure is kept for the program's next call */
}

void put_leak(Buffer *leaks, uint64_t site, size_t size, const char *noun) {
    char line[96];
    put(leaks, line, (size_t)snprintf(line, sizeof line, "%" PRIu64 " %zu %s\n", site, size, noun));
}

/* For the plugin that `npuemu exec` gives pytest. */
EXPORT void npuemuEndTest(void) {
    if (debugging() & WANTS_SITES && !enter(__func__, 0)) ask(NULL, "end_test", NULL, 0, NULL);
}

static void fail_if_it_would_pass(int status, void *unused) {
    (void)unused;
    if (status) return;
    fflush(NULL);
    _exit(FINDINGS_STATUS);
}

/* It runs after the program's own static destructors. Sessions stay open, since other threads may be using them. */
__attribute__((destructor)) static void report_at_exit(void) {
    /* A signal handler may call exit in the middle of a call. */
    if (!(debugging() & WANTS_SITES) || this_thread.is_busy || enter("exit", 0)) return;
    BUFFER leaks = {0};
    {
        LOCKED();
        list_descriptors_locked(&leaks);
        list_pinned_locked(&leaks);
    }
    Answer must_fail = {0};
    ask(&must_fail, "report_at_exit", NULL, 0, &leaks);
    /* One that is added now runs after every library's destructors, and is told the status. */
    if (must_fail.words[0]) on_exit(fail_if_it_would_pass, NULL);
}
