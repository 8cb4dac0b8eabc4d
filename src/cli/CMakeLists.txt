find_package(CLI11 CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)

# All of the program but its main, which accrue-mpi has too.
add_library(accrue_commands STATIC
  command_line.cpp count.cpp help.cpp info.cpp invocation.cpp long_job.cpp options.cpp
  practice.cpp program.cpp progress_line.cpp recurrence.cpp stress.cpp terminal.cpp tile.cpp wording.cpp)
accrue_internal_target(accrue_commands)
# The shared libarchive loads libxml2 and ICU for formats that we never read, which makes every
# start a tenth slower. The static one gives only the readers that are used.
foreach(library libarchive.a libmd.a lzma zstd bz2)
  find_library(ACCRUE_LIBRARY_${library} ${library} PATHS ${accrue_libarchive_LIBDIR} NO_DEFAULT_PATH)
  list(APPEND static_archive ${ACCRUE_LIBRARY_${library}})
endforeach()
if(static_archive MATCHES NOTFOUND)
  set(static_archive "")
else()
  # They must follow the code that uses them, which CMake would put last. FLINT looks up thousands
  # of its own symbols at each start, so it goes before the other libraries that would be searched.
  list(PREPEND static_archive $<TARGET_FILE:accrue> ${FLINT_LIBRARY})
  target_link_options(accrue_commands INTERFACE LINKER:--as-needed)
endif()
target_link_libraries(accrue_commands PRIVATE
  accrue::accrue ${static_archive} accrue_practice CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
target_link_libraries(accrue_commands PUBLIC accrue::prefix)
# The heavy work is in the library; optimizing this glue any further only slows the build.
target_compile_options(accrue_commands PRIVATE -O1)

add_subdirectory(life)
accrue_compile_together(accrue_commands BY_FOLDER)

add_executable(accrue_cli main.cpp)
accrue_internal_target(accrue_cli)
target_link_libraries(accrue_cli PRIVATE accrue_commands)
set_target_properties(accrue_cli PROPERTIES
  OUTPUT_NAME accrue RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
