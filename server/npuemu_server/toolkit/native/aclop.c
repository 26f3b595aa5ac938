/* The older interface, which runs an operator by name. torch_npu falls back to it where an aclnn one is missing.
 *
 * The few operators that torch_npu calls in no other way go to the catalog's. Any other call can be described, so that
 * it gets as far as the launch, which then fails and names the operator.
 */
#include "library.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#pragma GCC diagnostic ignored "-Wunused-parameter"

#define MAX_RANK 32
#define MAX_PARAMETERS 32

/* Made by the build. It ends with null. */
extern const Operator *const all_operators[];

typedef struct {
    const char *name;
    /* Which input each tensor that the operator reads is. The tensors that it writes are the outputs, in order. */
    uint8_t inputs[16];
    /* Which attribute each of its other parameters is. */
    const char *attributes[3];
    /* The only values that we honour of attributes that the operator has no parameter for, each as " name=value ". */
    const char *fixed;
} Bridge;

#define LSTM " forget_bias=0 num_proj=0 time_major=1 use_peephole=0 cell_clip=-1 activation=tanh "
#define GRU " gate_order=rzh reset_after=1 direction=UNIDIRECTIONAL num_proj=0 time_major=1 cell_clip=-1 "

static const Bridge bridges[] = {
    {"Cast", {0}, {"dst_type"}, ""},
    {"CdistGrad", {0, 1, 2, 3}, {"p"}, ""},
    {"DynamicGRUV2", {0, 1, 2, 3, 4, 6}, {NULL}, GRU "activation=tanh keep_prob=1 cell_depth=1 "},
    {"DynamicGRUV2Grad", {0, 1, 2, 4, 5, 6, 7, 8, 9, 10, 11}, {NULL}, GRU},
    {"DynamicRNN", {0, 1, 2, 3, 4, 5}, {"direction"}, LSTM "gate_order=ifjo keep_prob=1 cell_depth=1 "},
    {"DynamicRNNGrad", {0, 1, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16}, {"direction"}, LSTM "gate_order=ifjo "},
    {"DynamicRNNV2", {0, 1, 2, 3, 5, 6}, {NULL}, LSTM "gate_order=ifco direction=UNIDIRECTIONAL keep_prob=1 "},
    {"DynamicRNNV2Grad", {0, 1, 2, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}, {NULL}, LSTM "gate_order=ifjo "},
    {"LpNormReduceV2", {0}, {"p", "axes", "keepdim"}, " epsilon=0 "},
    {"LpNormUpdateV2", {0}, {"p"}, " epsilon=0 "},
};

typedef struct {
    int dtype, format;
    /* That of its memory, which may be a private one. */
    int storage_format;
    size_t rank;
    int64_t shape[MAX_RANK];
} Description;

typedef struct {
    void *address;
} DataBuffer;

typedef struct Attribute {
    struct Attribute *next;
    char *name;
    Kind kind;
    /* It owns a string's characters, and a list's descriptor. */
    Argument value;
} Attribute;

typedef struct {
    /* The latest is first, so that it hides any earlier one of its name. */
    Attribute *first;
} Attributes;

typedef struct {
    int count;
    const Description *const *descriptions;
    const DataBuffer *const *buffers;
} Operands;

/* A call in the catalog's terms. It owns its tensors' descriptors. */
typedef struct {
    const Operator *op;
    Argument arguments[MAX_PARAMETERS];
} Translation;

static int refuse(const char *name) {
    char shown[81] = "";
    for (size_t i = 0; name && name[i] && i + 1 < sizeof shown; i++)
        shown[i] = isascii(name[i]) && isgraph(name[i]) ? name[i] : '?';
    return fail(REASON_FEATURE_UNSUPPORTED,
                "npuemu cannot run %s, which came through aclop; PyTorch uses that where npuemu lacks the aclnn operator, "
                "with jit_compile=True, or for a private format", shown);
}

static const Bridge *find_bridge(const char *name) {
    for (size_t i = 0; name && i < COUNT_OF(bridges); i++)
        if (!strcmp(bridges[i].name, name)) return &bridges[i];
    return NULL;
}

static const Operator *find_operator(const char *name) {
    const Operator *const *op = all_operators;
    while (*op && strcmp((*op)->name, name)) op++;
    return *op;
}

static int take_tensor(const Operator *op, const Parameter *parameter, const Operands *operands, int place,
                       Argument *argument) {
    bool is_listed = place < operands->count && operands->descriptions && operands->buffers;
    const Description *description = is_listed ? operands->descriptions[place] : NULL;
    bool is_absent = !description || !operands->buffers[place] || description->dtype == ACL_DT_UNDEFINED;
    /* torch_npu also leaves a tensor out by giving one of rank 0 that it has never written. */
    if (parameter->flags & OPTIONAL && (is_absent || !description->rank)) return 0;
    if (is_absent)
        return fail(REASON_ARGUMENT_MISSING, "%s: %s is missing, and is required", op->name, parameter->name);
    void *address = operands->buffers[place]->address;
    /* A number on the host comes this way only from a call that is compiled, or that aclnn lacks. */
    if (address && !is_on_device(address)) return refuse(op->name);
    Thread caller = this_thread;
    argument->pointer = aclCreateTensor(description->shape, description->rank, description->dtype, NULL, 0,
                                        description->storage_format, NULL, 0, address);
    this_thread = caller;
    return 0;
}

