target_sources(accrue PRIVATE
  fit.cpp growth.cpp guess.cpp integer.cpp jump.cpp nth.cpp numbers.cpp sequence.cpp series.cpp)
