/* The calls that allocate device memory, and copy and set any. */
#include "library.h"

#include <string.h>

#define MAX_SIZE ((size_t)1 << 48)
/* In place of a device: host memory, or no stream. */
#define NONE UINT64_MAX

static int device_malloc(void **address, size_t size) {
    Remote context;
    Answer answer = {0};
    TRY(check_host_pointer("address", address));
    TRY(current_context(&context));
    TRY(ASK(&answer, "malloc", (uint64_t)context.device, size));
    *address = note_address(context.device, answer.words[0]);
    return 0;
}

#define MALLOC(function)                                                        \
    aclError function(void **address, size_t size, aclrtMemMallocPolicy policy) { \
        (void)policy;                                                           \
        ENTER();                                                                \
        return device_malloc(address, size);                                    \
    }

MALLOC(aclrtMalloc)
MALLOC(aclrtMallocAlign32)
MALLOC(aclrtMallocCached)

aclError aclrtFree(void *address) {
    ENTER();
    int device;
    if (!address) return refuse_null("address");
    TRY(device_holding(address, &device));
    return ASK(NULL, "free", (uint64_t)device, (uintptr_t)address);
}

aclError aclrtGetMemInfo(aclrtMemAttr kind, size_t *freeBytes, size_t *totalBytes) {
    (void)kind;
    ENTER();
    Remote context;
    Answer answer = {0};
    TRY(check_host_pointer("freeBytes", freeBytes));
    TRY(check_host_pointer("totalBytes", totalBytes));
    TRY(current_context(&context));
    TRY(ASK(&answer, "memory_info", (uint64_t)context.device));
    *freeBytes = answer.words[0];
    *totalBytes = answer.words[1];
    return 0;
}

/* One side of a copy: rows that are `pitch` apart. */
typedef struct {
    const void *address;
    size_t pitch;
} Rows;

static int place_of(const void *address, uint64_t *place) {
    int device;
    *place = NONE;
    if (!is_on_device(address)) return 0;
    TRY(device_holding(address, &device));
    *place = (uint64_t)device;
    return 0;
}

static int check_kind(aclrtMemcpyKind kind, const void *to, const void *from) {
    static const char *const names[] = {"HOST_TO_HOST", "HOST_TO_DEVICE", "DEVICE_TO_HOST", "DEVICE_TO_DEVICE"};
    unsigned actual = 2 * is_on_device(from) + is_on_device(to), given = kind;
    if (given == actual) return 0;
    if (given >= COUNT_OF(names))
        return fail(REASON_REQUEST_INVALID, "kind is %u; allowed for these addresses: ACL_MEMCPY_%s", given, names[actual]);
    return fail(REASON_REQUEST_INVALID, "kind is ACL_MEMCPY_%s; allowed for these addresses: ACL_MEMCPY_%s", names[given],
                names[actual]);
}

static int check_room(size_t size, size_t room) {
    if (room > MAX_SIZE) room = MAX_SIZE;
    if (size <= room) return 0;
    return fail(REASON_REQUEST_INVALID, "size is %zu; allowed: at most the destination's %zu", size, room);
}

/* With no stream, it is done on return. */
static int copy(Rows to, Rows from, size_t width, size_t height, aclrtMemcpyKind kind, const Remote *stream) {
    if (!width || !height) return 0;
    if (!to.address) return refuse_null("to");
    if (!from.address) return refuse_null("source");
    TRY(check_kind(kind, to.address, from.address));
    uint64_t to_place, from_place, stream_place = stream ? (uint64_t)stream->device : NONE;
    TRY(place_of(to.address, &to_place));
    TRY(place_of(from.address, &from_place));
    if (kind != ACL_MEMCPY_HOST_TO_HOST) {
        BUFFER pinned = {0};
        TRY(describe_pinned(to_place == NONE ? to.address : from.address, &pinned));
        return ASK_WITH(NULL, "copy", &pinned, to_place, (uintptr_t)to.address, to.pitch, from_place,
                        (uintptr_t)from.address, from.pitch, width, height, stream_place, stream ? stream->number : 0,
                        own_capture_mode());
    }
    if (stream)
        TRY(ASK(NULL, "catch_up", stream_place, stream->number, (uintptr_t)to.address, (height - 1) * to.pitch + width,
                (uintptr_t)from.address, (height - 1) * from.pitch + width));
    for (size_t row = 0; row < height; row++)
        memmove((char *)to.address + row * to.pitch, (const char *)from.address + row * from.pitch, width);
    return 0;
}

