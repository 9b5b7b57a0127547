# find_package(pdlvm) defines:
#
#   pdlvm::pdlvm      the command
#   pdlvm::c          the C API, as a shared library
#   pdlvm::c_static   the same, as a static one
#   pdlvm::cpp        the C++ library: the compiler, the IR, drivers and passes
#   pdlvm::runtime    only the VM, for an IR of your own
#   pdlvm::mlir       the MLIR host; link your MLIR after it     (the component `mlir`)
#   pdlvm::plugin     the pass plugin for mlir-opt               (the component `mlir`)
#   pdlvm_compile()   see pdlvmCompile.cmake

if(CMAKE_VERSION VERSION_LESS 3.20)
  set(pdlvm_FOUND FALSE)
  set(pdlvm_NOT_FOUND_MESSAGE "pdlvm needs CMake 3.20 or later.")
  return()
endif()

function(_pdlvm_import_library name kind file)
  add_library(pdlvm::${name} ${kind} IMPORTED)
  set_target_properties(pdlvm::${name} PROPERTIES
    IMPORTED_LOCATION "${prefix}/lib/${file}"
    INTERFACE_INCLUDE_DIRECTORIES "${prefix}/include"
    INTERFACE_LINK_LIBRARIES "${ARGN}")
endfunction()

function(_pdlvm_import_targets)
  get_filename_component(prefix "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../.." ABSOLUTE)
  add_executable(pdlvm::pdlvm IMPORTED)
  set_target_properties(pdlvm::pdlvm PROPERTIES IMPORTED_LOCATION "${prefix}/bin/pdlvm")

  _pdlvm_import_library(c SHARED libpdlvm.so)
  _pdlvm_import_library(c_static STATIC libpdlvm.a -lstdc++ -lm -pthread)
  _pdlvm_import_library(cpp STATIC libpdlvm.a -pthread)
  _pdlvm_import_library(runtime STATIC libpdlvm-runtime.a)
  target_compile_features(pdlvm::cpp INTERFACE cxx_std_20)
  target_compile_features(pdlvm::runtime INTERFACE cxx_std_20)

  if(EXISTS "${prefix}/lib/libpdlvm-mlir.a")
    _pdlvm_import_library(mlir STATIC libpdlvm-mlir.a)
    target_compile_features(pdlvm::mlir INTERFACE cxx_std_17)
    add_library(pdlvm::plugin MODULE IMPORTED)
    set_target_properties(pdlvm::plugin PROPERTIES
      IMPORTED_LOCATION "${prefix}/lib/pdlvm-mlir-plugin.so")
  endif()
endfunction()

if(NOT TARGET pdlvm::pdlvm)
  _pdlvm_import_targets()
endif()
include("${CMAKE_CURRENT_LIST_DIR}/pdlvmCompile.cmake")

foreach(_pdlvm_component ${pdlvm_FIND_COMPONENTS})
  if(TARGET pdlvm::${_pdlvm_component})
    set(pdlvm_${_pdlvm_component}_FOUND TRUE)
  elseif(pdlvm_FIND_REQUIRED_${_pdlvm_component})
    set(pdlvm_FOUND FALSE)
    set(pdlvm_NOT_FOUND_MESSAGE "This package of pdlvm has no component '${_pdlvm_component}'.")
  endif()
endforeach()
unset(_pdlvm_component)
