accrue_add_part(life_core
  SOURCES algorithm_switch.cpp decay.cpp engine.cpp universe.cpp
          cells/bit_plane.cpp cells/cell_array.cpp cells/pattern.cpp cells/runs.cpp
          dense/dense_board.cpp dense/layout.cpp dense/slide_plan.cpp dense/strip_kernel.cpp
          files/comments.cpp files/drawing_readers.cpp files/macrocell_reader.cpp
          files/mcell_reader.cpp files/read.cpp files/rle_reader.cpp files/run_decoder.cpp
          files/universe_builder.cpp files/write.cpp
          hashlife/forest.cpp hashlife/hash_life.cpp hashlife/quadtree.cpp
          hashlife/row_leaf_kernel.cpp hashlife/window_leaf_kernel.cpp
          identify/find_cycle.cpp identify/growth.cpp identify/identify.cpp identify/rule_search.cpp
          objects/apgcode.cpp objects/cycle.cpp objects/orientation.cpp objects/separate.cpp
          patches/patch_grid.cpp patches/patch_kernel.cpp patches/patch_stepper.cpp
          picture/gallery.cpp picture/painter.cpp picture/raster.cpp picture/window.cpp
          rule/neighbourhood.cpp rule/non_totalistic.cpp rule/notation.cpp rule/rule.cpp
          rule/rule_spec.cpp
          search/catalogue.cpp search/census.cpp
          search/search.cpp search/soup_maker.cpp search/soup_runner.cpp search/survey.cpp
          search/zone.cpp
          sparse/filter.cpp sparse/row_window_kernel.cpp sparse/sparse_stepper.cpp
          sparse/window_kernel.cpp
  USES io)
if(ACCRUE_CORE_ONLY)
  return()
endif()

accrue_add_part(life
  SOURCES files/disk.cpp picture/encoders.cpp search/haul.cpp search/long_search.cpp
  USES life_core files checkpoints
  LINKS PkgConfig::accrue_cgif PkgConfig::accrue_libpng PkgConfig::accrue_libmd)
