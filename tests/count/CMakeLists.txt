accrue_add_tests(count
  genome_test.cpp index_test.cpp intervals_test.cpp peers_test.cpp pieces_test.cpp
  saving_test.cpp tables_test.cpp text_test.cpp)
