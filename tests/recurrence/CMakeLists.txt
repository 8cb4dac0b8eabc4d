accrue_add_tests(recurrence command_test.cpp guess_test.cpp nth_test.cpp sequence_test.cpp)
