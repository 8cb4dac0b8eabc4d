# The libraries that accrue::accrue links. The installed CMake package includes this file too.

find_package(hwy CONFIG REQUIRED)
find_package(TBB CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(FLINT REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(accrue_hts REQUIRED IMPORTED_TARGET htslib)
pkg_check_modules(accrue_utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(accrue_xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(accrue_cgif REQUIRED IMPORTED_TARGET cgif)
pkg_check_modules(accrue_png REQUIRED IMPORTED_TARGET libpng)
pkg_check_modules(accrue_zlib REQUIRED IMPORTED_TARGET zlib)
