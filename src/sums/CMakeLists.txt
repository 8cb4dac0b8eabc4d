accrue_add_part(sums
  SOURCES boxes.cpp cells.cpp encoding.cpp exact.cpp kernels.cpp quotients.cpp results.cpp shapes.cpp
          slide.cpp statistics.cpp table.cpp tiles.cpp types.cpp windows.cpp
          rolling/batch.cpp rolling/bounding.cpp rolling/cores.cpp rolling/exact_window.cpp
          rolling/groups.cpp rolling/roller.cpp rolling/rolling.cpp rolling/runner.cpp
          rolling/running.cpp rolling/series.cpp
  USES runtime)
# Every rounding must happen just where it is written, whatever flags the user builds with.
target_compile_options(accrue_sums PRIVATE -fno-fast-math -ffp-contract=off)
