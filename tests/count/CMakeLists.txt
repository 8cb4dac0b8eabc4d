accrue_add_tests(count
  coverage_test.cpp genome_test.cpp groups_test.cpp index_test.cpp intervals_test.cpp
  matrix_test.cpp peers_test.cpp pieces_test.cpp saving_test.cpp signal_test.cpp statistics_test.cpp
  tables_test.cpp text_test.cpp track_lengths_test.cpp track_text_test.cpp words_test.cpp)
target_link_libraries(count_tests PRIVATE ${FLINT_MPFR_LIBRARY})
