accrue_add_tests(life
  census_test.cpp command_test.cpp drawing_test.cpp files_test.cpp hashlife_test.cpp
  identify_test.cpp non_totalistic_test.cpp pattern_test.cpp picture_test.cpp rows_test.cpp
  rule_range_test.cpp rule_test.cpp search_test.cpp step_test.cpp universe_test.cpp
  window_test.cpp zone_index_test.cpp)
target_link_libraries(life_tests PRIVATE PkgConfig::accrue_libpng)
