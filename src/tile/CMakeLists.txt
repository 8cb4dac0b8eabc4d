accrue_add_part(tile SOURCES
  shapes/board.cpp shapes/catalogue.cpp shapes/drawing.cpp shapes/pieces.cpp shapes/shape.cpp
  shapes/tile_set.cpp
  states/frontier.cpp states/search.cpp states/state_sets.cpp
  sweep/board_plan.cpp sweep/layout.cpp sweep/strip_plan.cpp sweep/sweep_kernel.cpp
  sweep/tally.cpp sweep/transfer.cpp
  count.cpp formula.cpp picture.cpp probe.cpp proof.cpp tilings.cpp
  USES recurrence files
  LINKS FLINT::FLINT)
