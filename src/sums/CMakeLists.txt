accrue_add_part(sums
  SOURCES boxes.cpp cells.cpp encoding.cpp kernels.cpp results.cpp shapes.cpp
          slide.cpp table.cpp types.cpp windows.cpp
  USES runtime)
# Every rounding must happen just where it is written, whatever flags the user builds with.
target_compile_options(accrue_sums PRIVATE -fno-fast-math -ffp-contract=off)
