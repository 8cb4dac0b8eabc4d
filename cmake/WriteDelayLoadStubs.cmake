# Writes to OUTPUT a stub for each function that the ARCHIVES call in the shared LIBRARIES.

cmake_minimum_required(VERSION 3.22)
set(ENV{LC_ALL} C)

execute_process(COMMAND ${NM} --undefined-only --format=just-symbols ${ARCHIVES}
  OUTPUT_VARIABLE called COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "[^\n]+" called "${called}")
foreach(name IN LISTS called)
  set(is_called_${name} TRUE)
endforeach()

set(text "#include \"platform/linux/delay_load.hpp\"\n\n")
foreach(library IN LISTS LIBRARIES)
  execute_process(COMMAND ${OBJDUMP} --private-headers ${library} OUTPUT_VARIABLE headers ERROR_QUIET)
  if(NOT headers MATCHES "SONAME +([^\n]+)")
    continue()  # A linker script, such as libm.so.
  endif()
  set(soname ${CMAKE_MATCH_1})
  execute_process(COMMAND ${NM} --dynamic --defined-only ${library}
    OUTPUT_VARIABLE defined COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCHALL " T [^@\n]+" functions "${defined}")
  list(TRANSFORM functions REPLACE "^ T " "")
  foreach(name IN LISTS functions)
    if(is_called_${name})
      unset(is_called_${name})
      string(APPEND text "ACCRUE_DELAY_LOAD(\"${soname}\", \"${name}\");\n")
    endif()
  endforeach()
endforeach()
file(WRITE ${OUTPUT} "${text}")
