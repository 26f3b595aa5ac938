// Mistakes on the host's side. `npuemu exec --sanitize -- ./bugs NAME` makes one, and `./bugs NAME --fixed` does not.
#include <cstdio>
#include <cstring>
#include <map>
#include <string>

#include "aclnnop/aclnn_masked_select.h"
#include "aclnnop/aclnn_neg.h"
#include "support.hpp"

static bool fixed;
static aclrtStream stream;

static void synchronize() { check(aclrtSynchronizeStream(stream)); }

static float *pinned(size_t count) {
    void *address;
    check(aclrtMallocHost(&address, count * sizeof(float)));
    return static_cast<float *>(memset(address, 0, count * sizeof(float)));
}

static void upload(Memory &to, const float *from, size_t size) {
    check(aclrtMemcpyAsync(to.address, size, from, size, ACL_MEMCPY_HOST_TO_DEVICE, stream));
}

static void download(float *to, Memory &from, size_t size) {
    check(aclrtMemsetAsync(from.address, size, 0, size, stream));
    check(aclrtMemcpyAsync(to, size, from.address, size, ACL_MEMCPY_DEVICE_TO_HOST, stream));
}

static aclTensor *describe(void *address, int64_t length, int64_t storage) {
    return aclCreateTensor(&length, 1, ACL_FLOAT, nullptr, 0, ACL_FORMAT_ND, &storage, 1, address);
}

static void negate(aclTensor *x) {
    Floats out({4});
    uint64_t size;
    aclOpExecutor *executor;
    check(aclnnNegGetWorkspaceSize(x, out, &size, &executor));
    Memory workspace(size);
    check(aclnnNeg(workspace.address, size, executor, stream));
    aclrtSynchronizeStream(stream);
    check(aclDestroyTensor(x));
}

static void upload_source_changed() {
    Memory batch(16);
    float *staging = pinned(4);
    upload(batch, staging, 16);
    if (fixed) synchronize();
    staging[0] = 1;
    synchronize();
    check(aclrtFreeHost(staging));
}

static void upload_source_freed() {
    Memory batch(16);
    float *staging = pinned(4);
    upload(batch, staging, 16);
    if (fixed) synchronize();
    check(aclrtFreeHost(staging));
    synchronize();
}

static void download_read_early() {
    Memory result(4 << 20);
    float *host = pinned(1 << 20);
    download(host, result, 4 << 20);
    if (fixed) synchronize();
    printf("%g\n", host[1000]);
    synchronize();
    check(aclrtFreeHost(host));
}

static void download_freed_early() {
    Memory result(16);
    float *host = pinned(4);
    download(host, result, 16);
    if (fixed) synchronize();
    check(aclrtFreeHost(host));
    synchronize();
}

static void pinned_copy_overrun() {
    Memory batch(64);
    float *staging = pinned(fixed ? 16 : 4);
    aclrtMemcpy(batch.address, 64, staging, 64, ACL_MEMCPY_HOST_TO_DEVICE);
    check(aclrtFreeHost(staging));
}

static void pinned_write_overrun() {
    float *staging = pinned(4);
    staging[fixed ? 3 : 4] = 1;
    check(aclrtFreeHost(staging));
}

static void pinned_used_after_free() {
    float *staging = pinned(4);
    if (!fixed) check(aclrtFreeHost(staging));
    printf("%g\n", staging[0]);
    if (fixed) check(aclrtFreeHost(staging));
}

static void pinned_freed_twice() {
    float *staging = pinned(4);
    aclrtFreeHost(staging);
    if (!fixed) aclrtFreeHost(staging);
}

static void pinned_leaked() {
    float *staging = pinned(4);
    if (fixed) check(aclrtFreeHost(staging));
}

static void host_pointer() {
    float values[4] = {};
    Memory memory(16);
    upload(memory, values, 16);
    negate(describe(fixed ? memory.address : values, 4, 4));
}

static void view_past_its_storage() {
    Memory memory(16);
    check(aclrtMemset(memory.address, 16, 0, 16));
    negate(describe(memory.address, 4, fixed ? 4 : 2));
}

static void shape_read_early() {
    Floats x({3}, {1, 2, 3}), out({3});
    Tensor<uint8_t, ACL_BOOL> mask({3}, {1, 0, 1});
    uint64_t size, rank;
    aclOpExecutor *executor;
    check(aclnnMaskedSelectGetWorkspaceSize(x, mask, out, &size, &executor));
    Memory workspace(size);
    check(aclnnMaskedSelect(workspace.address, size, executor, stream));
    if (fixed) synchronize();
    int64_t *shape;
    check(aclGetViewShape(out, &shape, &rank));
    delete[] shape;
    synchronize();
}

static void descriptors_leaked() {
    for (int step = 0; step < 3; step++) {
        aclTensor *tensor = describe(nullptr, 0, 0);
        if (fixed) check(aclDestroyTensor(tensor));
    }
}

static void member_destroyed_twice() {
    aclTensor *member = describe(nullptr, 0, 0);
    aclDestroyTensorList(aclCreateTensorList(&member, 1));
    if (!fixed) aclDestroyTensor(member);
}

static void stream_of_another_device() {  // it needs --devices 2
    check(aclrtSetDevice(1));
    Memory memory(16);
    float values[4] = {};
    aclrtMemcpyAsync(memory.address, 16, values, 16, ACL_MEMCPY_HOST_TO_DEVICE, fixed ? nullptr : stream);
    check(aclrtSynchronizeDevice());
}

#define BUG(name) {#name, name}

int main(int count, char **arguments) {
    const std::map<std::string, void (*)()> bugs = {
        BUG(upload_source_changed), BUG(upload_source_freed), BUG(download_read_early), BUG(download_freed_early),
        BUG(pinned_copy_overrun), BUG(pinned_write_overrun), BUG(pinned_used_after_free), BUG(pinned_freed_twice),
        BUG(pinned_leaked), BUG(host_pointer), BUG(view_past_its_storage), BUG(shape_read_early),
        BUG(descriptors_leaked), BUG(member_destroyed_twice), BUG(stream_of_another_device),
    };
    if (count < 2 || !bugs.count(arguments[1])) {
        for (const auto &bug : bugs) puts(bug.first.c_str());
        return 2;
    }
    fixed = count > 2;
    check(aclInit(nullptr));
    check(aclrtSetDevice(0));
    check(aclrtCreateStream(&stream));
    bugs.at(arguments[1])();
    check(aclrtDestroyStream(stream));
    check(aclFinalize());
}
