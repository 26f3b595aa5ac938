/* What every call has in common: the lock, its thread's state, and its error. */
#include "library.h"

#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define LOWEST_DEVICE_ADDRESS (UINT64_C(1) << 62)

__thread Thread this_thread;

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static bool is_forked;
static __thread int last_code;
/* It never moves, since frameworks keep the pointer across later failures. */
static __thread char message[8192];
static __thread uint64_t lent_caller;
static __thread int own_cancel_state;

/* A thread that was cancelled here would leave the lock held, or the agent in the middle of a message. */
void begin_busy(void) {
    if (!this_thread.is_busy++) pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &own_cancel_state);
}

void end_busy(void) {
    if (!--this_thread.is_busy) pthread_setcancelstate(own_cancel_state, NULL);
}

int lock(void) {
    begin_busy();
    return pthread_mutex_lock(&mutex);
}

void unlock(void) {
    pthread_mutex_unlock(&mutex);
    end_busy();
}

void unlock_at_end(int *held) {
    (void)held;
    unlock();
}

void refuse_calls_after_fork(void) {
    is_forked = true;
}

bool is_forked_child(void) {
    return is_forked;
}

int enter(const char *function, uint64_t caller) {
    this_thread.function = function;
    this_thread.caller = lent_caller ? lent_caller : caller;
    this_thread.site = 0;
    if (is_forked)
        return fail(REASON_SESSION_FORKED,
                    "the device belongs to the parent process; fork before it is set, or exec after the fork");
    /* PyTorch makes many calls for each operator, and only those that no report could name go without. */
    if (caller && (debugging() & (WANTS_SITES | SERVES_PYTORCH)) == WANTS_SITES) locate(false);
    return 0;
}

/* For an older toolkit's library, which passes its calls on to this one. */
EXPORT void npuemuSetCaller(uint64_t address) {
    lent_caller = address;
}

int fail_with_text(int code, const char *text) {
    snprintf(message, sizeof message, "%s: %s", this_thread.function, text);
    return last_code = code;
}

int fail(int code, const char *reason, const char *format, ...) {
    char words[1024], text[sizeof words + 64];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    snprintf(text, sizeof text, "%s [ACL %d %s]", words, code, reason);
    return fail_with_text(code, text);
}

int fail_probe(int code, const char *reason, const char *text) {
    if (last_code) return code;
    fail(code, reason, "%s", text);
    last_code = 0;
    return code;
}

int refuse_null(const char *name) {
    /* The runtime has one code for this, and the operators and descriptors another. */
    if (!strncmp(this_thread.function, "aclrt", 5))
        return fail(REASON_REQUEST_INVALID, "%s is null; allowed: a valid pointer", name);
    return fail(REASON_ARGUMENT_MISSING, "%s is null; allowed: a valid pointer", name);
}

bool is_on_device(const void *pointer) {
    return (uintptr_t)pointer >= LOWEST_DEVICE_ADDRESS;
}

int check_host_pointer(const char *name, const void *pointer) {
    if (!pointer) return refuse_null(name);
    if (!is_on_device(pointer)) return 0;
    return fail(REASON_REQUEST_INVALID, "%s is the device address %p; allowed: host memory", name, pointer);
}

const char *aclGetRecentErrMsg(void) {
    return message;
}

aclError aclrtPeekAtLastError(aclrtLastErrLevel level) {
    (void)level;
    return last_code;
}

aclError aclrtGetLastError(aclrtLastErrLevel level) {
    (void)level;
    int code = last_code;
    last_code = 0;
    return code;
}
