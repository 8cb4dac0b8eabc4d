accrue_add_part(recurrence_core SOURCES integer.cpp USES runtime)
if(ACCRUE_CORE_ONLY)
  return()
endif()

accrue_add_part(recurrence
  SOURCES composite_fit.cpp decimal.cpp fit.cpp guess.cpp jump.cpp
          matrix.cpp numbers.cpp sequence.cpp series.cpp transform_kernel.cpp
          transformed_series.cpp
  USES recurrence_core files
  LINKS FLINT::FLINT)
