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
endfunction()

# accrue_add_tests(MODULE SOURCE...) makes tests/MODULE_tests and registers its cases with CTest.
# The sources compile as one file, because parsing GoogleTest is most of a test file's cost.
function(accrue_add_tests module)
  add_executable(${module}_tests ${ARGN})
  accrue_internal_target(${module}_tests)
  target_link_libraries(${module}_tests PRIVATE accrue_test_support)
  target_compile_options(${module}_tests PRIVATE -O1)
  set_target_properties(${module}_tests PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  add_dependencies(${module}_tests accrue_cli)
  gtest_discover_tests(${module}_tests TEST_PREFIX ${module}. NO_PRETTY_VALUES
    DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)
endfunction()

# accrue_add_benchmark(NAME SOURCE...) makes bench/NAME.
function(accrue_add_benchmark name)
  add_executable(${name} ${ARGN})
  accrue_internal_target(${name})
  target_link_libraries(${name} PRIVATE accrue::accrue benchmark::benchmark fmt::fmt)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
endfunction()

# accrue_compile_folders_together(TARGET) compiles each top folder of a target as one file, since
# parsing headers is most of what a small file costs the compiler and clang-tidy. Names private to
# a file must therefore be unique in its folder. A SIMD kernel includes itself, and stays apart.
function(accrue_compile_folders_together target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  # GCC takes a source that is included for a header, and fears for its unnamed namespace.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE relative)
    file(STRINGS ${source} is_kernel REGEX "foreach_target")
    if(NOT is_kernel AND relative MATCHES "^([a-z_]+)/")
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${CMAKE_MATCH_1})
    endif()
  endforeach()
endfunction()
