target_sources(accrue_cli PRIVATE bases.cpp group.cpp index.cpp nuc.cpp text.cpp)
