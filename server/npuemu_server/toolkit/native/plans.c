/* The server's plans, each asked for once. The least recently used makes room. */
#include "library.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define CACHED_PLANS 4096
#define BUCKETS (2 * CACHED_PLANS)
#define CODE_OF(code, name) code
#define CODE(reason) CODE_OF(reason)

static Plan *buckets[BUCKETS];
/* A ring. The newest plan is its `older`, and the oldest its `newer`. */
static Plan ring = {.newer = &ring, .older = &ring};
static size_t cached;

static uint64_t hash_of(const Buffer *key) {
    uint64_t hash = 0;
    for (size_t at = 0; at < key->size; at += sizeof hash) {
        uint64_t word;
        memcpy(&word, key->bytes + at, sizeof word);
        hash = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
        hash ^= hash >> 29;
    }
    return hash;
}

static void leave_ring(Plan *plan) {
    plan->newer->older = plan->older;
    plan->older->newer = plan->newer;
}

static void join_ring_as_newest(Plan *plan) {
    plan->newer = &ring;
    plan->older = ring.older;
    ring.older = plan->older->newer = plan;
}

void release_plan_locked(Plan *plan) {
    if (--plan->references) return;
    Frame drop = {.kind = FRAME_DROP_PLAN, .device = (uint64_t)plan->device, .subject = plan->handle};
    if (plan->epoch == epoch) batch_frame_locked(drop, NULL);
    free_buffer(&plan->key);
    free_buffer(&plan->bounds);
    free(plan);
}

static void evict_oldest_locked(void) {
    Plan *plan = ring.newer, **link = &buckets[plan->hash % BUCKETS];
    while (*link != plan) link = &(*link)->next_in_bucket;
    *link = plan->next_in_bucket;
    leave_ring(plan);
    cached--;
    release_plan_locked(plan);
}

void clear_plans_locked(void) {
    while (cached) evict_oldest_locked();
}

static bool allows(const Bounds *bounds, const Buffer *values) {
    union {
        int64_t integer;
        double real;
    } value;
    memcpy(&value, values->bytes + bounds->position * sizeof value, sizeof value);
    if (!bounds->is_real)
        return value.integer < 0 ? value.integer >= bounds->lowest : (uint64_t)value.integer <= bounds->highest;
    bool fits = (long double)bounds->lowest - 1 < value.real && value.real < (long double)bounds->highest + 1;
    return fits && (!bounds->must_be_whole || value.real == trunc(value.real));
}

static Plan *take_cached(int device, const Buffer *key, uint64_t hash, const Buffer *values) {
    LOCKED();
    Plan *plan = buckets[hash % BUCKETS];
    while (plan && (plan->hash != hash || plan->device != device || plan->key.size != key->size ||
                    memcmp(plan->key.bytes, key->bytes, key->size)))
        plan = plan->next_in_bucket;
    if (!plan) return NULL;
    /* A value that is out of bounds goes to the server too, which refuses it and says why. */
    for (size_t i = 0; i < plan->bounds.size / sizeof(Bounds); i++)
        if (!allows((const Bounds *)plan->bounds.bytes + i, values)) return NULL;
    leave_ring(plan);
    join_ring_as_newest(plan);
    plan->references++;
    return plan;
}

static int ask_for_plan(int device, const Buffer *key, const Buffer *values, Answer *answer) {
    BUFFER request = {0};
    put(&request, values->bytes, values->size);
    put(&request, key->bytes, key->size);
    int earlier = aclrtPeekAtLastError(ACL_RT_THREAD_LEVEL);
    int status = ASK_WITH(answer, "plan", &request, (uint64_t)device, values->size);
    if (status != CODE(REASON_QUOTA_EXCEEDED)) return status;
    if (!earlier) aclrtGetLastError(ACL_RT_THREAD_LEVEL);
    {
        LOCKED();
        clear_plans_locked(); /* the quota may be smaller than this cache */
    }
    return ASK_WITH(answer, "plan", &request, (uint64_t)device, values->size);
}

int find_plan(int device, Buffer *key, const Buffer *values, Plan **found) {
    uint64_t began;
    {
        LOCKED();
        began = epoch;
        if (devices[device].flags & PLANS_HOLD_VALUES) put(key, values->bytes, values->size);
    }
    uint64_t hash = hash_of(key);
    if ((*found = take_cached(device, key, hash, values))) return 0;

    BUFFER bounds = {0};
    Answer answer = {.more = &bounds};
    TRY(ask_for_plan(device, key, values, &answer));
    LOCKED();
    if (epoch != began) return fail(REASON_SESSION_CLOSED, "another thread has called aclFinalize");
    Plan *plan = *found = allocate(sizeof *plan);
    *plan = (Plan){.next_in_bucket = buckets[hash % BUCKETS], .hash = hash, .references = 2, .epoch = epoch,
                   .key = *key, .device = device, .handle = answer.words[0], .workspace_size = answer.words[1],
                   .workspace_is_token = answer.words[2], .bounds = bounds};
    *key = bounds = (Buffer){0};
    buckets[hash % BUCKETS] = plan;
    join_ring_as_newest(plan);
    if (++cached > CACHED_PLANS) evict_oldest_locked();
    return 0;
}
