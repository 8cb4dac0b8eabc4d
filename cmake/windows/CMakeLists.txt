# The C libraries of accrue.exe, from the source packages that are unpacked in SOURCES. Their own
# builds would probe the system for minutes, and compile ten times as much as accrue calls.
cmake_minimum_required(VERSION 3.22)
project(accrue_windows_libraries LANGUAGES C)

set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG -w")
set(made ${PROJECT_BINARY_DIR}/headers)

# add_c_library(NAME IN FOLDER SOURCES GLOB... [EXCEPT REGEX] HEADERS GLOB... [INCLUDES FOLDER...]
#               [DEFINES MACRO...] [NEEDS NAME...]) installs libNAME.a, its headers, and a file for
# pkg-config. Paths start from SOURCES/FOLDER.
function(add_c_library name)
  cmake_parse_arguments(PARSE_ARGV 1 the "" "IN;EXCEPT;MODULE;HEADERS_TO"
    "SOURCES;HEADERS;INCLUDES;DEFINES;NEEDS;CFLAGS")
  foreach(paths SOURCES HEADERS INCLUDES)
    list(TRANSFORM the_${paths} PREPEND ${SOURCES}/${the_IN}/)
  endforeach()
  file(GLOB sources ${the_SOURCES})
  file(GLOB headers ${the_HEADERS})
  if(the_EXCEPT)
    list(FILTER sources EXCLUDE REGEX ${the_EXCEPT})
  endif()
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${SOURCES}/${the_IN} ${the_INCLUDES} PRIVATE ${made}/${name})
  target_compile_definitions(${name} PRIVATE ${the_DEFINES})
  target_compile_options(${name} PUBLIC ${the_CFLAGS})
  target_link_libraries(${name} PRIVATE ${the_NEEDS})
  install(TARGETS ${name})
  install(FILES ${headers} DESTINATION include/${the_HEADERS_TO})
  if(the_MODULE)
    list(TRANSFORM the_NEEDS PREPEND -l)
    list(JOIN the_NEEDS " " needs)
    file(CONFIGURE OUTPUT ${the_MODULE}.pc CONTENT "Name: ${name}\nDescription:\nVersion: 1
Libs: -L${CMAKE_INSTALL_PREFIX}/lib -l${name} ${needs}
Cflags: -I${CMAKE_INSTALL_PREFIX}/include ${the_CFLAGS}\n")
    install(FILES ${PROJECT_BINARY_DIR}/${the_MODULE}.pc DESTINATION lib/pkgconfig)
  endif()
endfunction()

add_c_library(z MODULE zlib IN zlib SOURCES *.c EXCEPT "/gz[a-z]*.c$" HEADERS zlib.h zconf.h)
add_c_library(deflate MODULE libdeflate IN libdeflate SOURCES lib/*.c lib/x86/*.c HEADERS libdeflate.h)
add_c_library(cgif MODULE cgif IN cgif SOURCES src/*.c HEADERS inc/cgif.h INCLUDES inc)
add_c_library(xxhash MODULE libxxhash IN xxhash SOURCES xxhash.c HEADERS xxhash.h)
add_c_library(utf8proc MODULE libutf8proc IN utf8proc SOURCES utf8proc.c HEADERS utf8proc.h
  CFLAGS -DUTF8PROC_STATIC)

add_c_library(mimalloc IN mimalloc SOURCES src/static.c HEADERS include/mimalloc.h include/mimalloc-new-delete.h
  INCLUDES include)
target_compile_options(mimalloc PRIVATE -xc++)  # As C, its `new` would abort instead of throwing.

file(CONFIGURE OUTPUT ${made}/md/config.h CONTENT "")
add_c_library(md MODULE libmd IN libmd SOURCES src/md5.c src/sha2.c
  HEADERS include/md5.h include/sha2.h INCLUDES include)

configure_file(${SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt ${made}/png/pnglibconf.h COPYONLY)
add_c_library(png MODULE libpng IN libpng1.6 SOURCES png*.c EXCEPT pngtest HEADERS png.h pngconf.h NEEDS z)
install(FILES ${made}/png/pnglibconf.h DESTINATION include)

add_c_library(bz2 IN bzip2
  SOURCES blocksort.c bzlib.c compress.c crctable.c decompress.c huffman.c randtable.c)
add_c_library(zstd IN libzstd SOURCES lib/common/*.c lib/compress/*.c lib/decompress/*.c INCLUDES lib
  DEFINES ZSTD_DISABLE_ASM)
set(BUILD_SHARED_LIBS OFF)
add_subdirectory(${SOURCES}/xz-utils xz EXCLUDE_FROM_ALL)
add_library(lzma ALIAS liblzma)
install(FILES $<TARGET_FILE:liblzma> DESTINATION lib RENAME liblzma.a)

# libarchive's filters for one raw stream, and none of its formats.
set(answers "#include <stdint.h>\n#define HAVE_WINCRYPT_H 1\n#define SIZEOF_WCHAR_T 2
#define uid_t short\n#define gid_t short\n#define id_t short\n")
foreach(feature
    CTYPE_H ERRNO_H FCNTL_H INTTYPES_H IO_H LIMITS_H LOCALE_H STDARG_H STDINT_H STDLIB_H STRING_H
    SYS_STAT_H SYS_TYPES_H TIME_H WCHAR_H WCTYPE_H WINDOWS_H EILSEQ INTMAX_T UINTMAX_T WCHAR_T
    MBRTOWC MEMMOVE SETLOCALE STRCHR STRDUP STRRCHR WCRTOMB WCSCPY WCSLEN WMEMCMP WMEMCPY WMEMMOVE
    DECL_SIZE_MAX DECL_SSIZE_MAX DECL_INT32_MAX DECL_INT32_MIN DECL_INT64_MAX DECL_INT64_MIN
    DECL_INTMAX_MAX DECL_INTMAX_MIN DECL_UINT32_MAX DECL_UINT64_MAX DECL_UINTMAX_MAX
    BZLIB_H LIBBZ2 LIBLZMA LIBZ LIBZSTD LIBZSTD_COMPRESSOR LZMA_H ZLIB_H ZSTD_H)
  string(APPEND answers "#define HAVE_${feature} 1\n")
endforeach()
file(CONFIGURE OUTPUT ${made}/archive/config.h CONTENT "#define __LIBARCHIVE_CONFIG_H_INCLUDED 1\n${answers}")
set(parts acl check_magic entry entry_sparse entry_xattr options read read_support_format_empty
  read_support_format_raw string string_sprintf util virtual windows write write_set_format_raw
  write_set_options write_add_filter_gzip random *_filter_bzip2 *_filter_xz *_filter_zstd)
list(TRANSFORM parts REPLACE ".+" "archive_\\0.c")
add_c_library(archive MODULE libarchive IN libarchive/libarchive SOURCES ${parts}
  INCLUDES ../../xz-utils/src/liblzma/api
  HEADERS archive.h archive_entry.h DEFINES HAVE_CONFIG_H CFLAGS -DLIBARCHIVE_STATIC
  NEEDS z bz2 lzma zstd)

configure_file(${SOURCES}/mpfr4/src/mparam_h.in ${made}/mpfr/mparam.h COPYONLY)
add_c_library(mpfr IN mpfr4/src SOURCES *.c HEADERS mpfr.h
  EXCEPT "(round_raw_generic|jyn_asympt|_extracted|mini-gmp).c$"
  DEFINES HAVE_STDARG HAVE_STDINT_H HAVE_LONG_LONG HAVE_LITTLE_ENDIAN HAVE_DOUBLE_IEEE_LITTLE_ENDIAN
          HAVE_LDOUBLE_IEEE_EXT_LITTLE HAVE_SUBNORM_DBL HAVE_SUBNORM_FLT HAVE_SIGNEDZ MPFR_USE_INTMAX_T)
target_compile_options(mpfr PRIVATE -include stdint.h)
target_include_directories(mpfr PRIVATE ${CMAKE_INSTALL_PREFIX}/include)

# FLINT's integers, and its polynomials and matrices over them and modulo a word, set up as Debian's
# are.
set(FLINT_USES_TLS ON)
set(FLINT_USES_PTHREAD ON)
set(FLINT_USES_FENV ON)
configure_file(${SOURCES}/flint/config.h.in ${made}/flint/flint-config.h)
configure_file(${SOURCES}/flint/fmpz-conversions-single.in ${made}/flint/fmpz-conversions.h COPYONLY)
configure_file(${SOURCES}/flint/fft_tuning64.in ${made}/flint/fft_tuning.h COPYONLY)
set(parts fft fmpz fmpz_mat fmpz_poly fmpz_vec long_extras mpn_extras nmod nmod_mat nmod_poly nmod_vec
  thread_pool thread_support ulong_extras)
list(TRANSFORM parts APPEND /*.c)
set(unused asin atan charpoly chol compose cos_ cosh cyclotomic det exp_ fflu hensel hermite hnf howell
  interpolate lll log_ minpoly mpfr nullspace pow_ power_sums randt read resultant revert rref sin_
  sinh snf solve sqrt_ tan_ tanh taylor_shift)
list(JOIN unused | unused)
add_c_library(flint IN flint HEADERS *.h HEADERS_TO flint
  SOURCES ${parts} clz_tab.c exception.c inlines.c memory_manager.c *printf.c fmpz/link/fmpz_single.c
  EXCEPT "_(poly|mat)/(${unused})[^/]*$" NEEDS mpfr)
target_include_directories(flint PRIVATE ${CMAKE_INSTALL_PREFIX}/include)
install(DIRECTORY ${made}/flint DESTINATION include)
