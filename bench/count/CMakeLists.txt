accrue_add_benchmark(count_bench count_bench.cpp)
accrue_add_benchmark(count_genome count_genome.cpp)

# The peer is built only on request. It needs a flag to use the popcount instruction.
find_library(ACCRUE_SDSL sdsl)
if(ACCRUE_SDSL)
  accrue_add_benchmark(count_sdsl count_sdsl.cpp)
  set_target_properties(count_sdsl PROPERTIES EXCLUDE_FROM_ALL ON)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    target_compile_options(count_sdsl PRIVATE -march=x86-64-v3)
  endif()
  target_compile_options(count_sdsl PRIVATE -Wno-deprecated-declarations)
  target_link_libraries(count_sdsl PRIVATE ${ACCRUE_SDSL})
endif()
