accrue_add_tests(recurrence
  command_test.cpp composite_fit_test.cpp guess_test.cpp integer_test.cpp nth_test.cpp sequence_test.cpp)
target_link_libraries(recurrence_tests PRIVATE FLINT::FLINT)
