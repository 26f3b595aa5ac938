/* Pinned host memory. Under the sanitizer a block has guards, and the agent can make parts of it untouchable. */
#include "library.h"

#include <errno.h>
#include <search.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#define CANARY 0xA5
#define REMEMBERED_FREES 1024
#define HANDLER_STACK_BYTES (32 << 10)
#define MADE "the pinned memory has %zu bytes, and was made at " SITE

typedef struct {
    uint8_t *address;
    /* What was asked for, and what is mapped. */
    size_t size, extent;
    /* Whether canaries fill its last page, and a page that cannot be touched comes after that. */
    bool is_guarded;
    enum { LIVE, BEING_FREED, FREED } stage;
    uint64_t made_at, freed_at;
    /* Starts and sizes. They are open for as long as the library itself has `visits` there. */
    Buffer protected_ranges;
    unsigned visits;
} Block;

static void *blocks;
/* Their addresses stay taken, so that a late use is seen. */
static Block *freed[REMEMBERED_FREES];
static size_t freed_count;
static struct sigaction earlier_action;

static size_t page_size(void) {
    return (size_t)sysconf(_SC_PAGESIZE);
}

static size_t in_whole_pages(size_t size) {
    return size + -size % page_size();
}

static int compare_blocks(const void *first, const void *second) {
    const Block *a = first, *b = second;
    return ((uintptr_t)a->address >= (uintptr_t)b->address + b->extent) -
           ((uintptr_t)b->address >= (uintptr_t)a->address + a->extent);
}

static Block *block_around_locked(const void *address) {
    Block **found = tfind(&(Block){.address = (uint8_t *)address, .extent = 1}, &blocks, compare_blocks);
    return found ? *found : NULL;
}

static void put_block(Buffer *payload, const Block *block) {
    put(payload, (uint64_t[]){(uintptr_t)block->address, block->size, block->made_at}, 3 * sizeof(uint64_t));
}

static void apply_protection_locked(const Block *block) {
    if (block->stage == FREED) return;
    const uint64_t *words = (const uint64_t *)block->protected_ranges.bytes;
    mprotect(block->address, in_whole_pages(block->size), PROT_READ | PROT_WRITE);
    for (size_t i = 0; !block->visits && i < block->protected_ranges.size / sizeof *words; i += 2)
        mprotect((void *)(uintptr_t)words[i], words[i + 1], PROT_NONE);
}

void visit_pinned(const void *address, int change) {
    LOCKED();
    Block *block = debugging() & SANITIZED ? block_around_locked(address) : NULL;
    if (!block || (change < 0 && !block->visits)) return;
    block->visits += (unsigned)change;
    if (block->protected_ranges.size) apply_protection_locked(block);
}

static void report_use_after_free_locked(const Block *block, const char *user) {
    report_locked(REASON_USE_AFTER_FREE, "use of pinned memory after its free\n  %s uses it at " SITE "\n  " MADE
                  "\n  it was freed at " SITE, user, this_thread.site, block->size, block->made_at, block->freed_at);
}

/* Whether it was in pinned memory, and the program can go on. */
static bool handle_fault(uint8_t *address, uint64_t caller) {
    uint8_t *page = address - (uintptr_t)address % page_size();
    /* Neither the library itself nor a forked child can ask the agent, so for them the page is simply opened. */
    if (this_thread.is_busy || is_forked_child())
        return block_around_locked(address) && !mprotect(page, 1, PROT_READ | PROT_WRITE);
    {
        LOCKED();
        if (!block_around_locked(address)) return false;
    }
    this_thread = (Thread){.function = "the host", .caller = caller, .context = this_thread.context};
    locate(true);
    BUFFER payload = {0};
    {
        LOCKED();
        const Block *block = block_around_locked(address);
        if (!block) return false;
        size_t offset = (size_t)(address - block->address);
        if (block->stage == FREED)
            report_use_after_free_locked(block, "the host");
        else if (offset >= block->size)
            report_locked(REASON_BUFFER_OVERRUN, "access past the end of pinned memory\n  the host uses byte %zu at " SITE
                          "\n  " MADE, offset, this_thread.site, block->size, block->made_at);
        else
            put_block(&payload, block);
    }
    if (payload.size && !ASK_WITH(NULL, "host_fault", &payload, (uintptr_t)address)) return true;
    return !mprotect(page, 1, PROT_READ | PROT_WRITE);
}

static void on_fault(int number, siginfo_t *details, void *context) {
    static __thread struct {
        const siginfo_t *details;
        uintptr_t depth;
    } passed_on;
    int own_errno = errno;
    Thread interrupted = this_thread;
    bool is_handled = details->si_code == SEGV_ACCERR && handle_fault(details->si_addr, CALLER);
    this_thread = interrupted;
    errno = own_errno;
    if (is_handled) return;
    /* The earlier handler may pass it back to us, or may jump away and never return. */
    uintptr_t depth = (uintptr_t)__builtin_frame_address(0);
    bool has_come_back = details == passed_on.details && depth < passed_on.depth;
    if (has_come_back || earlier_action.sa_handler == SIG_DFL || earlier_action.sa_handler == SIG_IGN) {
        signal(number, SIG_DFL);
        raise(number);
        return;
    }
    passed_on.details = details;
    passed_on.depth = depth;
    if (earlier_action.sa_flags & SA_SIGINFO)
        earlier_action.sa_sigaction(number, details, context);
    else
        earlier_action.sa_handler(number);
}

