target_sources(accrue_cli PRIVATE explain.cpp gen.cpp group.cpp solve.cpp stress.cpp validate.cpp)
target_link_libraries(accrue_cli PRIVATE accrue_contest)
