/* What programs ask and set as they start: names, versions, capabilities and options. */
#include "library.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Frameworks choose their calls by this, and refuse a chip that they do not know. */
#define TOOLKIT_VERSION "8.5.0"
#define CUBE_CORES 20
#define VECTOR_CORES 40
#define L2_BYTES (192 << 20)
#define MAX_OPTIONS 16

static int64_t options[MAX_OPTIONS];

const char *aclrtGetSocName(void) {
    static const char *const chips[] = {CHIPS};
    const char *wanted = getenv("NPUEMU_CHIP");
    /* A name that is not known fails when a device is opened. */
    for (size_t i = 0; wanted && i < COUNT_OF(chips); i++)
        if (!strcasecmp(wanted, chips[i]) || !strcasecmp(wanted, chips[i] + strlen("Ascend"))) return chips[i];
    return DEFAULT_CHIP;
}

aclError aclrtGetVersion(int32_t *major, int32_t *minor, int32_t *patch) {
    ENTER();
    int32_t *parts[] = {major, minor, patch};
    for (size_t i = 0; i < COUNT_OF(parts); i++) TRY(check_host_pointer("a part", parts[i]));
    *major = 1;
    *minor = 4;
    *patch = 0;
    return 0;
}

aclError aclrtGetRunMode(aclrtRunMode *mode) {
    ENTER();
    TRY(check_host_pointer("mode", mode));
    *mode = ACL_HOST;
    return 0;
}

aclError aclrtSetDeviceSatMode(aclrtFloatOverflowMode mode) {
    ENTER();
    if (mode == ACL_RT_OVERFLOW_MODE_INFNAN) return 0;
    return fail(REASON_FEATURE_UNSUPPORTED, "mode is %d; allowed: ACL_RT_OVERFLOW_MODE_INFNAN", mode);
}

/* The rest are in no header of ours: frameworks look them up by name. */

static int give_version(char *text) {
    TRY(check_host_pointer("version", text));
    strcpy(text, TOOLKIT_VERSION);
    return 0;
}

EXPORT aclError aclsysGetCANNVersion(int package, void *version) {
    (void)package;
    ENTER();
    return give_version(version);
}

EXPORT aclError aclsysGetVersionStr(char *package, char *version) {
    (void)package;
    ENTER();
    return give_version(version);
}

EXPORT aclError aclGetDeviceCapability(uint32_t device, int what, int64_t *value) {
    static const int64_t capabilities[] = {CUBE_CORES, VECTOR_CORES, L2_BYTES};
    (void)device;
    ENTER();
    TRY(check_host_pointer("value", value));
    if (what < 0 || (size_t)what >= COUNT_OF(capabilities))
        return fail(REASON_REQUEST_INVALID, "the capability is %d; allowed: 0 to 2", what);
    *value = capabilities[what];
    return 0;
}

EXPORT aclError aclrtGetResInCurrentThread(int kind, uint32_t *count) {
    ENTER();
    TRY(check_host_pointer("value", count));
    *count = kind ? VECTOR_CORES : CUBE_CORES;
    return 0;
}

static int check_option(int option) {
    if (option >= 0 && option < MAX_OPTIONS) return 0;
    return fail(REASON_REQUEST_INVALID, "the option is %d; allowed: 0 to %d", option, MAX_OPTIONS - 1);
}

/* These ask for repeatable results, which every kernel gives anyway. */
static int set_option(int option, int64_t value) {
    TRY(check_option(option));
    LOCKED();
    options[option] = value;
    return 0;
}

EXPORT aclError aclrtSetSysParamOpt(int option, int64_t value) {
    ENTER();
    return set_option(option, value);
}

EXPORT aclError aclrtCtxSetSysParamOpt(int option, int64_t value) {
    ENTER();
    return set_option(option, value);
}

/* So does this, of collectives. Without it torch_npu warns on every thread. */
EXPORT int HcclSetConfig(int option, int32_t value) {
    (void)option, (void)value;
    return 0;
}

EXPORT aclError aclrtGetSysParamOpt(int option, int64_t *value) {
    ENTER();
    TRY(check_option(option));
    TRY(check_host_pointer("value", value));
    LOCKED();
    *value = options[option];
    return 0;
}

/* A limit on hardware's time says nothing of ours, so no kernel is ever stopped for it. */
EXPORT aclError aclrtSetOpExecuteTimeOut(uint32_t seconds) {
    (void)seconds;
    ENTER();
    return 0;
}

/* Nor is any wait for an event. One for a rank has HCCL_EXEC_TIMEOUT. */
EXPORT aclError aclrtSetOpWaitTimeout(uint32_t seconds) {
    (void)seconds;
    ENTER();
    return 0;
}

/* Our descriptors need no arena. */
EXPORT int InitHugeMemThreadLocal(void *unused, bool flag) {
    (void)unused, (void)flag;
    return 0;
}

EXPORT void UnInitHugeMemThreadLocal(void *unused, bool flag) {
    (void)unused, (void)flag;
}

EXPORT void ReleaseHugeMem(void *unused, bool flag) {
    (void)unused, (void)flag;
}