/* Again each time, since the program may have set a handler of its own meanwhile. */
static void catch_faults_locked(void) {
    /* A handler for stack overflows needs its own stack, and ours shares that if there is room. */
    stack_t spare;
    bool shares_stack = !sigaltstack(NULL, &spare) && spare.ss_size >= HANDLER_STACK_BYTES;
    struct sigaction ours = {.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO | (shares_stack ? SA_ONSTACK : 0)}, theirs;
    if (!sigaction(SIGSEGV, &ours, &theirs) && theirs.sa_sigaction != on_fault) earlier_action = theirs;
}

void protect_pinned(const void *address, const Buffer *ranges) {
    LOCKED();
    Block *block = block_around_locked(address);
    if (!block) return;
    catch_faults_locked();
    block->protected_ranges.size = 0;
    put(&block->protected_ranges, ranges->bytes, ranges->size);
    apply_protection_locked(block);
}

int describe_pinned(const void *address, Buffer *payload) {
    if (!(debugging() & SANITIZED)) return 0;
    locate(false);
    LOCKED();
    const Block *block = block_around_locked(address);
    if (block && block->stage != LIVE) {
        report_use_after_free_locked(block, this_thread.function);
        return fail(REASON_ADDRESS_INVALID, "the pinned memory at %p has been freed; allowed: live memory", address);
    }
    if (block) put_block(payload, block);
    return 0;
}

aclError aclrtMallocHost(void **address, size_t size) {
    ENTER();
    TRY(check_host_pointer("address", address));
    if (!size) return fail(REASON_REQUEST_INVALID, "size is 0; allowed: at least 1");
    locate(false);
    bool is_guarded = debugging() & SANITIZED && size < SIZE_MAX / 2;
    size_t extent = is_guarded ? in_whole_pages(size) + page_size() : size;
    uint8_t *pages = mmap(NULL, extent, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED) return fail(REASON_OUT_OF_MEMORY, "the host cannot give %zu bytes", size);
    Block *block = allocate(sizeof *block);
    *block = (Block){.address = pages, .size = size, .extent = extent, .is_guarded = is_guarded, .made_at = this_thread.site};
    *address = pages;
    LOCKED();
    if (is_guarded) {
        memset(pages + size, CANARY, in_whole_pages(size) - size);
        mprotect(pages + in_whole_pages(size), 1, PROT_NONE);
        catch_faults_locked();
    }
    tsearch(block, &blocks, compare_blocks);
    return 0;
}

static void check_canaries_locked(Block *block) {
    if (!block->is_guarded) return;
    block->protected_ranges.size = 0;
    apply_protection_locked(block);
    size_t offset = block->size;
    while (offset < in_whole_pages(block->size) && block->address[offset] == CANARY) offset++;
    if (offset < in_whole_pages(block->size))
        report_locked(REASON_BUFFER_OVERRUN, "write past the end of pinned memory\n  the host has written byte %zu\n  " MADE,
                      offset, block->size, block->made_at);
}

static void release_locked(Block *block) {
    tdelete(block, &blocks, compare_blocks);
    munmap(block->address, block->extent);
    free_buffer(&block->protected_ranges);
    free(block);
}

static void retire_locked(Block *block) {
    if (!block->is_guarded) {
        release_locked(block);
        return;
    }
    block->stage = FREED;
    mmap(block->address, block->extent, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED | MAP_NORESERVE, -1, 0);
    Block **place = &freed[freed_count++ % REMEMBERED_FREES];
    if (*place) release_locked(*place);
    *place = block;
}

aclError aclrtFreeHost(void *address) {
    ENTER();
    TRY(check_host_pointer("address", address));
    locate(false);
    Block *block;
    BUFFER payload = {0};
    {
        LOCKED();
        block = block_around_locked(address);
        if (block && block->address == address && block->stage != LIVE && debugging() & SANITIZED)
            report_locked(REASON_DOUBLE_FREE, "double free of pinned memory\n  it is freed again at " SITE "\n  " MADE
                          "\n  it was freed at " SITE, this_thread.site, block->size, block->made_at, block->freed_at);
        if (!block || block->address != address || block->stage != LIVE)
            return fail(REASON_ADDRESS_INVALID, "address is %p; allowed: a live one from aclrtMallocHost", address);
        block->stage = BEING_FREED;
        block->freed_at = this_thread.site;
        if (debugging() & SANITIZED) {
            check_canaries_locked(block);
            put_block(&payload, block);
        }
    }
    int status = has_agent() ? ASK_WITH(NULL, "free_host", &payload, (uintptr_t)address, block->size) : 0;
    LOCKED();
    retire_locked(block);
    return status;
}

static Buffer *leaks;

static void list_block(const void *node, VISIT visit, int depth) {
    (void)depth;
    Block *block = *(Block *const *)node;
    if ((visit != postorder && visit != leaf) || block->stage != LIVE || !block->is_guarded) return;
    check_canaries_locked(block);
    put_leak(leaks, block->made_at, block->size, "pinned buffer");
}

void list_pinned_locked(Buffer *listed) {
    leaks = listed;
    if (debugging() & SANITIZED) twalk(blocks, list_block);
}
