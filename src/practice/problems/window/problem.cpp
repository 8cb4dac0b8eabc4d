#include "practice/common/instance_of.hpp"
#include "practice/problems/window/window.hpp"

namespace accrue::practice::window {

Problem problem() {
  return {.name = "window",
          .number = "2559",
          .megabytes = 128,
          .sample = "7 3\n2 -5 4 -1 6 -7 3\n",
          .read = as_instance(read_case),
          .generate = as_instance(generate),
          .worst_case = as_instance(worst_case),
          .mistakes = known_mistakes()};
}

}  // namespace accrue::practice::window
