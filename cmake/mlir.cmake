# The MLIR host and the plugin.

# A project that builds MLIR itself has the targets already.
if(NOT TARGET MLIRIR)
  find_package(MLIR REQUIRED CONFIG)
endif()
set(version "${LLVM_VERSION_MAJOR}")
set(headers ${MLIR_INCLUDE_DIRS} ${LLVM_INCLUDE_DIRS})
if(NOT version)
  get_directory_property(version DIRECTORY "${LLVM_SOURCE_DIR}" DEFINITION LLVM_VERSION_MAJOR)
endif()
if(NOT headers)
  set(headers "${MLIR_SOURCE_DIR}/include" "${MLIR_BINARY_DIR}/include"
              "${LLVM_SOURCE_DIR}/include" "${LLVM_BINARY_DIR}/include")
endif()
if(version LESS 20)
  message(FATAL_ERROR "pdlvm needs MLIR 20 or later, and this is MLIR ${version}.")
endif()

# What must agree with the way in which MLIR was built.
add_library(pdlvm_mlir_flags INTERFACE)
separate_arguments(definitions NATIVE_COMMAND "${LLVM_DEFINITIONS}")
target_compile_options(pdlvm_mlir_flags INTERFACE ${definitions}
  $<IF:$<BOOL:${LLVM_ENABLE_ASSERTIONS}>,-UNDEBUG,-DNDEBUG>
  $<$<NOT:$<BOOL:${LLVM_ENABLE_RTTI}>>:-fno-rtti>)
target_include_directories(pdlvm_mlir_flags SYSTEM INTERFACE ${headers})

add_library(pdlvm_mlir STATIC)
pdlvm_add_folders(pdlvm_mlir analysis/mlir engine/hosts/mlir engine/mlir)
target_link_libraries(pdlvm_mlir PRIVATE pdlvm_mlir_flags pdlvm_cpp)
target_compile_features(pdlvm_mlir INTERFACE cxx_std_17)
add_library(pdlvm::mlir ALIAS pdlvm_mlir)

# It links no MLIR, and takes the symbols of the tool that loads it.
add_library(pdlvm_plugin MODULE)
pdlvm_add_folders(pdlvm_plugin tools/plugin)
target_link_libraries(pdlvm_plugin PRIVATE pdlvm_mlir_flags pdlvm_mlir pdlvm_cpp)
target_link_options(pdlvm_plugin PRIVATE
  "LINKER:--version-script=${PROJECT_SOURCE_DIR}/tools/plugin/exports.lds" "LINKER:-z,undefs")
set_target_properties(pdlvm_plugin PROPERTIES OUTPUT_NAME pdlvm-mlir-plugin PREFIX "")
add_library(pdlvm::plugin ALIAS pdlvm_plugin)

# Where MLIR is built along, its generated headers must come first.
if(TARGET mlir-headers)
  add_dependencies(pdlvm_mlir mlir-headers)
endif()

if(PDLVM_BUILD_TESTS)
  add_executable(pdlvm_mlir_test tests/doctest_main.cc)
  pdlvm_add_folders(pdlvm_mlir_test tests/fixture tests/mlir_host)
  target_link_libraries(pdlvm_mlir_test PRIVATE pdlvm_mlir_flags pdlvm_mlir pdlvm_cpp MLIR LLVM)
endif()
