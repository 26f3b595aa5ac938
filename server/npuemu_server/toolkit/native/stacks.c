/* Where in the program a call was made. The agent is sent each stack once, and then knows it by its number. */
#include "library.h"

#include <execinfo.h>
#include <link.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

#define MAX_STACKS (1 << 16)
#define NATIVE_DEPTH 24
/* Enough for our own frames, which are left out. */
#define OWN_DEPTH 12
#define BACKWARD_THREAD "pt_autograd"

typedef struct {
    uint64_t number;
    Stack stack;
} Known;

static void *known_stacks;
static uint64_t known_count, last_number;

static size_t size_of(const Stack *stack) {
    return offsetof(Stack, frames) + stack->count * sizeof(StackFrame);
}

static int compare_stacks(const void *first, const void *second) {
    const Stack *a = &((const Known *)first)->stack, *b = &((const Known *)second)->stack;
    return a->count != b->count ? (a->count > b->count ? 1 : -1) : memcmp(a, b, size_of(a));
}

static void add_native_frames(Stack *stack, bool is_in_fault) {
    void *addresses[OWN_DEPTH + NATIVE_DEPTH];
    int count = backtrace(addresses, COUNT_OF(addresses)), first = 0;
    while (first < count && (uintptr_t)addresses[first] != this_thread.caller) first++;
    /* A return address lies just past its call. That of a fault, above the system's own frame, is exact. */
    for (int i = first + is_in_fault; i < count && i < first + NATIVE_DEPTH; i++)
        stack->frames[stack->count++] = (StackFrame){.number = (uintptr_t)addresses[i] - !(is_in_fault && i == first + 1)};
    if (first == count && this_thread.caller) stack->frames[stack->count++] = (StackFrame){.number = this_thread.caller - 1};
}

static bool is_backward_thread(void) {
    static __thread enum { UNKNOWN, YES, NO } answer;
    char name[16] = "";
    if (answer == UNKNOWN && !prctl(PR_GET_NAME, name))
        answer = strncmp(name, BACKWARD_THREAD, strlen(BACKWARD_THREAD)) ? NO : YES;
    return answer == YES;
}

typedef struct {
    uint64_t address;
    Buffer *content;
} Search;

static int put_if_inside(struct dl_phdr_info *binary, size_t size, void *context) {
    (void)size;
    const Search *search = context;
    uint64_t offset = search->address - binary->dlpi_addr;
    for (int i = 0; i < binary->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &binary->dlpi_phdr[i];
        if (segment->p_type != PT_LOAD || offset - segment->p_vaddr >= segment->p_memsz) continue;
        char *resolved = realpath(*binary->dlpi_name ? binary->dlpi_name : "/proc/self/exe", NULL);
        const char *path = resolved ? resolved : binary->dlpi_name;
        put(search->content, (uint64_t[]){0, offset, strlen(path), 0}, 4 * sizeof(uint64_t));
        put(search->content, path, strlen(path));
        free(resolved);
        return 1;
    }
    return 0;
}

/* npuemu/_agent/symbols.py reads it. */
static void put_stack(Buffer *content, const Stack *stack) {
    for (const StackFrame *frame = stack->frames; frame < stack->frames + stack->count; frame++) {
        if (!frame->file) {
            dl_iterate_phdr(put_if_inside, &(Search){frame->number, content});
            continue;
        }
        uint64_t header[] = {1, frame->number, python_text_size(frame->file), python_text_size(frame->function)};
        put(content, header, sizeof header);
        put_python_text(content, frame->file);
        put_python_text(content, frame->function);
    }
}

static uint64_t number_of(Known *wanted) {
    {
        LOCKED();
        Known **found = tfind(wanted, &known_stacks, compare_stacks);
        if (found) return (*found)->number;
        if (known_count == MAX_STACKS) return 0;
    }
    BUFFER content = {0};
    put_stack(&content, &wanted->stack); /* it takes the loader's lock, so not under ours */
    size_t size = offsetof(Known, stack) + size_of(&wanted->stack);
    Known *known = memcpy(allocate(size), wanted, size);
    LOCKED();
    known->number = ++last_number;
    Known *kept = *(Known **)tsearch(known, &known_stacks, compare_stacks);
    if (kept != known) {
        free(known);
        return kept->number;
    }
    known_count++;
    batch_frame_locked((Frame){.kind = FRAME_STACK, .subject = known->number, .count = known->stack.is_backward}, &content);
    return known->number;
}

void locate(bool is_in_fault) {
    unsigned flags = debugging();
    if (this_thread.site || !(flags & WANTS_SITES)) return;
    Known wanted;
    Stack *stack = &wanted.stack;
    stack->count = 0;
    stack->is_backward = flags & SERVES_PYTORCH && is_backward_thread();
    if (!(flags & SERVES_PYTORCH)) add_native_frames(stack, is_in_fault);
    add_own_python_frames(stack);
    if (stack->is_backward) add_frames_awaiting_backward(stack);
    if (stack->count || stack->is_backward) this_thread.site = number_of(&wanted);
}

void forget_stacks_locked(void) {
    tdestroy(known_stacks, free);
    known_stacks = NULL;
    known_count = 0;
}
