target_sources(accrue_cli PRIVATE count.cpp group.cpp recurrence.cpp sample.cpp show.cpp terms.cpp)
