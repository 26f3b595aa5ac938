# After sourcing the toolkit's set_env.sh: cmake -B build && cmake --build build && npuemu exec -- build/operators
cmake_minimum_required(VERSION 3.16)
project(npuemu_examples CXX)
set(CMAKE_CXX_STANDARD 17)
find_package(Threads REQUIRED)

include_directories($ENV{ASCEND_TOOLKIT_HOME}/include)
link_directories($ENV{ASCEND_TOOLKIT_HOME}/lib64)
link_libraries(ascendcl nnopbase opapi Threads::Threads)

add_executable(operators operators.cpp)
add_executable(threads threads.cpp)
add_executable(bugs bugs.cpp)
