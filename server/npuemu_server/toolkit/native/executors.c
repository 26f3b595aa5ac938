/* Every operator's two phases, and the calls about executors. */
#include "library.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REMEMBERED 1024
#define MAX_SIZED_OUTPUTS 5

/* The wire's fields, each as its number and type: 0 for a varint, and 2 for a run of bytes. */
#define FIELD(number, type) ((number) << 3 | (type))
enum {
    REQUEST_COMMANDS = FIELD(1, 2), COMMAND_LAUNCH = FIELD(2, 2), COMMAND_SITE = FIELD(25, 2),
    LAUNCH_PLAN = FIELD(1, 0), LAUNCH_ADDRESSES = FIELD(2, 2), LAUNCH_WORKSPACE = FIELD(3, 0),
    LAUNCH_WORKSPACE_SIZE = FIELD(4, 0), LAUNCH_STREAM = FIELD(5, 0), LAUNCH_TAG = FIELD(6, 0),
    LAUNCH_VALUES = FIELD(8, 2)
};

typedef struct {
    const Operator *op;
    Plan *plan;
    Buffer values, slots;
    bool is_repeatable;
    uint64_t made_at;
} Executor;

typedef struct {
    const void *handle;
    const Operator *op;
    int device;
    uint64_t made_at, ended_at;
} Spent;

/* Under the sanitizer the latest are kept, so that a report can say where one was used up. */
static Spent spent[REMEMBERED];
static size_t spent_count;

int phase_one(const Operator *op, const Argument *arguments, uint64_t *workspace_size, aclOpExecutor **handle) {
    TRY(check_host_pointer("workspaceSize", workspace_size));
    TRY(check_host_pointer("executor", handle));
    locate(false);
    CALL call = {{0}, {0}, {0}};
    {
        LOCKED();
        TRY(read_call_locked(op, arguments, &call));
        if (debugging() & SANITIZED) check_storage_locked(op, &call);
    }
    uint64_t highest = 0;
    FOR_EACH_SLOT(slot, call.slots) if (slot->address > highest) highest = slot->address;
    int device;
    Plan *plan;
    TRY(device_for_planning(highest, &device));
    TRY(find_plan(device, &call.key, &call.values, &plan));

    Executor *executor = allocate(sizeof *executor);
    *executor = (Executor){op, plan, call.values, call.slots, false, this_thread.site};
    call.values = call.slots = (Buffer){0};
    LOCKED();
    *workspace_size = plan->workspace_size;
    *handle = add_handle_locked(EXECUTOR, executor);
    return 0;
}

static void free_executor_locked(Executor *executor) {
    release_plan_locked(executor->plan);
    free_buffer(&executor->values);
    free_buffer(&executor->slots);
    free(executor);
}

static void end_locked(const void *handle) {
    Executor *executor = remove_locked(handle);
    int device = executor->plan->device;
    if (devices[device].flags & SANITIZED)
        spent[spent_count++ % REMEMBERED] = (Spent){handle, executor->op, device, executor->made_at, this_thread.site};
    free_executor_locked(executor);
}

static Buffer *leaks;

static void note_leak(void *object) {
    Executor *executor = object;
    put_word(leaks, (uint64_t)executor->plan->device);
    put_word(leaks, executor->made_at);
    free_executor_locked(executor);
}

void end_executors_locked(Buffer *leaked) {
    leaks = leaked;
    remove_all_locked(EXECUTOR, note_leak);
    spent_count = 0;
}

static Buffer name_of(const Operator *op) {
    return (Buffer){.bytes = (uint8_t *)op->name, .size = strlen(op->name)};
}

/* Has the sanitizer report the use of an executor that it remembers as spent. */
static int check_not_spent(const void *handle) {
    Spent found = {0};
    {
        LOCKED();
        if (find_locked(EXECUTOR, handle)) return 0;
        for (size_t i = 0; i < spent_count && i < REMEMBERED; i++)
            if (spent[i].handle == handle) found = spent[i];
    }
    if (!found.handle) return 0;
    Buffer name = name_of(found.op);
    return ASK_WITH(NULL, "refuse_spent", &name, (uint64_t)found.device, found.made_at, found.ended_at);
}

static void put_number_field(Buffer *message, unsigned field, uint64_t number) {
    if (!number) return;
    put_varint(message, field);
    put_varint(message, number);
}

static void put_bytes_field(Buffer *message, unsigned field, const void *bytes, size_t size) {
    put_varint(message, field);
    put_varint(message, size);
    put(message, bytes, size);
}

typedef struct {
    const void *stream_handle;
    Remote stream;
    uint64_t workspace, workspace_size, tag;
} Launch;

