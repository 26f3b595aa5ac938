/* Addresses and memory, taken apart. */
#include "library.h"

#define MAX_ALIGNMENT ((size_t)2 << 20)

/* Programs probe with this, and do without if an older server has none. */
static int granularity_of(int32_t index, uint64_t *granularity) {
    Device device;
    Answer answer = {0};
    TRY(open_device(index, &device));
    TRY(ASK(&answer, "granularity", (uint64_t)index));
    *granularity = answer.words[0];
    return *granularity ? 0 : fail_probe(REASON_NOT_SUPPORTED, "the server has no virtual memory");
}

static int check_properties(const aclrtPhysicalMemProp *properties) {
    TRY(check_host_pointer("properties", properties));
    if (properties->location.type == ACL_MEM_LOCATION_TYPE_DEVICE) return 0;
    return fail(REASON_FEATURE_UNSUPPORTED, "the location's type is %d; allowed: ACL_MEM_LOCATION_TYPE_DEVICE",
                properties->location.type);
}

aclError aclrtMemGetAllocationGranularity(aclrtPhysicalMemProp *properties, aclrtMemGranularityOptions option,
                                          size_t *size) {
    (void)option;
    ENTER();
    uint64_t granularity;
    TRY(check_properties(properties));
    TRY(check_host_pointer("granularity", size));
    TRY(granularity_of((int32_t)properties->location.id, &granularity));
    *size = granularity;
    return 0;
}

aclError aclrtReserveMemAddress(void **address, size_t size, size_t alignment, void *wanted, uint64_t flags) {
    (void)flags;
    ENTER();
    Remote context;
    uint64_t granularity;
    Answer answer = {0};
    TRY(check_host_pointer("address", address));
    if (wanted) return fail(REASON_FEATURE_UNSUPPORTED, "an address is asked for; allowed: null");
    if (alignment && MAX_ALIGNMENT % alignment)
        return fail(REASON_REQUEST_INVALID, "alignment is %zu; allowed: 0, or a power of 2 up to 2 MiB", alignment);
    TRY(current_context(&context));
    TRY(granularity_of(context.device, &granularity));
    TRY(ASK(&answer, "reserve_addresses", (uint64_t)context.device, size));
    *address = note_address(context.device, answer.words[0]);
    return 0;
}

static int ask_about(const char *function, const void *address) {
    int device;
    if (!address) return refuse_null("address");
    TRY(device_holding(address, &device));
    return ASK(NULL, function, (uint64_t)device, (uintptr_t)address);
}

aclError aclrtReleaseMemAddress(void *address) {
    ENTER();
    return ask_about("release_addresses", address);
}

aclError aclrtMallocPhysical(aclrtDrvMemHandle *handle, size_t size, const aclrtPhysicalMemProp *properties,
                             uint64_t flags) {
    (void)flags;
    ENTER();
    uint64_t granularity;
    Answer answer = {0};
    TRY(check_host_pointer("handle", handle));
    TRY(check_properties(properties));
    int32_t device = (int32_t)properties->location.id;
    TRY(granularity_of(device, &granularity));
    TRY(ASK(&answer, "create_block", (uint64_t)device, size));
    *handle = add_remote(BLOCK, (Remote){.device = device, .number = answer.words[0], .size = size});
    return 0;
}

aclError aclrtFreePhysical(aclrtDrvMemHandle handle) {
    ENTER();
    Remote block;
    TRY(take_remote(BLOCK, handle, &block));
    return ASK(NULL, "destroy_block", WORDS(block));
}

aclError aclrtMapMem(void *address, size_t size, size_t offset, aclrtDrvMemHandle handle, uint64_t flags) {
    (void)flags;
    ENTER();
    Remote block;
    int device;
    if (!address) return refuse_null("address");
    TRY(get_remote(BLOCK, handle, NULL, &block));
    if (offset || size != block.size)
        return fail(REASON_REQUEST_INVALID, "size is %zu, and offset %zu; allowed: the whole of the handle's %zu bytes",
                    size, offset, (size_t)block.size);
    TRY(device_holding(address, &device));
    if (device != block.device) return refuse_two_devices("the address and the handle");
    return ASK(NULL, "map_block", WORDS(block), (uintptr_t)address);
}

aclError aclrtUnmapMem(void *address) {
    ENTER();
    return ask_about("unmap_block", address);
}
