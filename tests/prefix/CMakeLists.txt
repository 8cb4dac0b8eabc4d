accrue_add_tests(prefix containers_test.cpp floats_test.cpp prefix_sum_test.cpp summed_area_test.cpp)
target_link_libraries(prefix_tests PRIVATE ${FLINT_MPFR_LIBRARY})
