# Builds pdlvm from source within another project, by add_subdirectory or FetchContent, against that
# project's MLIR. It defines the targets that packaging/cmake/pdlvmConfig.cmake lists, apart from the
# shared C library.
#
# Bazel is pdlvm's own build. Neither lists files: both take each folder's sources as they are.

cmake_minimum_required(VERSION 3.20)
project(pdlvm C CXX)

option(PDLVM_WITH_MLIR "Build the MLIR host and the plugin" ON)
option(PDLVM_JOINED "Compile each folder as one file, which is faster from nothing" ON)
option(PDLVM_BUILD_TESTS "Build the tests of the MLIR host" OFF)

include(cmake/sources.cmake)
include(packaging/cmake/pdlvmCompile.cmake)

# Only their headers are used.
find_package(Boost REQUIRED CONFIG)
find_package(CLI11 REQUIRED CONFIG)
find_package(fmt REQUIRED CONFIG)
find_package(nlohmann_json REQUIRED CONFIG)
find_package(tsl-robin-map REQUIRED CONFIG)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_package(Threads REQUIRED)

add_library(pdlvm_dependencies INTERFACE)
target_include_directories(pdlvm_dependencies SYSTEM INTERFACE ${XXHASH_INCLUDE_DIR})
target_compile_definitions(pdlvm_dependencies INTERFACE XXH_INLINE_ALL)
target_link_libraries(pdlvm_dependencies INTERFACE
  Boost::headers CLI11::CLI11 fmt::fmt-header-only nlohmann_json::nlohmann_json tsl::robin_map)

add_library(pdlvm_runtime STATIC)
pdlvm_add_folders(pdlvm_runtime bytecode engine/driver engine/vm support)

# The standard library, on any host.
add_library(pdlvm_builtins STATIC)
pdlvm_add_folders(pdlvm_builtins engine/builtins support/arithmetic)
target_link_libraries(pdlvm_builtins PUBLIC pdlvm_runtime)

add_library(pdlvm_cpp STATIC)
pdlvm_add_folders(pdlvm_cpp analysis/check analysis/explain analysis/trace bytecode/emit compiler
  engine/conversion/** engine/hosts/ir engine/pass engine/rewrite frontend/** ir/**)
pdlvm_add_embedded_files(pdlvm_cpp)
target_link_libraries(pdlvm_cpp PUBLIC pdlvm_builtins Threads::Threads ${CMAKE_DL_LIBS})

add_library(pdlvm_c_objects OBJECT)
pdlvm_add_folders(pdlvm_c_objects engine/capi)
target_include_directories(pdlvm_c_objects PUBLIC engine/capi)
add_library(pdlvm_c_static STATIC)
target_link_libraries(pdlvm_c_static PUBLIC pdlvm_c_objects pdlvm_cpp)

# It exports the whole C API, for the libraries that `--hooks` loads.
add_executable(pdlvm_pdlvm)
find_path(YAML_INCLUDE_DIR yaml.h REQUIRED)
find_library(YAML_LIBRARY yaml REQUIRED)
pdlvm_add_folders(pdlvm_pdlvm analysis/ide analysis/prove tools tools/lsp)
target_include_directories(pdlvm_pdlvm SYSTEM PRIVATE ${YAML_INCLUDE_DIR})
target_link_libraries(pdlvm_pdlvm PRIVATE pdlvm_c_objects pdlvm_cpp ${YAML_LIBRARY})
target_link_options(pdlvm_pdlvm PRIVATE
  "LINKER:--version-script=${PROJECT_SOURCE_DIR}/engine/capi/exports.lds")
set_target_properties(pdlvm_pdlvm PROPERTIES OUTPUT_NAME pdlvm ENABLE_EXPORTS ON)
add_custom_command(TARGET pdlvm_pdlvm POST_BUILD VERBATIM
  COMMAND ${CMAKE_COMMAND} -E create_symlink pdlvm $<TARGET_FILE_DIR:pdlvm_pdlvm>/pdlvm-lsp)

add_executable(pdlvm::pdlvm ALIAS pdlvm_pdlvm)
add_library(pdlvm::c_static ALIAS pdlvm_c_static)
foreach(library runtime cpp)
  # The MLIR host links both, and must not pass C++20 on to its users.
  add_library(pdlvm_public_${library} INTERFACE)
  target_link_libraries(pdlvm_public_${library} INTERFACE pdlvm_${library})
  target_compile_features(pdlvm_public_${library} INTERFACE cxx_std_20)
  add_library(pdlvm::${library} ALIAS pdlvm_public_${library})
endforeach()

if(PDLVM_WITH_MLIR)
  include(cmake/mlir.cmake)
endif()
