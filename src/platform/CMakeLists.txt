# The headers here are all that the rest knows of the system. windows/ implements them, and so does
# posix/, which leaves what POSIX lacks to linux/, or else to the plain stand-ins of portable/.
option(ACCRUE_PORTABLE_POSIX "Use on Linux the calls that macOS gets, to test them" OFF)
if(WIN32)
  set(family windows)
  set(variant windows)
elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT ACCRUE_PORTABLE_POSIX)
  set(family posix)
  set(variant linux)
else()
  set(family posix)
  set(variant portable)
endif()

accrue_add_part(platform_core SOURCES ${family}/machine.cpp ${variant}/resources.cpp LINKS Threads::Threads)
if(ACCRUE_CORE_ONLY OR accrue_engines STREQUAL "sums")
  return()
endif()

set(files console.cpp file.cpp mapped_file.cpp new_file.cpp)
list(TRANSFORM files PREPEND ${family}/)
accrue_add_part(platform
  SOURCES shared.cpp ${files} ${variant}/system_files.cpp
  USES platform_core
  LINKS PkgConfig::accrue_zlib)

# Only the program starts other programs.
if(NOT ACCRUE_BUILD_PROGRAM)
  return()
endif()
add_library(accrue_processes STATIC ${family}/process.cpp ${family}/tools.cpp)
accrue_internal_target(accrue_processes)
target_link_libraries(accrue_processes PRIVATE accrue::accrue)
if(NOT WIN32)
  find_package(Iconv REQUIRED)
  target_sources(accrue_processes PRIVATE posix/supervisor.cpp ${variant}/descendants.cpp)
  target_link_libraries(accrue_processes PRIVATE Iconv::Iconv)
endif()
accrue_compile_together(accrue_processes)

# What a program of ours needs before its main begins.
add_library(accrue_startup INTERFACE)
if(WIN32)
  set(widening _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)  # std::codecvt<wchar_t, char>::do_in
  add_library(accrue_startup_objects OBJECT
    windows/allocator.cpp windows/float_defaults.cpp windows/program.rc windows/startup.cpp windows/utf8_paths.cpp)
  target_compile_definitions(accrue_startup_objects PRIVATE $<$<COMPILE_LANGUAGE:CXX>:ACCRUE_WIDENING_SYMBOL="${widening}">)
  target_include_directories(accrue_startup_objects PRIVATE ..)
  find_library(accrue_mimalloc mimalloc REQUIRED)
  find_path(accrue_mimalloc_headers mimalloc.h REQUIRED)
  target_include_directories(accrue_startup_objects SYSTEM PRIVATE ${accrue_mimalloc_headers})
  target_link_libraries(accrue_startup_objects PRIVATE accrue::prefix)
  target_link_libraries(accrue_startup INTERFACE $<TARGET_OBJECTS:accrue_startup_objects> ${accrue_mimalloc} bcrypt)
  target_link_options(accrue_startup INTERFACE LINKER:--wrap=${widening},--wrap=fegetenv,--wrap=fesetenv)
  add_dependencies(accrue_startup accrue_startup_objects)
endif()
