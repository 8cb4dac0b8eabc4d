accrue_add_part(recurrence SOURCES
  fit.cpp growth.cpp guess.cpp integer.cpp jump.cpp nth.cpp numbers.cpp sequence.cpp series.cpp
  USES files
  LINKS FLINT::FLINT)
