// Six operators, in C++. CMakeLists.txt builds it.
#include <iostream>

#include "aclnnop/aclnn_argmax.h"
#include "aclnnop/aclnn_frac.h"
#include "aclnnop/aclnn_masked_select.h"
#include "aclnnop/aclnn_replication_pad1d.h"
#include "aclnnop/aclnn_take.h"
#include "support.hpp"

template <typename Plan, typename Launch, typename... Arguments>
void run(Plan plan, Launch launch, const Arguments &...arguments) {
    uint64_t size;
    aclOpExecutor *executor;
    check(plan(arguments..., &size, &executor));
    Memory workspace(size);
    check(launch(workspace.address, size, executor, nullptr));
    check(aclrtSynchronizeStream(nullptr));
}

template <typename AnyTensor>
void print(const char *label, const AnyTensor &tensor) {
    std::cout << label << ":";
    for (auto value : tensor.read()) std::cout << " " << value;
    std::cout << "\n";
}

int main() try {
    check(aclInit(nullptr));
    check(aclrtSetDevice(0));
    Floats x({2, 2}, {1.5, -2.25, 3, 4}), taken({2}), selected({4}), padded({2, 3}), fractions({2, 2});
    Integers index({2}, {3, 0}), positions({2});
    Tensor<uint8_t, ACL_BOOL> mask({2}, {1, 0});
    const int64_t sides[] = {1, 0};
    aclIntArray *padding = aclCreateIntArray(sides, 2);

    run(aclnnTakeGetWorkspaceSize, aclnnTake, x, index, taken);
    print("take", taken);
    run(aclnnMaskedSelectGetWorkspaceSize, aclnnMaskedSelect, x, mask, selected);
    print("masked_select", selected);
    run(aclnnArgMaxGetWorkspaceSize, aclnnArgMax, x, 1, false, positions);
    print("argmax", positions);
    run(aclnnReplicationPad1dGetWorkspaceSize, aclnnReplicationPad1d, x, padding, padded);
    print("replication_pad1d", padded);
    run(aclnnFracGetWorkspaceSize, aclnnFrac, x, fractions);
    print("frac", fractions);
    run(aclnnInplaceFracGetWorkspaceSize, aclnnInplaceFrac, x);
    print("inplace_frac", x);
    check(aclDestroyIntArray(padding));
    // Like many programs, it ends without aclFinalize.
} catch (const std::exception &error) {
    std::cerr << error.what() << "\n";
    return 1;
}
