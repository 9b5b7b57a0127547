cmake_minimum_required(VERSION 3.20)
project(tool C CXX)

find_package(MLIR REQUIRED CONFIG)
find_package(pdlvm 0.2 REQUIRED COMPONENTS mlir)

pdlvm_compile(rules.h SOURCES rules.pdll EMIT cpp)
add_executable(tool tool.cc rules.h)
target_include_directories(tool PRIVATE ${PROJECT_BINARY_DIR})
target_include_directories(tool SYSTEM PRIVATE ${MLIR_INCLUDE_DIRS} ${LLVM_INCLUDE_DIRS})
target_link_libraries(tool PRIVATE pdlvm::mlir MLIR LLVM)
