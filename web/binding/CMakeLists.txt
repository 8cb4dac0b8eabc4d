# The computing parts of the library as WebAssembly modules. scripts/web configures this folder.
cmake_minimum_required(VERSION 3.22)
project(accrue_web LANGUAGES CXX)

# Life steps no faster with -O2, which costs every visitor 70 kB.
set(CMAKE_CXX_FLAGS_RELEASE "-Os -DNDEBUG")
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
add_compile_options(-msimd128 -fwasm-exceptions -Wno-unused-command-line-argument)

set(hwy_DIR ${CMAKE_CURRENT_SOURCE_DIR}/packages)
set(fmt_DIR ${CMAKE_CURRENT_SOURCE_DIR}/packages)
set(ACCRUE_COMPONENTS life tile CACHE STRING "")
set(ACCRUE_CORE_ONLY ON)
set(ACCRUE_SINGLE_SIMD_TARGET ON)
set(ACCRUE_UNITY_BUILD ON)
add_subdirectory(../.. accrue EXCLUDE_FROM_ALL)
get_property(parts GLOBAL PROPERTY accrue_parts)
set_target_properties(${parts} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
# The course does little computing, and every visitor downloads it.
target_compile_options(accrue_practice_core PRIVATE -Oz)

# One module for each engine, so that a page downloads only its own.
function(add_module name part)
  add_executable(${name} bridge.cpp platform.cpp ${ARGN})
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 SUFFIX .mjs)
  target_compile_features(${name} PRIVATE cxx_std_20)
  target_compile_options(${name} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers)
  target_compile_definitions(${name} PRIVATE HWY_COMPILE_ONLY_STATIC)
  target_include_directories(${name} PRIVATE ../../src)
  target_link_libraries(${name} PRIVATE ${part} hwy::hwy embind)
  # conda-forge's wasm-opt is older than its compiler, and a link above -O1 would run it.
  target_link_options(${name} PRIVATE -O1 -fwasm-exceptions -Wl,--strip-all
    -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
endfunction()

add_module(course accrue_practice_core course.cpp judge.cpp lessons.cpp)
add_module(life accrue_life_core life.cpp search.cpp world.cpp)
add_module(tile accrue_tile_core tile.cpp)
