target_sources(accrue_cli PRIVATE group.cpp identify.cpp recorder.cpp run.cpp screen.cpp)
