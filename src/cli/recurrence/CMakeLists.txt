target_sources(accrue_cli PRIVATE group.cpp guess.cpp nth.cpp)
