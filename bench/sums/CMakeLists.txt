accrue_add_benchmark(sums_timer sums_timer.cpp)
