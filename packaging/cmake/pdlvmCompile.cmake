# pdlvm_compile(OUTPUT SOURCES file... [INCLUDE_DIRECTORIES folder...] [EMIT level]
#               [OPTIONS argument...])
#
# Compiles patterns to OUTPUT, and again whenever a file that they include changes. The level is
# `bytecode` by default, and `cpp` gives a header for the MLIR host. OUTPUT is relative to the build
# folder and the rest to the source folder. List OUTPUT among the sources of a target.

cmake_policy(PUSH)
cmake_policy(VERSION 3.20)

function(pdlvm_compile output)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" EMIT "SOURCES;INCLUDE_DIRECTORIES;OPTIONS")
  if(NOT arg_SOURCES OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "pdlvm_compile: expected the output, then SOURCES and the pattern files")
  endif()

  cmake_path(ABSOLUTE_PATH output BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  cmake_path(GET output PARENT_PATH output_folder)
  set(sources)
  foreach(source IN LISTS arg_SOURCES)
    cmake_path(ABSOLUTE_PATH source)
    list(APPEND sources "${source}")
  endforeach()
  set(options ${arg_OPTIONS})
  foreach(folder IN LISTS arg_INCLUDE_DIRECTORIES)
    cmake_path(ABSOLUTE_PATH folder)
    list(APPEND options -I "${folder}")
  endforeach()
  if(arg_EMIT)
    list(APPEND options "--emit=${arg_EMIT}")
  endif()

  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${output_folder}"
    COMMAND pdlvm::pdlvm compile ${sources} ${options} -o "${output}" --depfile "${output}.d"
    DEPENDS pdlvm::pdlvm ${sources}
    DEPFILE "${output}.d"
    VERBATIM)
endfunction()

cmake_policy(POP)
