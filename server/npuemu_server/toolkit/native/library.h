/* What the library's files share. None of it is exported.
 *
 * One lock guards all shared state. It is never held while the agent is asked something, and a function whose name
 * ends in _locked needs it held.
 */
#ifndef NPUEMU_LIBRARY_H
#define NPUEMU_LIBRARY_H

#include <inttypes.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#pragma GCC visibility push(default)
#include "acl/acl.h"
#include "aclnn/aclnn_base.h"
#pragma GCC visibility pop

/* Made by the build: the REASON_* pairs of a code and a name, and how to start the agent. */
#include "configuration.h"

#define EXPORT __attribute__((visibility("default")))
#define MAX_DEVICES 64
#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define TRY(status) do { int failure = (status); if (failure) return failure; } while (0)

/* calls.c */

#define CALLER ((uint64_t)(uintptr_t)__builtin_return_address(0))
/* The first statement of each exported function that gives a status. */
#define ENTER() TRY(enter(__func__, CALLER))
/* Holds the lock until the end of the block. */
#define LOCKED() __attribute__((cleanup(unlock_at_end), unused)) int held = lock()

typedef struct {
    const char *function;
    /* The call's return address, and the number of its stack once `locate` has found that. */
    uint64_t caller, site;
    uint64_t context;
    /* Set while the thread holds the lock or talks to the agent. */
    int is_busy;
} Thread;

extern __thread Thread this_thread;

int enter(const char *function, uint64_t caller);
void begin_busy(void);
void end_busy(void);
int lock(void);
void unlock(void);
void unlock_at_end(int *held);
void refuse_calls_after_fork(void);
bool is_forked_child(void);
/* These set the thread's last error and its text, and give the code. */
int fail(int code, const char *reason, const char *format, ...) __attribute__((format(printf, 3, 4)));
int fail_with_text(int code, const char *text);
/* For a failure that programs expect and pass over, which must neither become the last error nor hide one. */
int fail_probe(int code, const char *reason, const char *text);
int refuse_null(const char *name);
int check_host_pointer(const char *name, const void *pointer);
bool is_on_device(const void *pointer);

/* buffers.c */

typedef struct {
    uint8_t *bytes;
    size_t size, capacity;
} Buffer;

/* Zeroed. A process that cannot have these few bytes is ended. */
void *allocate(size_t size);
void *extend(Buffer *buffer, size_t size);
void put(Buffer *buffer, const void *bytes, size_t size);
void put_word(Buffer *buffer, uint64_t word);
void put_varint(Buffer *buffer, uint64_t number);
void free_buffer(Buffer *buffer);
#define BUFFER __attribute__((cleanup(free_buffer))) Buffer

/* findings.c */

/* What the latest session was opened with. The agent gives these too. */
enum { SANITIZED = 1, BLOCKING = 2, PLANS_HOLD_VALUES = 4, WANTS_SITES = 8, SERVES_PYTORCH = 16 };
/* In a report, the format of a stack's number. */
#define SITE "<at %" PRIu64 ">"

unsigned debugging(void);
void set_debugging(unsigned flags);
void report_locked(int code, const char *reason, const char *format, ...) __attribute__((format(printf, 3, 4)));
void put_leak(Buffer *leaks, uint64_t site, size_t size, const char *noun);

/* stacks.c */

#define MAX_FRAMES 96

/* An address of machine code; or a line, with Python's own strings. */
typedef struct {
    uint64_t number, file, function;
    /* Python may free a string, and put another at its address. */
    uint64_t file_hash;
} StackFrame;

typedef struct {
    uint32_t count, is_backward;
    StackFrame frames[MAX_FRAMES];
} Stack;

/* Sets the thread's site, if sites are wanted. The lock must not be held. */
void locate(bool is_in_fault);
void forget_stacks_locked(void);

/* python_frames.c */

void add_own_python_frames(Stack *stack);
/* Of the thread whose call of `backward` this one is serving. */
void add_frames_awaiting_backward(Stack *stack);
/* As UTF-32. */
size_t python_text_size(uint64_t text);
void put_python_text(Buffer *buffer, uint64_t text);

/* pinned.c */

