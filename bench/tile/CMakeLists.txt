accrue_add_benchmark(tile_bench tile_bench.cpp)
target_link_libraries(tile_bench PRIVATE FLINT::FLINT)

# The peers that `compare` runs.
accrue_add_benchmark(tile_hash_sweep hash_sweep.cpp)
accrue_add_benchmark(tile_plain_backtracker plain_backtracker.cpp)
accrue_add_benchmark(recurrence_flint_power flint_power.cpp)
target_link_libraries(recurrence_flint_power PRIVATE FLINT::FLINT)
accrue_add_benchmark(tile_winding_count winding_count.cpp)
