find_package(CLI11 CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)

# All of the program but its main, which accrue-mpi has too.
add_library(accrue_commands STATIC
  command_line.cpp count.cpp count_coverage.cpp count_index.cpp count_matrix.cpp count_tables.cpp count_text.cpp
  help.cpp info.cpp invocation.cpp long_job.cpp options.cpp
  practice.cpp program.cpp progress_line.cpp recurrence.cpp stress.cpp terminal.cpp tile.cpp wording.cpp)
accrue_internal_target(accrue_commands)
target_link_libraries(accrue_commands PRIVATE
  accrue::accrue accrue_practice CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
target_link_libraries(accrue_commands PUBLIC accrue::prefix)
# The heavy work is in the library; optimizing this glue any further only slows the build.
target_compile_options(accrue_commands PRIVATE -O1)

add_subdirectory(life)
accrue_compile_together(accrue_commands BY_FOLDER)

add_executable(accrue_cli main.cpp)
accrue_internal_target(accrue_cli)
target_link_libraries(accrue_cli PRIVATE accrue_commands accrue_startup)
set_target_properties(accrue_cli PROPERTIES
  OUTPUT_NAME accrue RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
include(AccrueDelayLoad)
accrue_delay_load(accrue_cli CALLERS accrue accrue_commands accrue_practice)
