if(NOT WIN32)  # It has platform/windows_test.cpp.
  set(runner_test runner_test.cpp)
endif()
accrue_add_tests(practice
  command_test.cpp conditions_test.cpp explain_test.cpp export_test.cpp generate_test.cpp hint_test.cpp judge_test.cpp
  messages_test.cpp own_problem_test.cpp solve_test.cpp
  ${runner_test})
target_link_libraries(practice_tests PRIVATE accrue_practice)
target_compile_definitions(practice_tests PRIVATE ACCRUE_FINDS_STRAYS=$<NOT:$<BOOL:${ACCRUE_PORTABLE_POSIX}>>)

# Every object of the pure part must link with nothing but the computing parts, Highway and fmt.
add_executable(practice_core_alone core_alone.cpp ${PROJECT_SOURCE_DIR}/src/tile/core_build.cpp)
accrue_internal_target(practice_core_alone)
foreach(part IN ITEMS practice_core tile_core recurrence_core io runtime platform_core)
  target_sources(practice_core_alone PRIVATE $<TARGET_OBJECTS:accrue_${part}>)
endforeach()
target_link_libraries(practice_core_alone PRIVATE accrue::prefix hwy::hwy fmt::fmt)
add_test(NAME practice.TheCoreStandsAlone COMMAND practice_core_alone)
