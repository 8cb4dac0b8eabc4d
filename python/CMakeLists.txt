# accrue._core, the compiled part of the Python package. pip builds it through pyproject.toml.

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(_core NOMINSIZE NB_SUPPRESS_WARNINGS
  binding/arrays.cpp binding/errors.cpp binding/genome.cpp binding/index.cpp binding/job.cpp
  binding/life.cpp binding/life_objects.cpp binding/module.cpp binding/recurrence.cpp
  binding/sums.cpp binding/tile.cpp binding/tile_shapes.cpp binding/track.cpp)
accrue_internal_target(_core)
accrue_compile_together(_core)
target_compile_options(_core PRIVATE -O2)
target_link_libraries(_core PRIVATE accrue::accrue fmt::fmt)
target_link_options(_core PRIVATE LINKER:--exclude-libs,ALL)
if(SKBUILD)
  install(TARGETS _core LIBRARY DESTINATION accrue)
endif()
