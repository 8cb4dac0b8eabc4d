target_sources(accrue PRIVATE
  board.cpp catalogue.cpp drawing.cpp pieces.cpp shape.cpp tile_set.cpp
  frontier.cpp search.cpp state_sets.cpp sweep_kernel.cpp tally.cpp transfer.cpp
  board_plan.cpp count.cpp layout.cpp probe.cpp proof.cpp strip_plan.cpp tilings.cpp
  formula.cpp picture.cpp)