static int queue_locked(const Executor *executor, const Launch *launch) {
    static Buffer fields, command, request;
    fields.size = command.size = request.size = 0;
    put_number_field(&fields, LAUNCH_PLAN, executor->plan->handle);
    put_varint(&fields, LAUNCH_ADDRESSES);
    put_varint(&fields, executor->slots.size / sizeof(Slot) * sizeof(uint64_t));
    FOR_EACH_SLOT(slot, executor->slots) put_word(&fields, slot->address);
    put_number_field(&fields, LAUNCH_WORKSPACE, launch->workspace_size ? launch->workspace : 0);
    put_number_field(&fields, LAUNCH_WORKSPACE_SIZE, launch->workspace_size);
    put_number_field(&fields, LAUNCH_STREAM, launch->stream.number);
    put_number_field(&fields, LAUNCH_TAG, launch->tag);
    if (executor->values.size) put_bytes_field(&fields, LAUNCH_VALUES, executor->values.bytes, executor->values.size);
    put_bytes_field(&command, COMMAND_LAUNCH, fields.bytes, fields.size);
    /* torch_npu may launch from a thread of its own, and then only phase one has the program's line. */
    uint64_t stack = this_thread.site ? this_thread.site : executor->made_at;
    if (stack && devices[launch->stream.device].flags & WANTS_SITES) {
        char site[32];
        int length = snprintf(site, sizeof site, SITE, stack);
        put_bytes_field(&command, COMMAND_SITE, site, (size_t)length);
    }
    put_bytes_field(&request, REQUEST_COMMANDS, command.bytes, command.size);
    return batch_launch_locked(launch->stream.device, launch->stream.number, &request);
}

/* What a launch must first tell the agent, which it cannot do with the lock held. */
typedef struct {
    uint64_t missing_workspace;
    bool needs_room;
    /* The device, and then the parameter and descriptor of each output whose shape the data decides. */
    uint64_t words[1 + 2 * MAX_SIZED_OUTPUTS];
    size_t word_count;
} Errands;

static int launch_or_list_errands(const Operator *op, const void *handle, const Launch *launch, Errands *errands) {
    LOCKED();
    Executor *executor;
    TRY(get_locked(EXECUTOR, handle, NULL, &executor));
    const Plan *plan = executor->plan;
    if (plan->device != launch->stream.device) return refuse_two_devices("the executor and the stream");
    if (executor->op != op)
        return fail(REASON_EXECUTOR_INVALID, "%s: executor was made for %s; allowed: one from %s's own phase one",
                    op->name, executor->op->name, op->name);
    *errands = (Errands){.words = {(uint64_t)plan->device}, .word_count = 1};
    if (!plan->workspace_is_token && (launch->workspace ? launch->workspace_size : 0) < plan->workspace_size) {
        errands->missing_workspace = plan->workspace_size;
        return 0;
    }
    FOR_EACH_SLOT(slot, executor->slots) {
        if (launch->tag || !(op->parameters[slot->parameter].flags & SIZED_BY_DATA)) continue;
        errands->words[errands->word_count++] = slot->parameter;
        errands->words[errands->word_count++] = (uintptr_t)slot->descriptor;
    }
    if (errands->word_count > 1) return 0;
    Remote *stream;
    TRY(find_stream_locked(launch->stream_handle, &stream));
    if ((errands->needs_room = !stream->room)) return 0;
    TRY(queue_locked(executor, launch));
    stream->room--;
    if (!executor->is_repeatable) end_locked(handle);
    return 0;
}

/* Only the thread that launches waits for a full stream, so that the agent can always take what is sent. */
static int wait_for_room(const Launch *launch) {
    Answer room = {0};
    TRY(ASK(&room, "wait_for_room", (uint64_t)launch->stream.device, launch->stream.number));
    LOCKED();
    Remote *stream;
    TRY(find_stream_locked(launch->stream_handle, &stream));
    stream->room = room.words[0];
    return 0;
}

/* `sized` is as it was before the launch. */
static int watch_shapes(const Launch *launch, const Errands *sized, const Buffer *name) {
    uint64_t words[1 + COUNT_OF(sized->words)] = {launch->stream.number};
    memcpy(words + 1, sized->words, sizeof sized->words);
    TRY(ask(NULL, "watch_shapes", words, 1 + sized->word_count, name));
    LOCKED();
    for (size_t i = 2; i < sized->word_count; i += 2) {
        Tensor *tensor = find_locked(TENSOR, (void *)(uintptr_t)sized->words[i]);
        if (tensor) tensor->is_sized_by_data = true;
    }
    return 0;
}

