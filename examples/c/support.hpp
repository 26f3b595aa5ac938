// What the C++ examples share: checked calls, and tensors that own their memory.
#pragma once

#include <functional>
#include <numeric>
#include <stdexcept>
#include <vector>

#include "acl/acl.h"
#include "aclnn/aclnn_base.h"

inline void check(int status) {
    if (status != ACL_SUCCESS) throw std::runtime_error(aclGetRecentErrMsg());
}

struct Memory {
    void *address = nullptr;

    explicit Memory(size_t size) {
        if (size) check(aclrtMalloc(&address, size, ACL_MEM_MALLOC_HUGE_FIRST));
    }
    Memory(const Memory &) = delete;
    ~Memory() {
        if (address) aclrtFree(address);
    }
};

template <typename Element, aclDataType type>
class Tensor {
  public:
    // With no values, its contents are left undefined.
    explicit Tensor(std::vector<int64_t> shape, const std::vector<Element> &values = {})
        : memory_(sizeof(Element) * count(shape.data(), shape.size())) {
        size_t size = sizeof(Element) * values.size();
        check(aclrtMemcpy(memory_.address, size, values.data(), size, ACL_MEMCPY_HOST_TO_DEVICE));
        std::vector<int64_t> strides(shape.size(), 1);
        for (size_t axis = shape.size(); axis-- > 1;) strides[axis - 1] = strides[axis] * shape[axis];
        handle_ = aclCreateTensor(shape.data(), shape.size(), type, strides.data(), 0, ACL_FORMAT_ND, shape.data(),
                                  shape.size(), memory_.address);
    }
    ~Tensor() { aclDestroyTensor(handle_); }

    operator aclTensor *() const { return handle_; }

    std::vector<Element> read() const {
        int64_t *shape;
        uint64_t rank;
        check(aclGetViewShape(handle_, &shape, &rank));
        std::vector<Element> values(count(shape, rank));
        delete[] shape;
        size_t size = sizeof(Element) * values.size();
        check(aclrtMemcpy(values.data(), size, memory_.address, size, ACL_MEMCPY_DEVICE_TO_HOST));
        return values;
    }

  private:
    static int64_t count(const int64_t *shape, size_t rank) {
        return std::accumulate(shape, shape + rank, int64_t{1}, std::multiplies<int64_t>());
    }

    Memory memory_;
    aclTensor *handle_;
};

using Floats = Tensor<float, ACL_FLOAT>;
using Integers = Tensor<int64_t, ACL_INT64>;
