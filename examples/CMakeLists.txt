# Each program uses only the public headers, and is run as a test.
file(GLOB example_sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS example_sources)
  cmake_path(GET source STEM name)
  add_executable(example_${name} ${source})
  target_link_libraries(example_${name} PRIVATE accrue::accrue)
  target_compile_options(example_${name} PRIVATE -Wall -Wextra)
  add_test(NAME examples.${name} COMMAND example_${name})
endforeach()
