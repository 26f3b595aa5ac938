/* The opaque pointers that a program holds. A stale one is an error and not a crash.
 *
 * A handle holds the place of its entry in one table, and how often that entry had been used before.
 */
#include "library.h"

#include <string.h>

/* Above any host pointer, and below any device address. */
#define MARK (UINT64_C(1) << 61)
#define REMEMBERED 4096
#define PLACE_SHIFT 4
#define USES_SHIFT 34
#define PLACE_MASK ((UINT64_C(1) << (USES_SHIFT - PLACE_SHIFT)) - 1)

typedef struct {
    uint64_t handle;
    Type type;
    /* Null while it is free. */
    void *object;
    uint64_t made_at;
} Entry;

typedef struct {
    uint64_t handle;
    Type type;
    uint64_t made_at, ended_at;
} Destroyed;

static const char *const NOUNS[] = {
    [TENSOR] = "tensor", [SCALAR] = "scalar", [INT_ARRAY] = "int array", [FLOAT_ARRAY] = "float array",
    [BOOL_ARRAY] = "bool array", [TENSOR_LIST] = "tensor list", [SCALAR_LIST] = "scalar list",
    [EXECUTOR] = "executor", [CONTEXT] = "context", [STREAM] = "stream", [EVENT] = "event",
    [GRAPH] = "graph", [BLOCK] = "physical memory handle", [COMMUNICATOR] = "communicator",
};

static Buffer entries, free_places;
/* Under the sanitizer, the latest. */
static Destroyed destroyed[REMEMBERED];
static size_t destroyed_count;

static Entry *entry_of(uint64_t handle) {
    uint64_t place = handle >> PLACE_SHIFT & PLACE_MASK;
    return place < entries.size / sizeof(Entry) ? (Entry *)entries.bytes + place : NULL;
}

void *add_handle_locked(Type type, void *object) {
    uint64_t handle = MARK | entries.size / sizeof(Entry) << PLACE_SHIFT;
    if (free_places.size) {
        free_places.size -= sizeof handle;
        memcpy(&handle, free_places.bytes + free_places.size, sizeof handle);
        handle = MARK | ((handle + (UINT64_C(1) << USES_SHIFT)) & (MARK - 1));
    } else {
        extend(&entries, sizeof(Entry));
    }
    *entry_of(handle) = (Entry){handle, type, object, debugging() & SANITIZED ? this_thread.site : 0};
    return (void *)(uintptr_t)handle;
}

void *find_locked(Type type, const void *handle) {
    Entry *entry = entry_of((uintptr_t)handle);
    return entry && entry->handle == (uintptr_t)handle && entry->type == type ? entry->object : NULL;
}

void report_if_destroyed_locked(Type type, const void *handle) {
    for (size_t i = 0; debugging() & SANITIZED && i < destroyed_count && i < REMEMBERED; i++) {
        const Destroyed *gone = &destroyed[i];
        if (gone->handle != (uintptr_t)handle || gone->type != type) continue;
        const char *note = type == TENSOR || type == SCALAR ? "\n  destroying a list destroys its members too" : "";
        report_locked(REASON_HANDLE_MISUSED, "use of a destroyed %s\n  %s is given it at " SITE
                      "\n  it was made at " SITE "\n  it was destroyed at " SITE "%s", NOUNS[type], this_thread.function,
                      this_thread.site, gone->made_at, gone->ended_at, note);
    }
}

uint64_t site_of_locked(const void *handle) {
    return entry_of((uintptr_t)handle)->made_at;
}

int get_locked(Type type, const void *handle, const char *name, void *object) {
    void *found = find_locked(type, handle);
    memcpy(object, &found, sizeof found);
    if (found) return 0;
    if (!name) name = NOUNS[type];
    if (!handle) return refuse_null(name);
    report_if_destroyed_locked(type, handle);
#define STALE "%s is %p, which is used up, destroyed or no %s; allowed: a live one", name, handle, NOUNS[type]
    switch (type) {
    case EXECUTOR:
        return fail(REASON_EXECUTOR_INVALID, STALE);
    case CONTEXT:
        return fail(REASON_SESSION_MISSING, STALE);
    case STREAM:
    case EVENT:
    case GRAPH:
    case BLOCK:
    case COMMUNICATOR:
        return fail(REASON_HANDLE_INVALID, STALE);
    default:
        return fail(REASON_ARGUMENT_INVALID, STALE);
    }
}

void replace_locked(const void *handle, void *object) {
    entry_of((uintptr_t)handle)->object = object;
}

void *remove_locked(const void *handle) {
    Entry *entry = entry_of((uintptr_t)handle);
    void *object = entry->object;
    entry->object = NULL;
    put_word(&free_places, entry->handle);
    /* Executors have reports of their own, and a thread may hold a context for as long as it likes. */
    if (entry->made_at && entry->type != EXECUTOR && entry->type != CONTEXT)
        destroyed[destroyed_count++ % REMEMBERED] = (Destroyed){entry->handle, entry->type, entry->made_at, this_thread.site};
    return object;
}

void remove_all_locked(Type type, void (*release)(void *object)) {
    for (size_t place = 0; place < entries.size / sizeof(Entry); place++) {
        Entry *entry = (Entry *)entries.bytes + place;
        if (entry->object && entry->type == type) {
            entry->made_at = 0; /* the program did not destroy it, and its own destructors may yet try */
            release(remove_locked((void *)(uintptr_t)entry->handle));
        }
    }
}

void list_descriptors_locked(Buffer *leaks) {
    for (size_t place = 0; place < entries.size / sizeof(Entry); place++) {
        const Entry *entry = (Entry *)entries.bytes + place;
        if (entry->object && entry->made_at && entry->type <= SCALAR_LIST)
            put_leak(leaks, entry->made_at, 0, entry->type == TENSOR ? "tensor descriptor" : NOUNS[entry->type]);
    }
}
