target_sources(accrue_commands PRIVATE group.cpp identify.cpp run.cpp search.cpp)
