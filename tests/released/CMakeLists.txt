# The examples of each release, exactly as they were, must build and print what they printed then.
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.cpp)
foreach(source IN LISTS sources)
  cmake_path(REMOVE_EXTENSION source LAST_ONLY OUTPUT_VARIABLE stem)
  string(MAKE_C_IDENTIFIER released_${stem} target)
  add_executable(${target} ${source})
  target_link_libraries(${target} PRIVATE accrue::accrue)
  add_test(NAME released.${stem} COMMAND bash -o pipefail -c [["$0" | diff "$1" -]]
    $<TARGET_FILE:${target}> ${CMAKE_CURRENT_SOURCE_DIR}/${stem}.out)
endforeach()
