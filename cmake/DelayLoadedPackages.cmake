# Run by CPack. dpkg-shlibdeps sees only the libraries that the program loads as it starts, so this
# adds the packages of those that it opens later.

if(CPACK_GENERATOR STREQUAL "DEB" AND EXISTS ${CPACK_ACCRUE_STUBS})
  file(READ ${CPACK_ACCRUE_STUBS} stubs)
  string(REGEX MATCHALL "lib[^\"]+\\.so[^\"]*" sonames "${stubs}")
  list(REMOVE_DUPLICATES sonames)
  list(TRANSFORM sonames PREPEND */)
  execute_process(COMMAND dpkg-query --search ${sonames}
    OUTPUT_VARIABLE owners COMMAND_ERROR_IS_FATAL ANY)
  # A line is "PACKAGE:ARCHITECTURE: FILE". Other packages may keep a private copy elsewhere.
  string(REGEX MATCHALL "[^\n]+/${CPACK_ACCRUE_ARCHITECTURE}/[^/\n]+\n" owners "${owners}")
  list(TRANSFORM owners REPLACE ":.*" "")
  list(JOIN owners ", " CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS)
endif()