static const Attribute *find_attribute(const Attributes *attributes, const char *name) {
    const Attribute *found = attributes ? attributes->first : NULL;
    while (found && strcmp(found->name, name)) found = found->next;
    return found;
}

static int take_attribute(const Operator *op, const Parameter *parameter, const Attributes *attributes,
                          const char *name, Argument *argument) {
    Kind kind = parameter->kind == KIND_DTYPE ? KIND_INT : parameter->kind;
    const Attribute *found = find_attribute(attributes, name);
    if (!found || found->kind != kind)
        return fail(REASON_ARGUMENT_MISSING, "%s: the attribute %s is missing, or is of another kind", op->name, name);
    *argument = found->value;
    return 0;
}

static int check_fixed(const Bridge *bridge, const Attribute *attribute) {
    char key[64], value[64];
    snprintf(key, sizeof key, " %s=", attribute->name);
    const char *allowed = strstr(bridge->fixed, key);
    if (!allowed) return 0;
    allowed += strlen(key);
    int length = (int)strcspn(allowed, " ");
    if (attribute->kind == KIND_STRING) snprintf(value, sizeof value, "%s", (const char *)attribute->value.pointer);
    else if (attribute->kind == KIND_FLOAT) snprintf(value, sizeof value, "%.9g", attribute->value.real);
    else snprintf(value, sizeof value, "%lld", (long long)attribute->value.integer);
    if (!strncmp(value, allowed, (size_t)length) && !value[length]) return 0;
    return fail(REASON_FEATURE_UNSUPPORTED, "%s: the attribute %s has a value that npuemu cannot honour; allowed: %.*s",
                bridge->name, attribute->name, length, allowed);
}

static int translate(const Bridge *bridge, const Operands *inputs, const Operands *outputs,
                     const Attributes *attributes, Translation *call) {
    const Operator *op = call->op;
    for (const Attribute *each = attributes ? attributes->first : NULL; each; each = each->next)
        if (each == find_attribute(attributes, each->name)) TRY(check_fixed(bridge, each));
    int input = 0, output = 0, attribute = 0;
    for (size_t i = 0; i < op->count; i++) {
        const Parameter *parameter = &op->parameters[i];
        Argument *argument = &call->arguments[i];
        if (parameter->kind != KIND_TENSOR)
            TRY(take_attribute(op, parameter, attributes, bridge->attributes[attribute++], argument));
        else if (parameter->flags & WRITES)
            TRY(take_tensor(op, parameter, outputs, output++, argument));
        else
            TRY(take_tensor(op, parameter, inputs, bridge->inputs[input++], argument));
    }
    return 0;
}

static void destroy_tensors(Translation *call) {
    for (size_t i = 0; i < call->op->count; i++)
        if (call->op->parameters[i].kind == KIND_TENSOR) aclDestroyTensor(call->arguments[i].pointer);
}

/* The caller gives no workspace. Ours can be freed at once, since queued work keeps its memory. */
static int launch(const Operator *op, uint64_t workspace_size, aclOpExecutor *executor, void *stream) {
    if (!workspace_size) return phase_two(op, NULL, 0, executor, stream);
    Remote remote;
    Answer workspace = {0};
    TRY(stream_of(stream, &remote));
    TRY(ASK(&workspace, "malloc", (uint64_t)remote.device, workspace_size));
    int status = phase_two(op, (void *)(uintptr_t)workspace.words[0], workspace_size, executor, stream);
    int freeing = ASK(NULL, "free_workspace", WORDS(remote), workspace.words[0]);
    return status ? status : freeing;
}

static int execute(const char *name, const Operands *inputs, const Operands *outputs, const Attributes *attributes,
                   void *stream) {
    const Bridge *bridge = find_bridge(name);
    const Operator *op = bridge ? find_operator(name) : NULL;
    if (!op) return refuse(name);
    __attribute__((cleanup(destroy_tensors))) Translation call = {.op = op};
    TRY(translate(bridge, inputs, outputs, attributes, &call));
    uint64_t workspace_size;
    aclOpExecutor *executor;
    TRY(phase_one(op, call.arguments, &workspace_size, &executor));
    /* So that it is ours to destroy whether or not the launch succeeds. */
    Thread caller = this_thread;
    TRY(aclSetAclOpExecutorRepeatable(executor));
    this_thread = caller;
    int status = launch(op, workspace_size, executor, stream);
    aclDestroyAclOpExecutor(executor);
    return status;
}

