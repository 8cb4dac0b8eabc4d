# What each component needs. The installed CMake package includes this file too.

set(accrue_all_engines sums life count recurrence tile)

# accrue_engines_for(RESULT COMPONENT...) lists the engines that the components stand on.
function(accrue_engines_for result)
  set(wanted ${ARGN})
  if(count IN_LIST wanted)
    list(APPEND wanted sums)
  endif()
  if(tile IN_LIST wanted)
    list(APPEND wanted recurrence)
  endif()
  set(engines "")
  foreach(engine IN LISTS accrue_all_engines)
    if(engine IN_LIST wanted)
      list(APPEND engines ${engine})
    endif()
  endforeach()
  set(${result} ${engines} PARENT_SCOPE)
endfunction()

# accrue_find_core_dependencies() finds all that the computing parts need.
macro(accrue_find_core_dependencies)
  find_package(hwy CONFIG REQUIRED)
  find_package(fmt CONFIG REQUIRED)
  find_package(Threads REQUIRED)
endmacro()

# accrue_find_dependencies(ENGINE...) finds the rest. The pkg-config module NAME becomes the target
# PkgConfig::accrue_NAME, and accrue_pc_modules lists them.
function(accrue_find_dependencies)
  set(life_modules cgif libpng libmd libxxhash)
  set(tile_modules libxxhash)
  set(count_modules libutf8proc libxxhash)
  set(modules "")
  if(NOT ARGN STREQUAL "sums")  # It alone reads no files.
    find_package(PkgConfig REQUIRED)
    set(modules zlib libdeflate libarchive)
  endif()
  foreach(engine IN LISTS ARGN)
    list(APPEND modules ${${engine}_modules})
  endforeach()
  list(REMOVE_DUPLICATES modules)
  foreach(module IN LISTS modules)
    pkg_check_modules(accrue_${module} REQUIRED IMPORTED_TARGET ${module})
  endforeach()
  if(recurrence IN_LIST ARGN)
    find_package(FLINT REQUIRED)
  endif()
  set(accrue_pc_modules ${modules} PARENT_SCOPE)
endfunction()
