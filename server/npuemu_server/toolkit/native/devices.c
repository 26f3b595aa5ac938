/* The process, its devices, and the contexts through which threads use them. */
#include "library.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define NO_CONTEXT "this thread has no current context; call aclrtSetDevice or aclrtSetCurrentContext on it first"

Device devices[MAX_DEVICES];
uint64_t epoch;

static enum { NEW, INITIALISED, FINALISED } stage;
/* What a thread with no context gets, if aclInit's file named one. */
static int default_device = -1;
/* Whether the program has done more than count the devices. */
static bool has_used_a_device;

static void *new_context_locked(int device, uint64_t stream) {
    Remote *context = allocate(sizeof *context);
    *context = (Remote){.device = device, .number = stream};
    return add_handle_locked(CONTEXT, context);
}

void *add_remote(Type type, Remote remote) {
    Remote *kept = allocate(sizeof *kept);
    *kept = remote;
    LOCKED();
    return add_handle_locked(type, kept);
}

static int get_remote_locked(Type type, const void *handle, const char *name, Remote *remote) {
    Remote *found;
    TRY(get_locked(type, handle, name, &found));
    *remote = *found;
    return 0;
}

int get_remote(Type type, const void *handle, const char *name, Remote *remote) {
    LOCKED();
    return get_remote_locked(type, handle, name, remote);
}

int take_remote(Type type, const void *handle, Remote *remote) {
    LOCKED();
    TRY(get_remote_locked(type, handle, NULL, remote));
    free(remove_locked(handle));
    return 0;
}

void forget_remote(Type type, const void *handle) {
    LOCKED();
    if (find_locked(type, handle)) free(remove_locked(handle));
}

/* The program may have changed these since the agent started. */
void put_settings(Buffer *settings) {
    static const char *const prefixes[] = {"NPUEMU_", "HCCL_", "ASCEND_RT_", "PYTORCH_NO_NPU_"};
    char *folder = getcwd(NULL, 0);
    put(settings, folder ? folder : "/", strlen(folder ? folder : "/") + 1);
    free(folder);
    for (char **variable = environ; variable && *variable; variable++)
        for (size_t i = 0; i < COUNT_OF(prefixes); i++)
            if (!strncmp(*variable, prefixes[i], strlen(prefixes[i]))) put(settings, *variable, strlen(*variable) + 1);
}

int open_device(int32_t index, Device *opened) {
    if (index < 0 || index >= MAX_DEVICES)
        return fail(REASON_DEVICE_INVALID, "device is %d; allowed: from 0, and below the server's count", index);
    uint64_t began;
    {
        LOCKED();
        *opened = devices[index];
        began = epoch;
    }
    if (opened->default_context) return 0;
    BUFFER settings = {0};
    put_settings(&settings);
    Answer answer = {0};
    TRY(ASK_WITH(&answer, "open", &settings, (uint64_t)index));
    LOCKED();
    if (epoch != began) return fail(REASON_SESSION_CLOSED, "another thread has called aclFinalize");
    if (!devices[index].default_context) {
        unsigned flags = (unsigned)answer.words[1];
        devices[index] = (Device){.default_context = new_context_locked(index, 0),
                                  .device_count = (uint32_t)answer.words[0], .flags = flags};
        set_debugging(flags);
    }
    *opened = devices[index];
    return 0;
}

static int set_device(int32_t index) {
    Device device;
    TRY(open_device(index, &device));
    LOCKED();
    has_used_a_device = true;
    this_thread.context = (uintptr_t)device.default_context;
    return 0;
}

bool find_own_context(Remote *context) {
    LOCKED();
    const Remote *found = find_locked(CONTEXT, (void *)(uintptr_t)this_thread.context);
    if (found) *context = *found;
    return found;
}

int current_context(Remote *context) {
    if (find_own_context(context)) return 0;
    int fallback;
    {
        LOCKED();
        fallback = default_device;
    }
    if (fallback < 0) return fail(REASON_SESSION_MISSING, NO_CONTEXT);
    *context = (Remote){.device = fallback};
    return set_device(fallback);
}

