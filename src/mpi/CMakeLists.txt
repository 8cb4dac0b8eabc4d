add_executable(accrue_mpi main.cpp mpi_team.cpp)
accrue_internal_target(accrue_mpi)
target_link_libraries(accrue_mpi PRIVATE accrue_commands MPI::MPI_CXX)
set_target_properties(accrue_mpi PROPERTIES
  OUTPUT_NAME accrue-mpi RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_options(accrue_mpi PRIVATE -O1)
accrue_compile_together(accrue_mpi)
