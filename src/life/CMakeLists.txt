accrue_add_part(life SOURCES
  decay.cpp engine.cpp universe.cpp
  cells/bit_plane.cpp cells/pattern.cpp cells/soup.cpp
  formats/draft.cpp formats/mcell_reader.cpp formats/read.cpp formats/rle_reader.cpp
  formats/run_decoder.cpp formats/text_readers.cpp formats/write.cpp
  identify/identify.cpp identify/likeness.cpp
  lanes/filter.cpp lanes/lane_kernel.cpp lanes/sparse_stepper.cpp lanes/window_stepper.cpp
  picture/animation.cpp picture/png.cpp picture/raster.cpp
  rule/neighbourhood.cpp rule/notation.cpp rule/rule.cpp
  sliced/layout.cpp sliced/slice_kernel.cpp sliced/sliced_board.cpp sliced/slide_plan.cpp
  USES files
  LINKS PkgConfig::accrue_cgif PkgConfig::accrue_libpng)