void *note_address(int index, uint64_t address) {
    LOCKED();
    Device *device = &devices[index];
    if (device->default_context && (!device->first_address || address < device->first_address))
        device->first_address = address;
    return (void *)(uintptr_t)address;
}

static int find_holder(uint64_t address) {
    LOCKED();
    int holder = -1, any = -1, count = 0;
    for (int index = 0; index < MAX_DEVICES; index++) {
        uint64_t first = devices[index].first_address;
        if (!first) continue;
        any = index;
        count++;
        if (first <= address && (holder < 0 || first > devices[holder].first_address)) holder = index;
    }
    return count == 1 ? any : holder;
}

/* An address that is no device's goes to the current one, which will say what is wrong with it. */
int device_holding(const void *address, int *device) {
    if ((*device = find_holder((uintptr_t)address)) >= 0) return 0;
    Remote context;
    TRY(current_context(&context));
    *device = context.device;
    return 0;
}

/* The thread's own if it has one. Phase one may also run on a thread that has none. */
int device_for_planning(uint64_t address, int *device) {
    Remote context;
    if (!find_own_context(&context)) return device_holding((void *)(uintptr_t)address, device);
    *device = context.device;
    return 0;
}

int refuse_two_devices(const char *what) {
    return fail(REASON_DEVICE_MISMATCH, "%s are on two devices; allowed: one", what);
}

static int read_configuration(const char *path, Answer *answer) {
    if (!path) return 0;
    TRY(check_host_pointer("configuration", path));
    if (!*path) return 0;
    BUFFER request = {0};
    put(&request, path, strlen(path) + 1);
    put_settings(&request);
    return ask(answer, "read_configuration", NULL, 0, &request);
}

aclError aclInit(const char *configuration) {
    ENTER();
    {
        LOCKED();
        if (stage == INITIALISED)
            return fail_probe(REASON_ALREADY_INITIALISED, "it was called before; allowed: once, until aclFinalize");
    }
    Answer has_default_and_which = {0};
    TRY(read_configuration(configuration, &has_default_and_which));
    LOCKED();
    default_device = has_default_and_which.words[0] ? (int)has_default_and_which.words[1] : -1;
    stage = INITIALISED;
    return 0;
}

aclnnStatus aclnnInit(const char *configuration) {
    ENTER();
    return read_configuration(configuration, NULL);
}

/* The operators hold nothing of their own. */
aclnnStatus aclnnFinalize(void) {
    ENTER();
    return 0;
}

static bool has_open_device_locked(void) {
    for (int index = 0; index < MAX_DEVICES; index++)
        if (devices[index].default_context) return true;
    return false;
}

static void forget_devices_locked(Buffer *leaked_executors) {
    epoch++;
    end_executors_locked(leaked_executors);
    clear_plans_locked();
    static const Type remotes[] = {CONTEXT, STREAM, EVENT, GRAPH, BLOCK, COMMUNICATOR};
    for (size_t i = 0; i < COUNT_OF(remotes); i++) remove_all_locked(remotes[i], free);
    memset(devices, 0, sizeof devices);
}

static int finalise(void) {
    BUFFER leaked_executors = {0};
    {
        LOCKED();
        if (stage == FINALISED && !has_open_device_locked())
            return fail(REASON_ALREADY_FINALISED, "it was called before; allowed: once for each aclInit");
        stage = FINALISED;
        default_device = -1;
        has_used_a_device = false;
        forget_devices_locked(&leaked_executors);
    }
    return has_agent() ? ask(NULL, "finalise", NULL, 0, &leaked_executors) : 0;
}

aclError aclFinalize(void) {
    ENTER();
    int status = finalise();
    forget_dead_agent();
    return status;
}

static void before_fork(void) {
    lock();
}

/* A child has none of our threads, and must leave its parent's sessions alone. */
static void in_forked_child(void) {
    leave_agent_to_parent();
    if (has_used_a_device) {
        refuse_calls_after_fork();
    } else {
        BUFFER none = {0};
        forget_devices_locked(&none);
    }
    forget_batch_after_fork();
    unlock();
}

