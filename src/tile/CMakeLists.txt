accrue_add_part(tile_core
  SOURCES shapes/board.cpp shapes/board_family.cpp shapes/catalogue.cpp shapes/drawing.cpp
          shapes/lattice.cpp shapes/masks.cpp shapes/pieces.cpp
          shapes/shape.cpp shapes/sized_family.cpp shapes/tile_list.cpp shapes/tile_set.cpp
          cover/cell_order.cpp cover/cover.cpp cover/exact_cover.cpp cover/layout.cpp
          cover/side_conditions.cpp cover/space.cpp cover/symmetries.cpp
          states/frontier.cpp states/schedule.cpp states/search.cpp states/splitter.cpp
          states/state_sets.cpp states/tracks.cpp
          numbers/natural.cpp numbers/remainders.cpp
          sweep/board_plan.cpp sweep/board_sweep.cpp sweep/growing_box.cpp sweep/narrow_sweep.cpp
          sweep/running_counts.cpp sweep/shared_step.cpp sweep/strip_plan.cpp sweep/sweep_kernel.cpp
          sweep/transfer.cpp
          search/backtracker.cpp search/branch_kernel.cpp search/local_search.cpp
          search/packed_cover.cpp search/search_plan.cpp search/shared_search.cpp
          search/symmetry_breaking.cpp
          dimers/dimers.cpp dimers/kasteleyn.cpp dimers/pfaffian.cpp
          sampling/layer_numbering.cpp sampling/plan_walk.cpp sampling/tiling_index.cpp
          pictures/tile_map.cpp
          pictures/tiling_svg.cpp pictures/text.cpp
          contest.cpp count_directly.cpp tilings.cpp
  USES recurrence_core io)
if(ACCRUE_CORE_ONLY)
  target_sources(accrue_tile_core PRIVATE core_build.cpp)
  return()
endif()

accrue_add_part(tile
  SOURCES proof/proof.cpp sampling/tree_numbering.cpp
          count.cpp formula.cpp full_build.cpp job_name.cpp strip.cpp terms.cpp
  USES tile_core recurrence files checkpoints
  LINKS FLINT::FLINT PkgConfig::accrue_libxxhash)
