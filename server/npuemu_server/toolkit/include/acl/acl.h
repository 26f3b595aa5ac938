/* npuemu's C interface to an emulated NPU. */
#ifndef NPUEMU_ACL_ACL_H
#define NPUEMU_ACL_ACL_H

#include "acl_mdl.h"
#include "acl_rt.h"

#ifdef __cplusplus
extern "C" {
#endif

aclError aclInit(const char *configuration);
aclError aclFinalize(void);
aclError aclrtGetVersion(int32_t *major, int32_t *minor, int32_t *patch);

/* Why this thread's last failed call failed. It is never null, and lasts until the thread's next failure. */
const char *aclGetRecentErrMsg(void);

#ifdef __cplusplus
}
#endif

#endif
