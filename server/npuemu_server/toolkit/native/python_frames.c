/* The Python frames of a thread, read without the GIL.
 *
 * A thread's own frames stand still while it is in a call of ours, and so do those of one that waits for a backward
 * pass. CPython has no way to walk them without the GIL, so this knows where each version keeps them.
 */
#include "library.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

#define MAX_THREADS 64
#define TYPE_OFFSET 8
/* From 3.14, a frame's pointer to its code may have these set. */
#define TAG_BITS 3
#define HASHED_CHARACTERS 16
#define NOT_USED (-1)
#define BACKWARD_FUNCTION "_engine_run_backward"

/* Offsets in bytes. */
typedef struct {
    int minor_version;
    /* From the thread's state to its innermost frame, in one step or two. */
    int first_step, second_step;
    int previous, code, instruction;
    /* In code. Without `instructions`, a frame holds no pointer to its instruction but a count of `unit`s. */
    int file, name, instructions, unit;
    int ascii_text;
} Layout;

static const Layout LAYOUTS[] = {
    {9, 24, NOT_USED, 24, 32, 104, 104, 112, NOT_USED, 1, 48},
    {10, 24, NOT_USED, 24, 32, 96, 104, 112, NOT_USED, 2, 48},
    {11, 56, 8, 48, 32, 56, 112, 120, 184, 0, 48},
    {12, 56, 0, 8, 0, 56, 112, 120, 192, 0, 40},
    {13, 72, NOT_USED, 8, 0, 56, 112, 120, 200, 0, 40},
    {14, 72, NOT_USED, 8, 0, 56, 112, 120, 208, 0, 40},
    {15, 72, NOT_USED, 8, 0, 56, 112, 120, 208, 0, 40},
};

/* Null unless the program is a Python that we know. */
static const Layout *layout;
static void *code_type;
static int (*is_initialised)(void);
static void *(*own_state)(void);
static int (*line_at)(void *code, int offset);
static ssize_t (*length_of)(void *text);
static uint32_t (*character_at)(void *text, ssize_t place);
static uint32_t *(*copy_text)(void *text, uint32_t *to, ssize_t room, int ends_in_zero);

/* The threads that have called us from Python. Some may be gone. */
static uint64_t states[MAX_THREADS];
static unsigned state_count;

#define FIND(function, name) (*(void **)&function = dlsym(RTLD_DEFAULT, name))

static void find_python(void) {
    const char *(*version)(void);
    int minor;
    bool has_all = FIND(version, "Py_GetVersion") && FIND(code_type, "PyCode_Type") &&
                   FIND(is_initialised, "Py_IsInitialized") && FIND(own_state, "PyGILState_GetThisThreadState") &&
                   FIND(line_at, "PyCode_Addr2Line") && FIND(length_of, "PyUnicode_GetLength") &&
                   FIND(character_at, "PyUnicode_ReadChar") && FIND(copy_text, "PyUnicode_AsUCS4");
    if (!has_all || sscanf(version(), "3.%d", &minor) != 1 || strstr(version(), "free-threading")) return;
    for (size_t i = 0; i < COUNT_OF(LAYOUTS); i++)
        if (LAYOUTS[i].minor_version == minor) layout = &LAYOUTS[i];
}

static bool has_python(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_python);
    return layout && is_initialised();
}

/* Another thread's memory may go at any moment, so the system reads that, and fails where we would crash. */
static bool peek(bool is_own, uint64_t address, void *to, size_t size) {
    struct iovec ours = {to, size}, theirs = {(void *)(uintptr_t)address, size};
    if (!is_own) return process_vm_readv(getpid(), &ours, 1, &theirs, 1, 0) == (ssize_t)size;
    memcpy(to, theirs.iov_base, size);
    return true;
}

static uint64_t word_at(bool is_own, uint64_t base, int offset) {
    uint64_t word;
    return base && peek(is_own, base + (uint64_t)offset, &word, sizeof word) ? word : 0;
}

