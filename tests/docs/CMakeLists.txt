accrue_add_tests(docs transcript_test.cpp)
