# How pdlvm's folders become the sources of a target.

# Headers are included as pdlvm/FOLDER/FILE.h.
set(PDLVM_INCLUDE_DIR "${PROJECT_BINARY_DIR}/include")
file(MAKE_DIRECTORY "${PDLVM_INCLUDE_DIR}/pdlvm")
foreach(folder analysis bytecode compiler engine frontend ir support)
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${PDLVM_INCLUDE_DIR}/pdlvm/${folder}" SYMBOLIC)
endforeach()

# Adds the sources in each folder to a target. `FOLDER/**` takes the folders within it too.
function(pdlvm_add_folders target)
  foreach(folder ${ARGN})
    if(folder MATCHES "(.*)/\\*\\*$")
      file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${CMAKE_MATCH_1}/*.cc")
    else()
      file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*.cc")
    endif()
    target_sources(${target} PRIVATE ${sources})
    foreach(source IN LISTS sources)
      cmake_path(GET source PARENT_PATH parent)
      cmake_path(RELATIVE_PATH parent BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
      string(MAKE_C_IDENTIFIER "${parent}" group)
      set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
    endforeach()
  endforeach()

  set_target_properties(${target} PROPERTIES
    CXX_STANDARD 20
    CXX_STANDARD_REQUIRED ON
    POSITION_INDEPENDENT_CODE ON
    UNITY_BUILD ${PDLVM_JOINED}
    UNITY_BUILD_MODE GROUP)
  # Ours come first, in case the project's own folders have a pdlvm package or a `tools`.
  target_include_directories(${target} BEFORE PUBLIC "${PDLVM_INCLUDE_DIR}" PRIVATE "${PROJECT_SOURCE_DIR}")
  target_link_libraries(${target} PRIVATE pdlvm_dependencies)
  # The project's flags hold, but its warnings are not about our code, and ours catches exceptions.
  target_compile_options(${target} PRIVATE -w -fexceptions)
  if(NOT target MATCHES "mlir|plugin")
    target_compile_options(${target} PRIVATE -frtti)
  endif()
endfunction()

function(_pdlvm_read variable path)
  file(READ "${path}" content)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
  set(${variable} "${content}" PARENT_SCOPE)
endfunction()

# The files that are built into the compiler: its PDLL includes, and the table of MLIR's operations.
function(pdlvm_add_embedded_files target)
  set(folder "${PROJECT_SOURCE_DIR}/frontend/pdll/include")
  file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*.pdll")
  set(files)
  foreach(name IN LISTS names)
    _pdlvm_read(text "${folder}/${name}")
    string(APPEND files "{\"${name}\", R\"pdll(${text})pdll\"},\n")
  endforeach()
  _pdlvm_read(table "${PROJECT_SOURCE_DIR}/ir/dialects/upstream/table.txt")
  configure_file(cmake/embedded_files.cc.in embedded_files.cc @ONLY)
  target_sources(${target} PRIVATE "${PROJECT_BINARY_DIR}/embedded_files.cc")
endfunction()
