# With a single target, Highway needs only its headers and the two functions of platform.cpp.
include(${CMAKE_CURRENT_LIST_DIR}/host_headers.cmake)
host_headers(hwy::hwy hwy highway.h)