int phase_two(const Operator *op, void *workspace, uint64_t workspace_size, aclOpExecutor *handle, void *stream) {
    Launch launch = {.stream_handle = stream, .workspace = (uintptr_t)workspace, .workspace_size = workspace_size};
    Errands errands, sized = {0};
    Buffer name = name_of(op);
    TRY(check_not_spent(handle));
    if (!handle) return refuse_null("executor");
    TRY(stream_for_work(stream, &launch.stream));
    uint64_t device = (uint64_t)launch.stream.device;
    TRY(launch_or_list_errands(op, handle, &launch, &errands));
    if (errands.missing_workspace)
        return ASK_WITH(NULL, "refuse_workspace", &name, device, errands.missing_workspace, launch.workspace,
                        workspace_size);
    if (errands.word_count > 1) {
        Answer answer = {0};
        TRY(ask(&answer, "expect_shapes", errands.words, errands.word_count, &name));
        launch.tag = answer.words[0];
        sized = errands;
        TRY(launch_or_list_errands(op, handle, &launch, &errands));
    }
    while (errands.needs_room) {
        TRY(wait_for_room(&launch));
        TRY(launch_or_list_errands(op, handle, &launch, &errands));
    }
    if (launch.tag && debugging() & SANITIZED) TRY(watch_shapes(&launch, &sized, &name));
    bool is_blocking;
    {
        LOCKED();
        is_blocking = devices[device].flags & BLOCKING;
    }
    return is_blocking ? ASK(NULL, "block", device, launch.stream.number) : 0;
}

aclnnStatus aclSetAclOpExecutorRepeatable(aclOpExecutor *handle) {
    ENTER();
    TRY(check_not_spent(handle));
    LOCKED();
    Executor *executor;
    TRY(get_locked(EXECUTOR, handle, NULL, &executor));
    executor->is_repeatable = true;
    return 0;
}

aclnnStatus aclDestroyAclOpExecutor(aclOpExecutor *handle) {
    ENTER();
    TRY(check_not_spent(handle));
    LOCKED();
    Executor *executor;
    TRY(get_locked(EXECUTOR, handle, NULL, &executor));
    end_locked(handle);
    return 0;
}

/* `index` counts the tensors and lists that have one of these roles. */
static int find_parameter(const Operator *op, unsigned roles, size_t index, uint32_t *found) {
    size_t count = 0;
    for (*found = 0; *found < op->count; ++*found) {
        const Parameter *parameter = &op->parameters[*found];
        bool holds_tensors = parameter->kind == KIND_TENSOR || parameter->kind == KIND_TENSOR_LIST;
        if (holds_tensors && parameter->flags & roles && count++ == index) return 0;
    }
    return fail(REASON_ARGUMENT_INVALID, "index is %zu; allowed: below %zu for %s", index, count, op->name);
}

static int rebind(unsigned roles, aclOpExecutor *handle, size_t index, Type type, const void *holder, size_t member,
                  void *address) {
    TRY(check_not_spent(handle));
    LOCKED();
    Executor *executor;
    uint32_t place;
    TRY(get_locked(EXECUTOR, handle, NULL, &executor));
    const Operator *op = executor->op;
    TRY(find_parameter(op, roles, index, &place));
    Slot *chosen = NULL;
    FOR_EACH_SLOT(slot, executor->slots) if (slot->parameter == place && slot->member == member) chosen = slot;
    if (type == TENSOR_LIST) {
        Sequence *list;
        TRY(get_locked(TENSOR_LIST, holder, NULL, &list));
        if (member >= list->count) chosen = NULL;
        if (chosen) holder = (const void *)(uintptr_t)list->items[member];
    }
    if (!chosen || (op->parameters[place].kind == KIND_TENSOR_LIST) != (type == TENSOR_LIST))
        return fail(REASON_ARGUMENT_INVALID, "this %s has no such tensor in %s; allowed: one that it was planned with",
                    op->name, op->parameters[place].name);
    Tensor *tensor;
    TRY(get_locked(TENSOR, holder, NULL, &tensor));
    if (!executor->is_repeatable)
        return fail(REASON_EXECUTOR_INVALID,
                    "%s: executor is single-use; allowed for rebinding: one that was made repeatable", op->name);
    tensor->address = (uintptr_t)address;
    chosen->address = first_address(tensor, tensor->address);
    chosen->descriptor = holder;
    return 0;
}

#define REBINDING(prefix, Which, roles)                                                                           \
    aclnnStatus prefix##Set##Which##TensorAddr(aclOpExecutor *executor, size_t index, aclTensor *tensor,          \
                                               void *address) {                                                   \
        ENTER();                                                                                                  \
        return rebind(roles, executor, index, TENSOR, tensor, 0, address);                                        \
    }                                                                                                             \
    aclnnStatus prefix##SetDynamic##Which##TensorAddr(aclOpExecutor *executor, size_t index, size_t member,       \
                                                      aclTensorList *list, void *address) {                       \
        ENTER();                                                                                                  \
        return rebind(roles, executor, index, TENSOR_LIST, list, member, address);                                \
    }

REBINDING(acl, , READS | WRITES)
REBINDING(acl, Input, READS)
REBINDING(acl, Output, WRITES)
REBINDING(Acl, , READS | WRITES)
REBINDING(Acl, Input, READS)
REBINDING(Acl, Output, WRITES)
