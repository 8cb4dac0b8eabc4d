# The course belongs to the program and the browser page, and is no part of the installed library.

# practice_library(TARGET FOLDER...) compiles every source below the folders.
function(practice_library target)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  add_library(${target} STATIC ${sources})
  accrue_internal_target(${target})
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O2>)
  # At -O2, GCC would vectorize only the loops whose length it knows.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-ftree-vectorize>)
  target_compile_definitions(${target} PRIVATE ${accrue_simd_targets})
  target_link_libraries(${target} PRIVATE hwy::hwy)
  accrue_compile_together(${target} BY_FOLDER)
endfunction()

# practice_embed(TARGET FUNCTION FOLDER) defines a function of text/embedded.hpp. The source is
# written while configuring, so that it is there for the lint of a tree that is not yet built.
function(practice_embed target FUNCTION folder)
  set(FOLDER ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
  file(GLOB files CONFIGURE_DEPENDS LIST_DIRECTORIES false ${FOLDER}/*)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  set(entries "")
  foreach(file IN LISTS files)
    cmake_path(GET file FILENAME name)
    file(READ ${file} text)
    string(APPEND entries "      {\"${name}\", R\"embedded(${text})embedded\"},\n")
  endforeach()
  configure_file(text/embedded.cpp.in ${FUNCTION}.cpp @ONLY)
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${FUNCTION}.cpp)
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${FUNCTION}.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# The pure part: it opens no file and starts no process.
practice_library(accrue_practice_core common conditions problems stress text)
practice_embed(accrue_practice_core message_tables messages)
practice_embed(accrue_practice_core driver_files judge/drivers)
practice_embed(accrue_practice_core kit_runners judge/kit)
target_link_libraries(accrue_practice_core PUBLIC accrue::prefix fmt::fmt)
if(ACCRUE_CORE_ONLY)
  target_link_libraries(accrue_practice_core PUBLIC accrue_tile_core)
  return()
endif()
target_link_libraries(accrue_practice_core PUBLIC accrue::accrue)

practice_library(accrue_practice engines judge)
target_link_libraries(accrue_practice PUBLIC accrue_practice_core accrue_processes)
