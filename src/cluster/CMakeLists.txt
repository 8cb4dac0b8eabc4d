# Checkpoints and shared searches belong to the programs, and are no part of the installed library.
add_library(accrue_cluster STATIC job_names.cpp shared_search.cpp)
accrue_internal_target(accrue_cluster)
target_link_libraries(accrue_cluster PUBLIC accrue::accrue fmt::fmt PkgConfig::accrue_libxxhash)
target_compile_options(accrue_cluster PRIVATE $<$<CONFIG:Release>:-O2>)
accrue_compile_together(accrue_cluster)
