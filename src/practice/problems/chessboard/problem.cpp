#include "practice/common/instance_of.hpp"
#include "practice/problems/chessboard/chessboard.hpp"

namespace accrue::practice::chessboard {

Problem problem() {
  return {.name = "chessboard",
          .number = "25682",
          .sample = "4 5 3\nBBBBB\nBBWBW\nWWWWW\nBBWBB\n",
          .read = as_instance(read_case),
          .generate = as_instance(generate),
          .worst_case = as_instance(worst_case),
          .mistakes = known_mistakes()};
}

}  // namespace accrue::practice::chessboard
