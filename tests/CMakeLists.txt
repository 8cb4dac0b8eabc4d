find_package(GTest CONFIG REQUIRED)
include(GoogleTest)

# Tests start the program by name, so under an emulator a script stands in for it.
set(program_folder ${PROJECT_BINARY_DIR})
if(CMAKE_CROSSCOMPILING_EMULATOR)
  set(program_folder ${CMAKE_CURRENT_BINARY_DIR}/emulated)
  list(JOIN CMAKE_CROSSCOMPILING_EMULATOR "' '" emulator)
  file(GENERATE OUTPUT ${program_folder}/accrue
    CONTENT "#!/bin/sh\nexec '${emulator}' '$<TARGET_FILE:accrue_cli>' \"$@\"\n"
    FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
endif()

if(WIN32)
  set(shell support/wine_shell.cpp)
  set(system_tests platform/windows_test.cpp)
else()
  set(shell support/posix_shell.cpp)
  set(system_tests platform/posix_test.cpp)
endif()

add_library(accrue_test_support STATIC support/scratch.cpp ${shell})
accrue_internal_target(accrue_test_support)
target_include_directories(accrue_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(accrue_test_support PUBLIC
  ACCRUE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" ACCRUE_BINARY_DIR="${PROJECT_BINARY_DIR}")
target_compile_definitions(accrue_test_support PRIVATE ACCRUE_PROGRAM_DIR="${program_folder}")
target_link_libraries(accrue_test_support PUBLIC accrue::accrue fmt::fmt GTest::gmock_main accrue_startup)

accrue_add_tests(core
  runtime/divisor_test.cpp runtime/memory_test.cpp runtime/random_test.cpp
  runtime/single_target_test.cpp runtime/wording_test.cpp runtime/workers_test.cpp
  io/input_test.cpp io/output_test.cpp io/text_test.cpp
  cli/start_test.cpp cli/terminal_test.cpp cli/usage_test.cpp ${system_tests})
target_link_libraries(core_tests PRIVATE hwy::hwy)
if(WIN32)
  add_library(wine_regex OBJECT support/wine_regex.cpp)
  target_compile_features(wine_regex PRIVATE cxx_std_20)
  target_link_libraries(accrue_test_support INTERFACE $<TARGET_OBJECTS:wine_regex>)
  add_dependencies(accrue_test_support wine_regex)
  add_executable(misbehave platform/misbehave.cpp)
  accrue_internal_target(misbehave)
  add_dependencies(core_tests misbehave)
endif()

add_subdirectory(prefix)
add_subdirectory(sums)
add_subdirectory(life)
add_subdirectory(count)
add_subdirectory(recurrence)
add_subdirectory(tile)
add_subdirectory(practice)
add_subdirectory(cluster)
add_subdirectory(docs)
add_subdirectory(cores)
add_subdirectory(fuzz)
if(ACCRUE_INSTALL)
  add_subdirectory(install)
endif()