__attribute__((constructor)) static void watch_for_forks(void) {
    pthread_atfork(before_fork, unlock, in_forked_child);
}

aclError aclrtGetDeviceCount(uint32_t *count) {
    ENTER();
    TRY(check_host_pointer("count", count));
    int index = 0;
    {
        LOCKED();
        for (int open = 0; open < MAX_DEVICES; open++)
            if (devices[open].default_context) index = open;
    }
    Device device;
    TRY(open_device(index, &device));
    *count = device.device_count;
    return 0;
}

aclError aclrtSetDevice(int32_t device) {
    ENTER();
    return set_device(device);
}

aclError aclrtGetDevice(int32_t *device) {
    ENTER();
    TRY(check_host_pointer("device", device));
    Remote context;
    if (!find_own_context(&context)) return fail_probe(REASON_SESSION_MISSING, NO_CONTEXT);
    *device = context.device;
    return 0;
}

EXPORT aclError aclrtGetPrimaryCtxState(int32_t device, uint32_t *flags, int32_t *is_active) {
    ENTER();
    TRY(check_host_pointer("active", is_active));
    LOCKED();
    if (flags) *flags = 0;
    *is_active = has_used_a_device && device >= 0 && device < MAX_DEVICES && devices[device].default_context;
    return 0;
}

/* It only waits, since real programs go on to destroy their streams and free their memory. */
aclError aclrtResetDevice(int32_t index) {
    ENTER();
    Device device;
    TRY(open_device(index, &device));
    return ASK(NULL, "synchronize_device", (uint64_t)index, UINT64_MAX);
}

aclError aclrtCreateContext(aclrtContext *context, int32_t index) {
    ENTER();
    TRY(check_host_pointer("context", context));
    Device device;
    Answer stream = {0};
    TRY(open_device(index, &device));
    TRY(ASK(&stream, "create_stream", (uint64_t)index, 0));
    LOCKED();
    has_used_a_device = true;
    *context = new_context_locked(index, stream.words[0]);
    this_thread.context = (uintptr_t)*context;
    return 0;
}

aclError aclrtDestroyContext(aclrtContext handle) {
    ENTER();
    Remote stream;
    {
        LOCKED();
        Remote *context;
        TRY(get_locked(CONTEXT, handle, NULL, &context));
        if (!context->number)
            return fail(REASON_REQUEST_INVALID, "context is a device's default one; allowed: one from aclrtCreateContext");
        stream = *context;
        free(remove_locked(handle));
    }
    return ASK(NULL, "destroy_stream", (uint64_t)stream.device, stream.number);
}

aclError aclrtSetCurrentContext(aclrtContext handle) {
    ENTER();
    LOCKED();
    Remote *context;
    TRY(get_locked(CONTEXT, handle, NULL, &context));
    this_thread.context = (uintptr_t)handle;
    return 0;
}

aclError aclrtGetCurrentContext(aclrtContext *handle) {
    ENTER();
    TRY(check_host_pointer("context", handle));
    Remote context;
    if (!find_own_context(&context)) return fail_probe(REASON_SESSION_MISSING, NO_CONTEXT);
    *handle = (void *)(uintptr_t)this_thread.context;
    return 0;
}

aclError aclrtDeviceCanAccessPeer(int32_t *answer, int32_t index, int32_t peer) {
    ENTER();
    Answer can = {0};
    TRY(open_device(index, &(Device){0}));
    TRY(open_device(peer, &(Device){0}));
    TRY(check_host_pointer("answer", answer));
    TRY(ASK(&can, "can_access_peer", (uint64_t)index, (uint64_t)peer));
    *answer = (int32_t)can.words[0];
    return 0;
}

/* Programs ask again at each copy, and even for the current device itself. */
aclError aclrtDeviceEnablePeerAccess(int32_t peer, uint32_t flags) {
    (void)flags;
    ENTER();
    Remote context;
    TRY(current_context(&context));
    TRY(open_device(peer, &(Device){0}));
    return ASK(NULL, "enable_peer_access", (uint64_t)context.device, (uint64_t)peer);
}
