# The headers here are all that the rest knows of the system. Emscripten serves the calls of linux/
# that the computing parts make.
accrue_add_part(platform_core SOURCES linux/machine.cpp LINKS Threads::Threads)
if(ACCRUE_CORE_ONLY OR accrue_engines STREQUAL "sums")
  return()
endif()

accrue_add_part(platform
  SOURCES linux/console.cpp linux/file.cpp linux/mapped_file.cpp linux/new_file.cpp
  USES platform_core
  LINKS PkgConfig::accrue_zlib)

# Only the program starts other programs.
if(ACCRUE_BUILD_PROGRAM)
  add_library(accrue_processes STATIC linux/process.cpp linux/supervisor.cpp)
  accrue_internal_target(accrue_processes)
  target_link_libraries(accrue_processes PRIVATE accrue::accrue)
  accrue_compile_together(accrue_processes)
endif()
