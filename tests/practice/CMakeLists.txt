accrue_add_tests(practice
  command_test.cpp explain_test.cpp export_test.cpp generate_test.cpp hint_test.cpp judge_test.cpp
  messages_test.cpp own_problem_test.cpp runner_test.cpp solve_test.cpp)
target_link_libraries(practice_tests PRIVATE accrue_practice)
