find_package(CLI11 CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)

add_executable(accrue_cli
  command_line.cpp commands.cpp help.cpp info.cpp interrupt.cpp invocation.cpp main.cpp
  json.cpp manual.cpp progress_line.cpp remedy.cpp terminal.cpp)
accrue_internal_target(accrue_cli)
target_link_libraries(accrue_cli PRIVATE
  accrue::accrue CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
set_target_properties(accrue_cli PROPERTIES
  OUTPUT_NAME accrue RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# The heavy work is in the library; optimizing this glue any further only slows the build.
target_compile_options(accrue_cli PRIVATE -O1)

add_subdirectory(life)
add_subdirectory(count)
add_subdirectory(tile)
add_subdirectory(recurrence)
add_subdirectory(contest)
accrue_compile_together(accrue_cli BY_FOLDER)
