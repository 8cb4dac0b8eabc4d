accrue_add_part(life_core
  SOURCES decay.cpp engine.cpp step_plan.cpp universe.cpp
          cells/bit_plane.cpp cells/cell_array.cpp cells/pattern.cpp cells/runs.cpp cells/soup.cpp
          dense/dense_board.cpp dense/layout.cpp dense/slide_plan.cpp dense/strip_kernel.cpp
          formats/apgcode_reader.cpp formats/macrocell_reader.cpp formats/macrocell_writer.cpp
          formats/cell_list_reader.cpp formats/drawing_readers.cpp formats/mcell_reader.cpp
          formats/comments.cpp formats/read.cpp formats/rle_reader.cpp formats/run_decoder.cpp
          formats/universe_builder.cpp formats/write.cpp
          hashlife/forest.cpp hashlife/hash_life.cpp hashlife/leaf_stepper.cpp
          hashlife/quadtree.cpp hashlife/skipper.cpp
          identify/displacement.cpp identify/growth.cpp identify/identify.cpp
          identify/naming.cpp identify/profile.cpp identify/rule_range.cpp
          identify/search_rules.cpp identify/speed.cpp
          objects/apgcode.cpp objects/clusters.cpp objects/cycle.cpp objects/field.cpp
          objects/off_grid.cpp objects/orientation.cpp objects/separate.cpp
          picture/gallery.cpp picture/outline.cpp picture/painter.cpp picture/raster.cpp
          picture/window.cpp
          rule/catagolue.cpp rule/count_set.cpp
          rule/names.cpp rule/neighbourhood.cpp rule/notation.cpp rule/rule.cpp rule/rule_spec.cpp
          search/box_list.cpp
          search/catalogue.cpp search/census.cpp search/escapees.cpp search/patch_field.cpp
          search/patch_grid.cpp search/search.cpp search/settler.cpp search/soup_maker.cpp
          search/survey.cpp search/zone.cpp search/zone_index.cpp
          sparse/filter.cpp sparse/sparse_stepper.cpp sparse/window_kernel.cpp
          sparse/window_stepper.cpp
  USES io)
if(ACCRUE_CORE_ONLY)
  return()
endif()

accrue_add_part(life
  SOURCES files/animation.cpp files/haul.cpp files/png.cpp files/read_universe.cpp
          files/source.cpp
  USES life_core files
  LINKS PkgConfig::accrue_cgif PkgConfig::accrue_libpng PkgConfig::accrue_libmd)