static uint64_t innermost_frame(bool is_own, uint64_t state) {
    uint64_t found = word_at(is_own, state, layout->first_step);
    return layout->second_step == NOT_USED ? found : word_at(is_own, found, layout->second_step);
}

/* It gives 0 for the frames that Python puts in for its own use. */
static uint64_t as_code(bool is_own, uint64_t word) {
    uint64_t code = word & ~(uint64_t)TAG_BITS;
    return word_at(is_own, code, TYPE_OFFSET) == (uintptr_t)code_type ? code : 0;
}

static uint64_t hash_of_ending(uint64_t address) {
    void *text = (void *)(uintptr_t)address;
    ssize_t length = length_of(text);
    uint64_t hash = (uint64_t)length;
    for (ssize_t place = length > HASHED_CHARACTERS ? length - HASHED_CHARACTERS : 0; place < length; place++)
        hash = hash * 31 + character_at(text, place);
    return hash;
}

static void add_frames(bool is_own, uint64_t state, Stack *stack) {
    uint64_t words[14], frame = innermost_frame(is_own, state);
    for (size_t tries = 0; frame && tries < 2 * MAX_FRAMES && stack->count < MAX_FRAMES; tries++) {
        if (!peek(is_own, frame, words, (size_t)layout->instruction + sizeof *words)) return;
        frame = words[layout->previous / sizeof *words];
        uint64_t code = as_code(is_own, words[layout->code / sizeof *words]);
        if (!code) continue;
        uint64_t instruction = words[layout->instruction / sizeof *words];
        int offset = layout->unit ? (int)instruction * layout->unit : (int)(instruction - code) - layout->instructions;
        int line = line_at((void *)(uintptr_t)code, offset);
        uint64_t file = word_at(true, code, layout->file), name = word_at(true, code, layout->name);
        stack->frames[stack->count++] = (StackFrame){line > 0 ? (uint64_t)line : 0, file, name, hash_of_ending(file)};
    }
}

void add_own_python_frames(Stack *stack) {
    static __thread uint64_t known_state;
    uint64_t state = has_python() ? (uintptr_t)own_state() : 0;
    if (!state) return;
    add_frames(true, state, stack);
    if (state == known_state) return;
    known_state = state;
    /* The first is likely the main thread, and stays. */
    unsigned count = __atomic_fetch_add(&state_count, 1, __ATOMIC_RELAXED);
    __atomic_store_n(&states[count ? 1 + (count - 1) % (MAX_THREADS - 1) : 0], state, __ATOMIC_RELAXED);
}

static bool waits_for_backward(uint64_t state) {
    char name[sizeof BACKWARD_FUNCTION];
    uint64_t code = as_code(false, word_at(false, innermost_frame(false, state), layout->code));
    uint64_t text = word_at(false, code, layout->name);
    return text && peek(false, text + (uint64_t)layout->ascii_text, name, sizeof name) &&
           !memcmp(name, BACKWARD_FUNCTION, sizeof name);
}

void add_frames_awaiting_backward(Stack *stack) {
    uint64_t found = 0;
    for (size_t i = 0; i < MAX_THREADS && has_python(); i++) {
        uint64_t state = __atomic_load_n(&states[i], __ATOMIC_RELAXED);
        if (!state || state == found || state == (uintptr_t)own_state() || !waits_for_backward(state)) continue;
        if (found) return; /* two threads wait, and either may be the one */
        found = state;
    }
    if (found) add_frames(false, found, stack);
}

size_t python_text_size(uint64_t text) {
    return (size_t)length_of((void *)(uintptr_t)text) * sizeof(uint32_t);
}

void put_python_text(Buffer *buffer, uint64_t text) {
    size_t size = python_text_size(text);
    BUFFER aligned = {0};
    copy_text((void *)(uintptr_t)text, extend(&aligned, size), (ssize_t)(size / sizeof(uint32_t)), 0);
    put(buffer, aligned.bytes, size);
}
