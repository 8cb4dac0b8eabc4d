accrue_add_tests(contest
  command_test.cpp explain_test.cpp generate_test.cpp hint_test.cpp runner_test.cpp solve_test.cpp)
target_link_libraries(contest_tests PRIVATE accrue_contest)
