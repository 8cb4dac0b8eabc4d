# accrue_delay_load(PROGRAM CALLERS ARCHIVE...) has the program open each of our C libraries when it
# first calls it, and not when it starts. src/platform/linux/delay_load.hpp says how. Where there
# are no stubs, the program is linked in the ordinary way, and only starts later.
function(accrue_delay_load program)
  cmake_parse_arguments(PARSE_ARGV 1 delay "" "" CALLERS)
  if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux" OR NOT CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    return()
  endif()
  get_target_property(highway hwy::hwy LOCATION)
  set(libraries ${highway} ${FLINT_LIBRARY} ${FLINT_GMP_LIBRARY})
  foreach(module IN LISTS accrue_pc_modules)
    get_target_property(files PkgConfig::accrue_${module} INTERFACE_LINK_LIBRARIES)
    list(APPEND libraries ${files})
  endforeach()
  list(FILTER libraries INCLUDE REGEX "\\.so[.0-9]*$")
  list(REMOVE_DUPLICATES libraries)

  list(TRANSFORM delay_CALLERS REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE archives)
  set(stubs ${PROJECT_BINARY_DIR}/delay_load_stubs.cpp)
  set(script ${PROJECT_SOURCE_DIR}/cmake/WriteDelayLoadStubs.cmake)
  add_custom_command(OUTPUT ${stubs} DEPENDS ${script} ${delay_CALLERS} ${libraries} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DOBJDUMP=${CMAKE_OBJDUMP} "-DARCHIVES=${archives}"
            "-DLIBRARIES=${libraries}" -DOUTPUT=${stubs} -P ${script})
  target_sources(${program} PRIVATE ${stubs} ${PROJECT_SOURCE_DIR}/src/platform/linux/delay_load.cpp)
  # Link-time optimization does not see what assembly defines and calls.
  target_compile_options(${program} PRIVATE -fno-lto)
  target_link_options(${program} PRIVATE LINKER:--as-needed)
  target_link_libraries(${program} PRIVATE ${CMAKE_DL_LIBS})
endfunction()
