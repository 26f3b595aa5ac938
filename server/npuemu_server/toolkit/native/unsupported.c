/* Calls that must exist for programs to load, and that npuemu cannot honour.
 *
 * torch_npu takes 207000 for a warning and carries on. So only what programs probe for, and can do without, gives
 * that. The rest give a code that stops them.
 */
#include "library.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"

#define PROBE(function, ...)                                                          \
    aclError function(__VA_ARGS__) {                                                  \
        ENTER();                                                                      \
        return fail_probe(REASON_NOT_SUPPORTED, "npuemu does not support this call"); \
    }

PROBE(aclrtDeviceEnablePeerAccess, int32_t peer, uint32_t flags)
PROBE(aclrtMemGetAllocationGranularity, aclrtPhysicalMemProp *properties, aclrtMemGranularityOptions option, size_t *size)
PROBE(aclrtReserveMemAddress, void **address, size_t size, size_t alignment, void *wanted, uint64_t flags)

#define REFUSE(function, feature, ...)                                                \
    EXPORT aclError function(__VA_ARGS__) {                                           \
        ENTER();                                                                      \
        return fail(REASON_FEATURE_UNSUPPORTED, "npuemu does not support " feature);  \
    }

REFUSE(aclrtReleaseMemAddress, "virtual memory", void *address)
REFUSE(aclrtMallocPhysical, "virtual memory", aclrtDrvMemHandle *handle, size_t size, const aclrtPhysicalMemProp *p, uint64_t flags)
REFUSE(aclrtFreePhysical, "virtual memory", aclrtDrvMemHandle handle)
REFUSE(aclrtMapMem, "virtual memory", void *address, size_t size, size_t offset, aclrtDrvMemHandle handle, uint64_t flags)
REFUSE(aclrtUnmapMem, "virtual memory", void *address)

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
