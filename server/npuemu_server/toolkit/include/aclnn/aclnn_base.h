/* What every operator's header needs. */
#ifndef NPUEMU_ACLNN_ACLNN_BASE_H
#define NPUEMU_ACLNN_ACLNN_BASE_H

#include "acl_meta.h"
#include "opdev/op_errno.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Neither is needed. */
aclnnStatus aclnnInit(const char *configuration);
aclnnStatus aclnnFinalize(void);

#ifdef __cplusplus
}
#endif

#endif
