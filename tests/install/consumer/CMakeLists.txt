# A user's project. It builds the examples against an installed accrue, or against one fetched from
# the git repository FETCH_FROM. With PREFIX_ONLY it asks for nothing but accrue::prefix.
cmake_minimum_required(VERSION 3.22)
project(consumer CXX)

if(FETCH_FROM)
  set(ACCRUE_PREFIX_ONLY ${PREFIX_ONLY} CACHE BOOL "")
  include(FetchContent)
  FetchContent_Declare(accrue GIT_REPOSITORY ${FETCH_FROM} GIT_TAG main)
  FetchContent_MakeAvailable(accrue)
elseif(PREFIX_ONLY)
  find_package(accrue 1.0 REQUIRED COMPONENTS prefix)
else()
  find_package(accrue 1.0 REQUIRED)
endif()

add_executable(prefix ${EXAMPLES}/prefix.cpp)
target_link_libraries(prefix PRIVATE accrue::prefix)
if(NOT PREFIX_ONLY)
  foreach(engine life count tile)
    add_executable(${engine} ${EXAMPLES}/${engine}.cpp)
    target_link_libraries(${engine} PRIVATE accrue::accrue)
  endforeach()
endif()
