// Eight threads each plan a launch, and hand phase two to another thread, as a framework's task queue does.
#include <future>
#include <iostream>

#include "aclnnop/aclnn_frac.h"
#include "support.hpp"

static float work(int number) {
    aclrtContext context;
    check(aclrtCreateContext(&context, 0));
    Floats x({1}, {number + number / 8.0f}), out({1});
    for (int round = 0; round < 50; round++) {
        uint64_t size;
        aclOpExecutor *executor;
        check(aclnnFracGetWorkspaceSize(x, out, &size, &executor));
        Memory workspace(size);
        auto launch = [&] {
            check(aclrtSetCurrentContext(context));
            check(aclnnFrac(workspace.address, size, executor, nullptr));
        };
        std::async(std::launch::async, launch).get();
        check(aclrtSynchronizeStream(nullptr));
    }
    check(aclrtDestroyContext(context));
    return out.read()[0];
}

int main() try {
    check(aclInit(nullptr));
    std::vector<std::future<float>> results;
    for (int number = 0; number < 8; number++) results.push_back(std::async(std::launch::async, work, number));
    for (auto &result : results) std::cout << result.get() << "\n";
    check(aclFinalize());
} catch (const std::exception &error) {
    std::cerr << error.what() << "\n";
    return 1;
}
