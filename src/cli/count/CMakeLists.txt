target_sources(accrue_commands PRIVATE bases.cpp group.cpp index.cpp nuc.cpp text.cpp)
