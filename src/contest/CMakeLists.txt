# The contest problems belong to the program, and are no part of the installed library.
# Every folder is compiled, so a new problem needs only its line in problems.cpp.
file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
add_library(accrue_contest STATIC problems.cpp ${sources})
accrue_internal_target(accrue_contest)
target_link_libraries(accrue_contest PUBLIC accrue::accrue fmt::fmt)
target_compile_options(accrue_contest PRIVATE $<$<CONFIG:Release>:-O2>)
accrue_compile_together(accrue_contest BY_FOLDER)
