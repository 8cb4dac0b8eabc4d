cmake_minimum_required(VERSION 3.22)
project(accrue
  VERSION 1.0.0
  DESCRIPTION "Exact counting by prefix sums: automata, range counts and tilings"
  LANGUAGES CXX)

option(ACCRUE_BUILD_PROGRAM "Build the accrue program" ${PROJECT_IS_TOP_LEVEL})
option(ACCRUE_INSTALL "Offer `cmake --install`" ${PROJECT_IS_TOP_LEVEL})
option(ACCRUE_BUILD_TESTS "Build the tests and examples" OFF)
option(ACCRUE_BUILD_BENCHMARKS "Build the benchmarks" OFF)
option(ACCRUE_BUILD_FUZZERS "Link the fuzz targets with libFuzzer (needs clang)" OFF)
option(ACCRUE_PREFIX_ONLY "Offer only the header-only accrue::prefix, which needs no library" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(GNUInstallDirs)
include(AccrueTargets)

add_library(accrue_prefix INTERFACE)
add_library(accrue::prefix ALIAS accrue_prefix)
target_compile_features(accrue_prefix INTERFACE cxx_std_20)
target_include_directories(accrue_prefix INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

if(NOT ACCRUE_PREFIX_ONLY)
  include(AccrueDependencies)
  add_subdirectory(src)
endif()
if(ACCRUE_INSTALL)
  include(AccrueInstall)
endif()
if(ACCRUE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(examples)
endif()
if(ACCRUE_BUILD_BENCHMARKS)
  add_subdirectory(bench)
endif()
