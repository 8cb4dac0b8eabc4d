# The settings that every target of this project shares.

find_program(ACCRUE_CCACHE ccache)
if(ACCRUE_CCACHE AND PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${ACCRUE_CCACHE})
endif()

# Gives a target our warnings and the private headers under src/.
function(accrue_internal_target target)
  target_compile_features(${target} PRIVATE cxx_std_20)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers)
  # Clang faults libstdc++ 12's own stable_sort for calling a deprecated function.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
endfunction()

# accrue_add_tests(MODULE SOURCE...) makes tests/MODULE_tests and registers its cases with CTest.
function(accrue_add_tests module)
  add_executable(${module}_tests ${ARGN})
  accrue_internal_target(${module}_tests)
  target_link_libraries(${module}_tests PRIVATE accrue_test_support)
  target_compile_options(${module}_tests PRIVATE -O1)
  set_target_properties(${module}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  accrue_compile_together(${module}_tests)
  add_dependencies(${module}_tests accrue_cli)
  gtest_discover_tests(${module}_tests TEST_PREFIX ${module}. NO_PRETTY_VALUES
    DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)
endfunction()

# accrue_add_benchmark(NAME SOURCE...) makes bench/NAME.
function(accrue_add_benchmark name)
  add_executable(${name} ${ARGN})
  accrue_internal_target(${name})
  target_link_libraries(${name} PRIVATE accrue::accrue accrue_startup benchmark::benchmark fmt::fmt)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
endfunction()

# accrue_compile_together(TARGET [BY_FOLDER]) compiles a target, or each of its top folders, as one
# file if ACCRUE_UNITY_BUILD is on: parsing headers is most of what a small file costs the compiler
# and clang-tidy. A SIMD kernel includes itself, and stays apart.
function(accrue_compile_together target)
  if(NOT ACCRUE_UNITY_BUILD)
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  # GCC takes a source that is included for a header, and fears for its unnamed namespace.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE relative)
    file(STRINGS ${source} is_kernel REGEX "foreach_target|hwy/highway")
    if(is_kernel)
      continue()
    elseif(BY_FOLDER IN_LIST ARGN AND relative MATCHES "^([a-z_]+)/")
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${CMAKE_MATCH_1})
    else()
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${target})
    endif()
  endforeach()
endfunction()

# Every kernel file must agree on the SIMD targets, because they index one kind of dispatch table.
if(ACCRUE_SINGLE_SIMD_TARGET)
  set(accrue_simd_targets HWY_COMPILE_ONLY_STATIC)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set(accrue_simd_targets HWY_WANT_AVX3_DL HWY_COMPILE_ALL_ATTAINABLE
    "HWY_DISABLED_TARGETS=(~(${ACCRUE_X86_TARGETS}|HWY_EMU128|HWY_SCALAR))")
else()
  set(accrue_simd_targets HWY_COMPILE_ALL_ATTAINABLE
    "HWY_DISABLED_TARGETS=(~(HWY_NEON|HWY_EMU128|HWY_SCALAR))")
endif()

# accrue_add_part(NAME SOURCES FILE... [USES PART...] [LINKS LIBRARY...]) makes the static library
# accrue_NAME. Every part may use Highway and fmt. One named for an engine is a public component.
function(accrue_add_part name)
  cmake_parse_arguments(PARSE_ARGV 1 part "" "" "SOURCES;USES;LINKS")
  list(TRANSFORM part_USES PREPEND accrue_)
  set(target accrue_${name})
  add_library(${target} STATIC ${part_SOURCES})
  accrue_internal_target(${target})
  target_link_libraries(${target}
    PUBLIC accrue::prefix PRIVATE ${part_USES} ${part_LINKS} hwy::hwy fmt::fmt)
  target_compile_definitions(${target} PRIVATE ${accrue_simd_targets})
  # Without this, position-independent code could not inline one function into its neighbour.
  target_compile_options(${target} PRIVATE -fno-semantic-interposition)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON EXPORT_NAME detail_${name})
  if(name IN_LIST accrue_all_engines)
    add_library(accrue::${name} ALIAS ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  endif()
  accrue_compile_together(${target})
  set_property(GLOBAL APPEND PROPERTY accrue_parts ${target})
  set_property(GLOBAL APPEND PROPERTY accrue_libraries ${part_LINKS} hwy::hwy fmt::fmt)
endfunction()
