accrue_add_tests(sums exact_test.cpp float_mode_test.cpp refusal_test.cpp statistics_test.cpp)
target_link_libraries(sums_tests PRIVATE ${FLINT_MPFR_LIBRARY})
