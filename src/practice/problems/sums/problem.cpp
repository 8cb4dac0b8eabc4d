#include "practice/common/instance_of.hpp"
#include "practice/problems/sums/sums.hpp"

namespace accrue::practice::sums {

Problem problem() {
  return {.name = "sums",
          .number = "11659",
          .sample = "6 2\n3 1 4 1 5 9\n2 5\n1 3\n",
          .focus = {.query = true},
          .read = as_instance(read_case),
          .generate = as_instance(generate),
          .worst_case = as_instance(worst_case),
          .mistakes = known_mistakes()};
}

}  // namespace accrue::practice::sums
