# The contest problems belong to the program, and are no part of the installed library.
add_library(accrue_contest STATIC
  fields.cpp problems.cpp
  letters/format.cpp letters/solve.cpp
  life/format.cpp life/solve.cpp
  trominoes/format.cpp trominoes/solve.cpp)
accrue_internal_target(accrue_contest)
target_link_libraries(accrue_contest PUBLIC accrue::accrue PRIVATE fmt::fmt)
accrue_compile_folders_together(accrue_contest)
