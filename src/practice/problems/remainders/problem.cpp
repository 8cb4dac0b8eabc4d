#include "practice/common/instance_of.hpp"
#include "practice/problems/remainders/remainders.hpp"

namespace accrue::practice::remainders {

Problem problem() {
  return {.name = "remainders",
          .number = "10986",
          .sample = "6 4\n3 1 4 2 6 5\n",
          .read = as_instance(read_case),
          .generate = as_instance(generate),
          .worst_case = as_instance(worst_case),
          .mistakes = known_mistakes()};
}

}  // namespace accrue::practice::remainders
