#include "practice/common/instance_of.hpp"
#include "practice/problems/buildings/buildings.hpp"

namespace accrue::practice::buildings {

Problem problem() {
  return {.name = "buildings",
          .number = "92344",
          .signature = Signature::kTwoGrids,
          .sample = "3 4\n3 3 3 3\n3 3 3 3\n3 3 3 3\n2\n1 0 0 1 2 4\n2 1 1 2 3 2\n",
          .focus = {.query = true},
          .read = as_instance(read_case),
          .generate = as_instance(generate),
          .worst_case = as_instance(worst_case),
          .mistakes = known_mistakes()};
}

}  // namespace accrue::practice::buildings
