# A user's project. It builds the examples against an installed accrue, or against one fetched from
# the git repository FETCH_FROM. With ONLY, such as `life`, it asks for that one component.
cmake_minimum_required(VERSION 3.22)
project(consumer CXX)

if(FETCH_FROM)
  set(ACCRUE_COMPONENTS "${ONLY}" CACHE STRING "")
  include(FetchContent)
  FetchContent_Declare(accrue GIT_REPOSITORY ${FETCH_FROM} GIT_TAG main)
  FetchContent_MakeAvailable(accrue)
else()
  find_package(accrue 1.0 REQUIRED ${ONLY})
endif()

if(ONLY)
  add_executable(${ONLY} ${EXAMPLES}/${ONLY}.cpp)
  target_link_libraries(${ONLY} PRIVATE accrue::${ONLY})
  # Otherwise the linker would hide a library that is named but not used.
  target_link_options(${ONLY} PRIVATE -Wl,--no-as-needed)
  return()
endif()
foreach(engine prefix life count tile)
  add_executable(${engine} ${EXAMPLES}/${engine}.cpp)
  target_link_libraries(${engine} PRIVATE accrue::accrue)
endforeach()