/* Under the sanitizer, puts the block that holds this address, if one does, as the agent reads it. */
int describe_pinned(const void *address, Buffer *payload);
void protect_pinned(const void *address, const Buffer *ranges);
/* With 1 before the library itself uses that memory, and -1 after. */
void visit_pinned(const void *address, int change);
void list_pinned_locked(Buffer *leaks);

/* handles.c */

typedef enum {
    TENSOR, SCALAR, INT_ARRAY, FLOAT_ARRAY, BOOL_ARRAY, TENSOR_LIST, SCALAR_LIST, EXECUTOR, CONTEXT, STREAM, EVENT,
    GRAPH, BLOCK, COMMUNICATOR
} Type;

void *add_handle_locked(Type type, void *object);
/* Null if there is none. */
void *find_locked(Type type, const void *handle);
/* `name` is the parameter's, or null for the type's own. `object` points to a pointer. */
int get_locked(Type type, const void *handle, const char *name, void *object);
void replace_locked(const void *handle, void *object);
/* Gives the object, for the caller to free. */
void *remove_locked(const void *handle);
void remove_all_locked(Type type, void (*release)(void *object));
/* Under the sanitizer, reports it if it is remembered as destroyed. */
void report_if_destroyed_locked(Type type, const void *handle);
uint64_t site_of_locked(const void *handle);
void list_descriptors_locked(Buffer *leaks);

/* agent.c */

typedef struct {
    uint64_t words[4];
    /* If it is not null, it gets the words beyond those. */
    Buffer *more;
} Answer;

typedef enum { FRAME_LAUNCHES = 1, FRAME_DROP_PLAN, FRAME_THREAD, FRAME_STACK, FRAME_FINDING } FrameKind;

typedef struct {
    uint64_t kind, device;
    /* A stream's number, a plan's or a stack's. */
    uint64_t subject;
    uint64_t count, size;
} Frame;

/* Calls a function of the agent's, after all that has been batched. `answer` and `payload` may be null. */
int ask(Answer *answer, const char *function, const uint64_t *words, size_t count, const Buffer *payload);
#define ASK_WITH(answer, function, payload, ...) \
    ask(answer, function, (const uint64_t[]){__VA_ARGS__}, COUNT_OF(((const uint64_t[]){__VA_ARGS__})), payload)
#define ASK(answer, function, ...) ASK_WITH(answer, function, NULL, __VA_ARGS__)
bool has_agent(void);
int check_agent_locked(void);
int send_frames_locked(const void *frames, size_t size, uint64_t count);
/* After it has ended, so that the next call starts another. */
void forget_dead_agent(void);
void leave_agent_to_parent(void);

/* batch.c */

int batch_launch_locked(int device, uint64_t stream, const Buffer *command);
/* `content` may be null. */
void batch_frame_locked(Frame frame, const Buffer *content);
int flush_batch_locked(void);
void forget_batch_after_fork(void);

/* devices.c */

typedef struct {
    void *default_context;
    unsigned flags;
    uint32_t device_count;
    /* The first that it gave. A session's only grow from there. */
    uint64_t first_address;
} Device;

/* What the agent holds for the program: a stream, a context's default one, an event, a graph, a block or a rank. */
typedef struct {
    int device;
    uint64_t number;
    /* The launches that a stream may yet take before the agent is asked for more. */
    uint64_t room;
    /* A block's bytes, or a communicator's ranks. */
    uint64_t size;
    /* What all of a communicator's ranks know it by. */
    uint64_t tag;
} Remote;

/* The two words by which the agent knows one. */
#define WORDS(remote) (uint64_t)(remote).device, (remote).number

extern Device devices[MAX_DEVICES];
/* Counts aclFinalize calls, so that an answer from before one is not kept. */
extern uint64_t epoch;

void *add_remote(Type type, Remote remote);
int get_remote(Type type, const void *handle, const char *name, Remote *remote);
/* These end the handle. */
int take_remote(Type type, const void *handle, Remote *remote);
void forget_remote(Type type, const void *handle);
/* The working folder, and the variables that the agent heeds. */
void put_settings(Buffer *settings);
int open_device(int32_t index, Device *opened);
/* For each that the agent gives, so that its device can be found. */
void *note_address(int device, uint64_t address);
bool find_own_context(Remote *context);
int current_context(Remote *context);
int device_holding(const void *address, int *device);
int device_for_planning(uint64_t address, int *device);
int refuse_two_devices(const char *what);

