add_library(accrue STATIC)
add_library(accrue::accrue ALIAS accrue)
accrue_internal_target(accrue)
set_target_properties(accrue PROPERTIES POSITION_INDEPENDENT_CODE ON)
# Without this, position-independent code could not inline one function into its neighbour.
target_compile_options(accrue PRIVATE -fno-semantic-interposition)
target_compile_definitions(accrue PRIVATE ACCRUE_VERSION="${PROJECT_VERSION}")
target_link_libraries(accrue
  PUBLIC accrue::prefix
  PRIVATE hwy::hwy TBB::tbb fmt::fmt FLINT::FLINT PkgConfig::accrue_hts PkgConfig::accrue_utf8proc
          PkgConfig::accrue_xxhash PkgConfig::accrue_cgif PkgConfig::accrue_png
          PkgConfig::accrue_zlib)

# Every kernel file must agree on the SIMD targets, because they index one kind of dispatch table.
# These are AVX-512 with and without vector popcount, AVX2, SSE4 and the portable fallback.
target_compile_definitions(accrue PRIVATE HWY_WANT_AVX3_DL HWY_COMPILE_ALL_ATTAINABLE)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  target_compile_definitions(accrue PRIVATE
    "HWY_DISABLED_TARGETS=(~(HWY_AVX3_DL|HWY_AVX3|HWY_AVX2|HWY_SSE4|HWY_EMU128|HWY_SCALAR))")
else()
  target_compile_definitions(accrue PRIVATE
    "HWY_DISABLED_TARGETS=(~(HWY_NEON|HWY_EMU128|HWY_SCALAR))")
endif()

add_subdirectory(runtime)
add_subdirectory(io)
add_subdirectory(life)
add_subdirectory(count)
add_subdirectory(recurrence)
add_subdirectory(tile)
accrue_compile_folders_together(accrue)

if(ACCRUE_BUILD_PROGRAM)
  add_subdirectory(contest)
  add_subdirectory(cli)
endif()
