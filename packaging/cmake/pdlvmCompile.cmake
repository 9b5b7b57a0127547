# pdlvm_compile(OUTPUT SOURCES file... [INCLUDE_DIRECTORIES folder...] [EMIT level]
#               [OPTIONS argument...])
#
# Compiles patterns to OUTPUT, and again whenever a file that they include changes. The level is
# `bytecode` by default, and `cpp` gives a header for the MLIR host. OUTPUT is relative to the build
# folder and the rest to the source folder. List OUTPUT among the sources of a target.
#
# Includes are looked for in the source folder, in the directory's own include folders, and in those
# that are given. Each PDLL file gets an entry in pdll_compile_commands.yml, for language servers.

cmake_policy(PUSH)
cmake_policy(VERSION 3.20)

# MLIR's AddMLIR starts the file anew for each configuration, if the project includes it.
function(_pdlvm_add_compile_command source folders)
  set(database "${CMAKE_BINARY_DIR}/pdll_compile_commands.yml")
  get_property(is_started GLOBAL PROPERTY PDLVM_DATABASE_IS_STARTED)
  if(NOT is_started AND NOT COMMAND add_mlir_pdll_library)
    file(REMOVE "${database}")
  endif()
  set_property(GLOBAL PROPERTY PDLVM_DATABASE_IS_STARTED TRUE)
  foreach(text source folders)
    string(REGEX REPLACE "([\"\\])" "\\\\\\1" ${text} "${${text}}")
  endforeach()
  file(APPEND "${database}" "--- !FileInfo:\n  filepath: \"${source}\"\n  includes: \"${folders}\"\n")
endfunction()

function(pdlvm_compile output)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" EMIT "SOURCES;INCLUDE_DIRECTORIES;OPTIONS")
  if(NOT arg_SOURCES OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "pdlvm_compile: expected the output, then SOURCES and the pattern files")
  endif()

  cmake_path(ABSOLUTE_PATH output BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  cmake_path(GET output PARENT_PATH output_folder)
  get_directory_property(inherited INCLUDE_DIRECTORIES)
  set(folders)
  set(options ${arg_OPTIONS})
  foreach(folder ${arg_INCLUDE_DIRECTORIES} . ${inherited})
    # Only the generator can evaluate an expression.
    if(folder MATCHES "^\\$<")
      list(APPEND options "$<$<BOOL:${folder}>:-I${folder}>")
    else()
      get_filename_component(folder "${folder}" ABSOLUTE)
      list(APPEND folders "${folder}")
      list(APPEND options -I "${folder}")
    endif()
  endforeach()
  set(sources)
  foreach(source IN LISTS arg_SOURCES)
    cmake_path(ABSOLUTE_PATH source)
    list(APPEND sources "${source}")
    if(source MATCHES "\\.pdll$")
      _pdlvm_add_compile_command("${source}" "${folders}")
    endif()
  endforeach()
  # The TableGen that belongs to the project's MLIR can read its files.
  if(TARGET llvm-tblgen AND NOT arg_OPTIONS MATCHES "--tablegen")
    list(APPEND options --tablegen "$<TARGET_FILE:llvm-tblgen>")
  endif()
  if(arg_EMIT)
    list(APPEND options "--emit=${arg_EMIT}")
  endif()

  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${output_folder}"
    COMMAND pdlvm::pdlvm compile ${sources} ${options} -o "${output}" --depfile "${output}.d"
    DEPENDS pdlvm::pdlvm ${sources}
    DEPFILE "${output}.d"
    COMMAND_EXPAND_LISTS VERBATIM)
endfunction()

cmake_policy(POP)
