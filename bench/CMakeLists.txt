find_package(benchmark CONFIG REQUIRED)

add_subdirectory(contest)
add_subdirectory(sums)
add_subdirectory(life)
add_subdirectory(count)
add_subdirectory(tile)
add_subdirectory(python)
add_subdirectory(cluster)
