# What `cmake --install` and CPack deliver. No file holds an absolute path, so the tree can move.

include(CMakePackageConfigHelpers)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/accrue)

set_target_properties(accrue_prefix PROPERTIES EXPORT_NAME prefix)
install(TARGETS accrue_prefix EXPORT accruePrefixTargets)
install(EXPORT accruePrefixTargets NAMESPACE accrue:: DESTINATION ${package_folder})
write_basic_package_version_file(accrueConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
configure_file(cmake/accrueConfig.cmake.in accrueConfig.cmake @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/accrueConfig.cmake ${PROJECT_BINARY_DIR}/accrueConfigVersion.cmake
  DESTINATION ${package_folder})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright COMPONENT program)

if(ACCRUE_COMPONENTS STREQUAL "prefix")
  install(DIRECTORY include/accrue/prefix DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/accrue)
  install(FILES include/accrue/error.hpp DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/accrue)
  return()
endif()

install(DIRECTORY include/accrue TYPE INCLUDE)
get_property(parts GLOBAL PROPERTY accrue_parts)
install(TARGETS accrue ${parts} EXPORT accrueTargets)
install(EXPORT accrueTargets NAMESPACE accrue:: DESTINATION ${package_folder})
install(FILES cmake/AccrueDependencies.cmake cmake/FindFLINT.cmake DESTINATION ${package_folder})
install(DIRECTORY docs examples DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT program
  PATTERN CMakeLists.txt EXCLUDE)
install(FILES README.md README.ko.md CHANGELOG.md CONTRIBUTING.md DESTINATION ${CMAKE_INSTALL_DOCDIR}
  COMPONENT program)

foreach(folder LIBDIR INCLUDEDIR)
  file(RELATIVE_PATH pc_to_${folder} ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_${folder}})
endforeach()
list(JOIN accrue_pc_modules " " pc_modules)
if(recurrence IN_LIST accrue_engines)
  set(pc_libraries "-lflint -lmpfr -lgmp")
endif()
configure_file(cmake/accrue.pc.in accrue.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/accrue.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(ACCRUE_BUILD_PROGRAM)
  # The program describes itself, so these two cannot fall behind its commands.
  add_custom_command(OUTPUT accrue.1 accrue.bash DEPENDS accrue_cli
    COMMAND accrue_cli info --man > accrue.1
    COMMAND accrue_cli info --bash-completion > accrue.bash)
  add_custom_target(accrue_manual ALL DEPENDS accrue.1 accrue.bash)
  set_target_properties(accrue_cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS accrue_cli COMPONENT program)
  if(TARGET accrue_mpi)
    set_target_properties(accrue_mpi PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS accrue_mpi COMPONENT mpi)
  endif()
  install(FILES ${PROJECT_BINARY_DIR}/accrue.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT program)
  install(FILES ${PROJECT_BINARY_DIR}/accrue.bash RENAME accrue
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions COMPONENT program)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The accrue maintainers")
  set(CPACK_PACKAGE_DESCRIPTION "A program and C++20 library for exact sums over arrays, Larger-than-Life automata,\n\
symbols and signals in texts and genomes, and polyomino tilings with their recurrences.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION science)
  set(CPACK_DEB_COMPONENT_INSTALL ON)
  set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME accrue)
  set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
  set(CPACK_PROJECT_CONFIG_FILE ${PROJECT_SOURCE_DIR}/cmake/DelayLoadedPackages.cmake)
  set(CPACK_ACCRUE_STUBS ${PROJECT_BINARY_DIR}/delay_load_stubs.cpp)
  set(CPACK_ACCRUE_ARCHITECTURE ${CMAKE_LIBRARY_ARCHITECTURE})
  set(CPACK_DEBIAN_PROGRAM_PACKAGE_SUGGESTS "libaccrue-dev, g++, default-jdk-headless, python3")
  set(CPACK_DEBIAN_MPI_PACKAGE_NAME accrue-mpi)
  set(CPACK_DEBIAN_MPI_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_MPI_PACKAGE_DEPENDS openmpi-bin)
  set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libaccrue-dev)
  set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
  # Release 1.0.0 had the headers in the program's package.
  set(CPACK_DEBIAN_LIBRARY_PACKAGE_REPLACES "accrue (<= 1.0.0)")
  # The library is static, so whoever links it links these too.
  set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS "libhwy-dev, libfmt-dev, zlib1g-dev, libdeflate-dev, \
libarchive-dev, libcgif-dev, libpng-dev, libmd-dev, libutf8proc-dev, libxxhash-dev, libflint-dev, libgmp-dev, \
libmpfr-dev, pkg-config")
  include(CPack)
endif()
