accrue_add_benchmark(count_bench count_bench.cpp)

# The peer is built with every advantage: for this very processor, and only on request.
find_library(ACCRUE_SDSL sdsl)
if(ACCRUE_SDSL)
  accrue_add_benchmark(count_sdsl count_sdsl.cpp)
  set_target_properties(count_sdsl PROPERTIES EXCLUDE_FROM_ALL ON)
  target_compile_options(count_sdsl PRIVATE -march=native)
  target_link_libraries(count_sdsl PRIVATE ${ACCRUE_SDSL})
endif()
