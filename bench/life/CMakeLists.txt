accrue_add_benchmark(life_bench life_bench.cpp)
