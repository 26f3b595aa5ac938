/* Calls that must exist for programs to load, and that npuemu cannot honour.
 *
 * torch_npu takes 207000 for a warning and carries on. So these give a code that stops it.
 */
#include "library.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"

#define REFUSE(function, feature, ...)                                                \
    EXPORT aclError function(__VA_ARGS__) {                                           \
        ENTER();                                                                      \
        return fail(REASON_FEATURE_UNSUPPORTED, "npuemu does not support " feature);  \
    }

/* These are in no header of ours, and their arguments are never read. */
REFUSE(aclmdlInitDump, "dumps", void)
REFUSE(aclmdlSetDump, "dumps", void)
REFUSE(aclmdlFinalizeDump, "dumps", void)
REFUSE(aclrtBinaryGetFunction, "custom kernels", void)
REFUSE(aclrtBinaryLoadFromData, "custom kernels", void)
REFUSE(aclrtGetFunctionAddr, "custom kernels", void)
REFUSE(rtDevBinaryRegister, "custom kernels", void)
REFUSE(rtFunctionRegister, "custom kernels", void)
REFUSE(rtGetC2cCtrlAddr, "custom kernels", void)
REFUSE(rtKernelLaunch, "custom kernels", void)
REFUSE(aclrtProcessReport, "callbacks", void)
REFUSE(aclrtDeviceGetBareTgid, "sharing memory between processes", void)
REFUSE(aclrtMemExportToShareableHandle, "sharing memory between processes", void)
REFUSE(aclrtMemImportFromShareableHandle, "sharing memory between processes", void)
REFUSE(aclrtMemSetPidToShareableHandle, "sharing memory between processes", void)
REFUSE(MsprofRegisterCallback, "profiling", void)
REFUSE(MsprofReportAdditionalInfo, "profiling", void)
REFUSE(MsprofReportApi, "profiling", void)
REFUSE(MsprofReportCompactInfo, "profiling", void)

/* These have no status to give. They only feed the profiler's reports, and a log that npuemu does not keep. */
EXPORT uint64_t MsprofGetHashId(void) {
    return 0;
}

EXPORT uint64_t MsprofSysCycleTime(void) {
    return 0;
}

EXPORT void aclAppLog(int level, ...) {}