/* streams.c */

int stream_of(const void *handle, Remote *stream);
/* For queueing work on it. Under the sanitizer its device must be the current one, as on hardware. */
int stream_for_work(const void *handle, Remote *stream);
/* The stream itself and not a copy. The thread's context must have been found before. */
int find_stream_locked(const void *handle, Remote **stream);

/* graphs.c */

aclmdlRICaptureMode own_capture_mode(void);

/* descriptors.c */

typedef struct {
    int32_t dtype, format;
    int64_t offset;
    uint64_t address, rank, storage_rank;
    /* Under the sanitizer: whether a launch has had it as an output whose shape the data decides. */
    bool is_sized_by_data;
    /* The shape, the strides, and then the storage's shape. */
    int64_t numbers[];
} Tensor;

/* The tags of a plan's key. The agent reads it, so they never change. */
typedef enum {
    KEY_ABSENT, KEY_BOOL, KEY_INT, KEY_REAL, KEY_TEXT, KEY_LIST, KEY_TENSOR, KEY_COMPLEX, KEY_AT_LAUNCH = 8
} KeyTag;

typedef struct {
    /* KEY_ABSENT for a number that no operator takes. */
    KeyTag tag;
    uint64_t bits, imaginary_bits;
} Scalar;

/* Of integers, of doubles' bits, of bools or of handles. */
typedef struct {
    uint64_t count;
    uint64_t items[];
} Sequence;

size_t item_size(int dtype);
uint64_t bits_of(double real);
void set_shape(uint64_t tensor, const int64_t *shape, uint64_t rank);

/* plans.c */

typedef struct {
    /* The position counts the words of a launch's values. */
    uint64_t position, is_real;
    int64_t lowest;
    uint64_t highest, must_be_whole;
} Bounds;

typedef struct Plan {
    struct Plan *next_in_bucket, *newer, *older;
    uint64_t hash, references, epoch;
    Buffer key;
    int device;
    uint64_t handle, workspace_size;
    bool workspace_is_token;
    Buffer bounds;
} Plan;

/* The caller must release it. */
int find_plan(int device, Buffer *key, const Buffer *values, Plan **plan);
void release_plan_locked(Plan *plan);
void clear_plans_locked(void);

/* arguments.c */

typedef enum {
    KIND_TENSOR, KIND_TENSOR_LIST, KIND_SCALAR, KIND_SCALAR_LIST, KIND_INT, KIND_FLOAT, KIND_BOOL, KIND_STRING,
    KIND_DTYPE, KIND_INT_ARRAY, KIND_FLOAT_ARRAY, KIND_BOOL_ARRAY
} Kind;

enum { READS = 1, WRITES = 2, OPTIONAL = 4, SIZED_BY_DATA = 8, AT_LAUNCH = 16 };

typedef struct {
    const char *name;
    Kind kind;
    unsigned flags;
} Parameter;

typedef struct {
    const char *name;
    const Parameter *parameters;
    size_t count;
} Operator;

typedef union {
    const void *pointer;
    int64_t integer;
    double real;
} Argument;

/* One tensor of a call. */
typedef struct {
    uint32_t parameter, member;
    uint64_t address;
    const void *descriptor;
} Slot;

typedef struct {
    /* All that the plan depends on, the values that travel with the launch, and a Slot for each tensor. */
    Buffer key, values, slots;
} Call;

#define FOR_EACH_SLOT(slot, slots) \
    for (Slot *slot = (Slot *)(slots).bytes; slot && (uint8_t *)slot < (slots).bytes + (slots).size; slot++)
#define CALL __attribute__((cleanup(free_call))) Call

void free_call(Call *call);
/* Reports each tensor that reaches past the storage that it declares. */
void check_storage_locked(const Operator *op, const Call *call);
int read_call_locked(const Operator *op, const Argument *arguments, Call *call);
uint64_t first_address(const Tensor *tensor, uint64_t address);

/* executors.c */

int phase_one(const Operator *op, const Argument *arguments, uint64_t *workspace_size, aclOpExecutor **executor);
int phase_two(const Operator *op, void *workspace, uint64_t workspace_size, aclOpExecutor *executor, void *stream);
/* Ends them all, and puts each one's device and call site in `leaked`. */
void end_executors_locked(Buffer *leaked);

#endif
