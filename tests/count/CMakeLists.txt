accrue_add_tests(count index_test.cpp)
