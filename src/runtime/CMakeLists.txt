target_sources(accrue PRIVATE buffer.cpp memory_budget.cpp simd.cpp version.cpp workers.cpp)
