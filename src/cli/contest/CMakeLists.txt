target_sources(accrue_cli PRIVATE group.cpp solve.cpp)
target_link_libraries(accrue_cli PRIVATE accrue_contest)
