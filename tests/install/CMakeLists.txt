accrue_add_tests(install install_test.cpp)
target_compile_definitions(install_tests PRIVATE
  ACCRUE_CMAKE="${CMAKE_COMMAND}" ACCRUE_CXX="${CMAKE_CXX_COMPILER}"
  ACCRUE_LDFLAGS="${CMAKE_EXE_LINKER_FLAGS}" ACCRUE_PREFIX_PATH="${CMAKE_PREFIX_PATH}")
add_dependencies(install_tests accrue_manual)