#define EXECUTES(function)                                                                                          \
    EXPORT aclError function(const char *name, int input_count, const Description *const *input_descriptions,       \
                             const DataBuffer *const *inputs, int output_count,                                     \
                             const Description *const *output_descriptions, const DataBuffer *const *outputs,       \
                             const Attributes *attributes, int engine, int compilation, const char *path,           \
                             void *stream) {                                                                        \
        ENTER();                                                                                                    \
        return execute(name, &(Operands){input_count, input_descriptions, inputs},                                  \
                       &(Operands){output_count, output_descriptions, outputs}, attributes, stream);                \
    }

EXECUTES(aclopCompileAndExecute)
EXECUTES(aclopCompileAndExecuteV2)

EXPORT Description *aclCreateTensorDesc(int dtype, int rank, const int64_t *shape, int format) {
    if (rank < 0 || rank > MAX_RANK || (rank && !shape)) return NULL;
    Description *description = allocate(sizeof *description);
    *description = (Description){.dtype = dtype, .format = format, .storage_format = format, .rank = (size_t)rank};
    for (int axis = 0; axis < rank; axis++) description->shape[axis] = shape[axis];
    return description;
}

EXPORT aclError aclSetTensorFormat(Description *description, int format) {
    ENTER();
    TRY(check_host_pointer("description", description));
    description->storage_format = format;
    return 0;
}

EXPORT void aclDestroyTensorDesc(Description *description) {
    free(description);
}

EXPORT int aclGetTensorDescType(const Description *description) {
    return description ? description->dtype : ACL_DT_UNDEFINED;
}

EXPORT int aclGetTensorDescFormat(const Description *description) {
    return description ? description->format : ACL_FORMAT_UNDEFINED;
}

EXPORT size_t aclGetTensorDescNumDims(const Description *description) {
    return description ? description->rank : 0;
}

EXPORT aclError aclGetTensorDescDimV2(const Description *description, size_t axis, int64_t *length) {
    ENTER();
    TRY(check_host_pointer("length", length));
    if (!description || axis >= description->rank) return fail(REASON_REQUEST_INVALID, "there is no axis %zu", axis);
    *length = description->shape[axis];
    return 0;
}

EXPORT DataBuffer *aclCreateDataBuffer(void *address, size_t size) {
    DataBuffer *buffer = allocate(sizeof *buffer);
    buffer->address = address;
    return buffer;
}

EXPORT aclError aclDestroyDataBuffer(DataBuffer *buffer) {
    free(buffer);
    return 0;
}

EXPORT Attributes *aclopCreateAttr(void) {
    return allocate(sizeof(Attributes));
}

EXPORT void aclopDestroyAttr(Attributes *attributes) {
    for (Attribute *each = attributes ? attributes->first : NULL, *next; each; each = next) {
        next = each->next;
        if (each->kind == KIND_STRING) free((void *)each->value.pointer);
        if (each->kind == KIND_INT_ARRAY) aclDestroyIntArray(each->value.pointer);
        free(each->name);
        free(each);
    }
    free(attributes);
}

static char *copy_of(const char *text) {
    return strcpy(allocate(strlen(text) + 1), text);
}

static int set_attribute(Attributes *attributes, const char *name, Kind kind, Argument value) {
    TRY(check_host_pointer("attributes", attributes));
    TRY(check_host_pointer("name", name));
    Attribute *attribute = allocate(sizeof *attribute);
    *attribute = (Attribute){attributes->first, copy_of(name), kind, value};
    attributes->first = attribute;
    return 0;
}

#define SETS(Name, Value, kind, member)                                                         \
    EXPORT aclError aclopSetAttr##Name(Attributes *attributes, const char *name, Value value) { \
        ENTER();                                                                                \
        return set_attribute(attributes, name, kind, (Argument){.member = value});              \
    }

SETS(Bool, uint8_t, KIND_BOOL, integer)
SETS(DataType, int, KIND_INT, integer)
SETS(Float, float, KIND_FLOAT, real)
SETS(Int, int64_t, KIND_INT, integer)

EXPORT aclError aclopSetAttrString(Attributes *attributes, const char *name, const char *value) {
    ENTER();
    TRY(check_host_pointer("value", value));
    TRY(set_attribute(attributes, name, KIND_STRING, (Argument){NULL}));
    attributes->first->value.pointer = copy_of(value);
    return 0;
}

EXPORT aclError aclopSetAttrListInt(Attributes *attributes, const char *name, int count, const int64_t *values) {
    ENTER();
    TRY(set_attribute(attributes, name, KIND_INT_ARRAY, (Argument){NULL}));
    attributes->first->value.pointer = aclCreateIntArray(values, (uint64_t)count);
    return attributes->first->value.pointer ? 0 : aclrtPeekAtLastError(0);
}

/* No operator that is bridged depends on what the rest are given. */

#define ACCEPTS(function) EXPORT aclError function(void) { return 0; }

ACCEPTS(aclSetCompileopt)
ACCEPTS(aclSetTensorDescName)
ACCEPTS(aclSetTensorPlaceMent)
ACCEPTS(aclSetTensorShape)
ACCEPTS(aclopSetAttrListBool)
ACCEPTS(aclopSetAttrListFloat)
ACCEPTS(aclopSetAttrListListInt)
