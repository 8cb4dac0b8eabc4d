accrue_add_part(tile_core
  SOURCES shapes/board.cpp shapes/catalogue.cpp shapes/drawing.cpp shapes/masks.cpp shapes/pieces.cpp
          shapes/shape.cpp shapes/tile_list.cpp shapes/tile_set.cpp
          states/frontier.cpp states/search.cpp states/state_sets.cpp
          sweep/board_plan.cpp sweep/layout.cpp sweep/running_counts.cpp sweep/strip_plan.cpp
          sweep/sweep_kernel.cpp sweep/transfer.cpp
          sampling/layer_numbering.cpp sampling/tiling_index.cpp picture.cpp
  USES recurrence_core io)
if(ACCRUE_CORE_ONLY)
  return()
endif()

accrue_add_part(tile
  SOURCES proof/proof.cpp proof/trial_sweep.cpp sampling/product_tree.cpp sampling/tree_numbering.cpp
          count.cpp files.cpp formula.cpp strip.cpp tilings.cpp
  USES tile_core recurrence files
  LINKS FLINT::FLINT)