static int copy_2d(Rows to, Rows from, size_t width, size_t height, aclrtMemcpyKind kind, const Remote *stream) {
    size_t widest = to.pitch > from.pitch ? to.pitch : from.pitch;
    if (width > to.pitch || width > from.pitch)
        return fail(REASON_REQUEST_INVALID, "width is %zu; allowed: at most both pitches, %zu and %zu", width, to.pitch,
                    from.pitch);
    if (height && widest > MAX_SIZE / height)
        return fail(REASON_REQUEST_INVALID, "height is %zu, at a pitch of %zu; allowed: at most 2^48 bytes", height, widest);
    return copy(to, from, width, height, kind, stream);
}

aclError aclrtMemcpy(void *to, size_t room, const void *from, size_t size, aclrtMemcpyKind kind) {
    ENTER();
    TRY(check_room(size, room));
    return copy((Rows){to, size}, (Rows){from, size}, size, 1, kind, NULL);
}

aclError aclrtMemcpyAsync(void *to, size_t room, const void *from, size_t size, aclrtMemcpyKind kind, aclrtStream handle) {
    ENTER();
    Remote stream;
    TRY(stream_for_work(handle, &stream));
    TRY(check_room(size, room));
    return copy((Rows){to, size}, (Rows){from, size}, size, 1, kind, &stream);
}

aclError aclrtMemcpy2d(void *to, size_t toPitch, const void *from, size_t fromPitch, size_t width, size_t height,
                       aclrtMemcpyKind kind) {
    ENTER();
    return copy_2d((Rows){to, toPitch}, (Rows){from, fromPitch}, width, height, kind, NULL);
}

aclError aclrtMemcpy2dAsync(void *to, size_t toPitch, const void *from, size_t fromPitch, size_t width, size_t height,
                            aclrtMemcpyKind kind, aclrtStream handle) {
    ENTER();
    Remote stream;
    TRY(stream_for_work(handle, &stream));
    return copy_2d((Rows){to, toPitch}, (Rows){from, fromPitch}, width, height, kind, &stream);
}

static int set(void *address, size_t room, int32_t byte, size_t size, const Remote *stream) {
    TRY(check_room(size, room));
    if (!size) return 0;
    if (!address) return refuse_null("address");
    uint64_t place, stream_place = stream ? (uint64_t)stream->device : NONE, number = stream ? stream->number : 0;
    TRY(place_of(address, &place));
    if (place == NONE) {
        if (stream) TRY(ASK(NULL, "catch_up", stream_place, number, (uintptr_t)address, size));
        memset(address, byte, size);
        return 0;
    }
    if (stream && stream_place != place) return refuse_two_devices("the memory and the stream");
    return ASK(NULL, "memset", place, (uintptr_t)address, size, (uint8_t)byte, stream_place, number, own_capture_mode());
}

aclError aclrtMemset(void *address, size_t room, int32_t byte, size_t size) {
    ENTER();
    return set(address, room, byte, size, NULL);
}

aclError aclrtMemsetAsync(void *address, size_t room, int32_t byte, size_t size, aclrtStream handle) {
    ENTER();
    Remote stream;
    TRY(stream_for_work(handle, &stream));
    return set(address, room, byte, size, &stream);
}
