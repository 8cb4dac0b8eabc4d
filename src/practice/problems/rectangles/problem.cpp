#include "practice/common/instance_of.hpp"
#include "practice/problems/rectangles/rectangles.hpp"

namespace accrue::practice::rectangles {

Problem problem() {
  return {.name = "rectangles",
          .number = "11660",
          .sample = "4 2\n3 1 4 1\n5 9 2 6\n5 3 5 8\n9 7 9 3\n2 2 3 4\n1 1 1 2\n",
          .focus = {.query = true},
          .read = as_instance(read_case),
          .generate = as_instance(generate),
          .worst_case = as_instance(worst_case),
          .mistakes = known_mistakes()};
}

}  // namespace accrue::practice::rectangles
