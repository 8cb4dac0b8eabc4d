include(${CMAKE_CURRENT_LIST_DIR}/host_headers.cmake)
host_headers(fmt::fmt fmt format.h)
# Clang 21 rejects the compile-time checks of fmt 9. The native build makes them.
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY FMT_CONSTEVAL=)
