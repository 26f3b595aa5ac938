/* The older interface, which compiles an operator by name. torch_npu falls back to it where an aclnn one is missing.
 *
 * A call can be described, so that it gets as far as the launch, which then fails and names the operator.
 */
#include "library.h"

#include <ctype.h>
#include <stdlib.h>

#pragma GCC diagnostic ignored "-Wunused-parameter"

#define MAX_RANK 32

typedef struct {
    int dtype, format;
    size_t rank;
    int64_t shape[MAX_RANK];
} Description;

static int refuse(const char *name) {
    char shown[81] = "";
    for (size_t i = 0; name && name[i] && i + 1 < sizeof shown; i++)
        shown[i] = isascii(name[i]) && isgraph(name[i]) ? name[i] : '?';
    return fail(REASON_FEATURE_UNSUPPORTED,
                "npuemu cannot run %s, which came through aclop; PyTorch uses that where npuemu lacks the aclnn operator, "
                "with jit_compile=True, or for a private format", shown);
}

EXPORT aclError aclopCompileAndExecute(const char *name, ...) {
    ENTER();
    return refuse(name);
}

EXPORT aclError aclopCompileAndExecuteV2(const char *name, ...) {
    ENTER();
    return refuse(name);
}

EXPORT Description *aclCreateTensorDesc(int dtype, int rank, const int64_t *shape, int format) {
    if (rank < 0 || rank > MAX_RANK || (rank && !shape)) return NULL;
    Description *description = allocate(sizeof *description);
    *description = (Description){.dtype = dtype, .format = format, .rank = (size_t)rank};
    for (int axis = 0; axis < rank; axis++) description->shape[axis] = shape[axis];
    return description;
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

/* Nothing ever reads what the rest are given, since no launch succeeds. */

static char placeholder;

#define MAKES(function) EXPORT void *function(void) { return &placeholder; }
#define ACCEPTS(function) EXPORT aclError function(void) { return 0; }

MAKES(aclCreateDataBuffer)
MAKES(aclopCreateAttr)
ACCEPTS(aclDestroyDataBuffer)
ACCEPTS(aclopDestroyAttr)
ACCEPTS(aclSetCompileopt)
ACCEPTS(aclSetTensorDescName)
ACCEPTS(aclSetTensorFormat)
ACCEPTS(aclSetTensorPlaceMent)
ACCEPTS(aclSetTensorShape)
ACCEPTS(aclopSetAttrBool)
ACCEPTS(aclopSetAttrDataType)
ACCEPTS(aclopSetAttrFloat)
ACCEPTS(aclopSetAttrInt)
ACCEPTS(aclopSetAttrListBool)
ACCEPTS(aclopSetAttrListFloat)
ACCEPTS(aclopSetAttrListInt)
ACCEPTS(aclopSetAttrListListInt)
ACCEPTS(aclopSetAttrString)
