# The peer that `compare` runs. It links nothing of ours, as a contestant's program would not.
add_executable(contest_textbook textbook.cpp)
accrue_internal_target(contest_textbook)
set_target_properties(contest_textbook PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
