# find_package(accrue) gives accrue::accrue and accrue::prefix.
# find_package(accrue COMPONENTS prefix) gives only the second, and needs no other library.

include(${CMAKE_CURRENT_LIST_DIR}/accruePrefixTargets.cmake)
if(accrue_FIND_COMPONENTS STREQUAL "prefix" OR NOT EXISTS ${CMAKE_CURRENT_LIST_DIR}/accrueTargets.cmake)
  return()
endif()

list(PREPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
include(AccrueDependencies)
list(POP_FRONT CMAKE_MODULE_PATH)
include(${CMAKE_CURRENT_LIST_DIR}/accrueTargets.cmake)
