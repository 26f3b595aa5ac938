/* npuemu's descriptors and executors. */
#ifndef NPUEMU_ACLNN_ACL_META_H
#define NPUEMU_ACLNN_ACL_META_H

#include <stdbool.h>
#include "../acl/acl_base.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef int32_t aclnnStatus;

#ifdef __cplusplus
const aclnnStatus OK = 0; /* not a macro, which would break every other use of so short a name */
#else
enum { OK = 0 };
#endif

typedef struct aclOpExecutor aclOpExecutor;
typedef struct aclTensor aclTensor;
typedef struct aclScalar aclScalar;
typedef struct aclIntArray aclIntArray;
typedef struct aclFloatArray aclFloatArray;
typedef struct aclBoolArray aclBoolArray;
typedef struct aclTensorList aclTensorList;
typedef struct aclScalarList aclScalarList;

/* Each copies what it is given, and gives null if it fails. Strides and offsets count elements. */
aclTensor *aclCreateTensor(const int64_t *shape, uint64_t rank, aclDataType type, const int64_t *strides,
                           int64_t offset, aclFormat format, const int64_t *storageShape, uint64_t storageRank,
                           void *address);
aclScalar *aclCreateScalar(void *value, aclDataType type);
aclIntArray *aclCreateIntArray(const int64_t *values, uint64_t count);
aclFloatArray *aclCreateFloatArray(const float *values, uint64_t count);
aclBoolArray *aclCreateBoolArray(const bool *values, uint64_t count);
aclTensorList *aclCreateTensorList(const aclTensor *const *members, uint64_t count);
aclScalarList *aclCreateScalarList(const aclScalar *const *members, uint64_t count);

/* A list's members are destroyed with it. */
aclnnStatus aclDestroyTensor(const aclTensor *tensor);
aclnnStatus aclDestroyScalar(const aclScalar *scalar);
aclnnStatus aclDestroyIntArray(const aclIntArray *array);
aclnnStatus aclDestroyFloatArray(const aclFloatArray *array);
aclnnStatus aclDestroyBoolArray(const aclBoolArray *array);
aclnnStatus aclDestroyTensorList(const aclTensorList *list);
aclnnStatus aclDestroyScalarList(const aclScalarList *list);

/* The caller frees the arrays of these three: with delete[] in C++, and with free in C. */
aclnnStatus aclGetViewShape(const aclTensor *tensor, int64_t **shape, uint64_t *rank);
aclnnStatus aclGetStorageShape(const aclTensor *tensor, int64_t **shape, uint64_t *rank);
aclnnStatus aclGetViewStrides(const aclTensor *tensor, int64_t **strides, uint64_t *rank);

aclnnStatus aclGetViewOffset(const aclTensor *tensor, int64_t *offset);
aclnnStatus aclGetFormat(const aclTensor *tensor, aclFormat *format);
aclnnStatus aclGetDataType(const aclTensor *tensor, aclDataType *type);
aclnnStatus aclGetRawTensorAddr(const aclTensor *tensor, void **address);
aclnnStatus aclSetRawTensorAddr(aclTensor *tensor, void *address);
aclnnStatus aclInitTensor(aclTensor *tensor,
                          const int64_t *shape, uint64_t rank, aclDataType type, const int64_t *strides,
                          int64_t offset, aclFormat format, const int64_t *storageShape, uint64_t storageRank,
                          void *address);
aclnnStatus aclGetIntArraySize(const aclIntArray *array, uint64_t *count);
aclnnStatus aclGetFloatArraySize(const aclFloatArray *array, uint64_t *count);
aclnnStatus aclGetBoolArraySize(const aclBoolArray *array, uint64_t *count);
aclnnStatus aclGetTensorListSize(const aclTensorList *list, uint64_t *count);
aclnnStatus aclGetScalarListSize(const aclScalarList *list, uint64_t *count);

/* A launch uses its executor up, unless that was made repeatable. */
aclnnStatus aclSetAclOpExecutorRepeatable(aclOpExecutor *executor);
aclnnStatus aclDestroyAclOpExecutor(aclOpExecutor *executor);

/* For a repeatable executor. `index` counts its tensors and lists: all of them, the inputs, or the outputs. */
aclnnStatus aclSetTensorAddr(aclOpExecutor *executor, size_t index, aclTensor *tensor, void *address);
aclnnStatus aclSetDynamicTensorAddr(aclOpExecutor *executor, size_t index, size_t member,
                                    aclTensorList *list, void *address);
aclnnStatus aclSetInputTensorAddr(aclOpExecutor *executor, size_t index, aclTensor *tensor, void *address);
aclnnStatus aclSetDynamicInputTensorAddr(aclOpExecutor *executor, size_t index, size_t member,
                                         aclTensorList *list, void *address);
aclnnStatus aclSetOutputTensorAddr(aclOpExecutor *executor, size_t index, aclTensor *tensor, void *address);
aclnnStatus aclSetDynamicOutputTensorAddr(aclOpExecutor *executor, size_t index, size_t member,
                                          aclTensorList *list, void *address);
aclnnStatus AclSetTensorAddr(aclOpExecutor *executor, size_t index, aclTensor *tensor, void *address);
aclnnStatus AclSetDynamicTensorAddr(aclOpExecutor *executor, size_t index, size_t member,
                                    aclTensorList *list, void *address);
aclnnStatus AclSetInputTensorAddr(aclOpExecutor *executor, size_t index, aclTensor *tensor, void *address);
aclnnStatus AclSetDynamicInputTensorAddr(aclOpExecutor *executor, size_t index, size_t member,
                                         aclTensorList *list, void *address);
aclnnStatus AclSetOutputTensorAddr(aclOpExecutor *executor, size_t index, aclTensor *tensor, void *address);
aclnnStatus AclSetDynamicOutputTensorAddr(aclOpExecutor *executor, size_t index, size_t member,
                                          aclTensorList *list, void *address);

#ifdef __cplusplus
}
#endif

#endif
