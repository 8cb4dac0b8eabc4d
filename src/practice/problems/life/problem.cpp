#include "practice/common/instance_of.hpp"
#include "practice/problems/life/life.hpp"

namespace accrue::practice::life {

Problem problem() {
  return {.name = "life",
          .number = "17232",
          .seconds = 2,
          .megabytes = 512,
          .sample = "4 5 1\n1 2 3\n*.*..\n.*..*\n*..**\n.*...\n",
          .focus = {.cell = true, .step = true},
          .read = as_instance(read_case),
          .generate = as_instance(generate),
          .worst_case = as_instance(worst_case),
          .mistakes = known_mistakes()};
}

}  // namespace accrue::practice::life
