accrue_add_tests(tile
  command_test.cpp count_test.cpp families_test.cpp input_test.cpp methods_test.cpp puzzle_test.cpp
  search_test.cpp strip_test.cpp tilings_test.cpp)
# The certificate is tested directly, on denominators that are wrong.
target_link_libraries(tile_tests PRIVATE FLINT::FLINT)
