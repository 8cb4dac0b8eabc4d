target_sources(accrue_commands PRIVATE group.cpp guess.cpp nth.cpp)
