#include "practice/common/instance_of.hpp"
#include "practice/problems/trominoes/trominoes.hpp"

namespace accrue::practice::trominoes {

Problem problem() {
  return {.name = "trominoes",
          .number = "181186",
          .seconds = 2,
          .megabytes = 512,
          .signature = Signature::kNumber,
          .sample = "8\n",

          .read = as_instance(read_case),
          .generate = as_instance(generate),
          .worst_case = as_instance(worst_case),
          .mistakes = known_mistakes()};
}

}  // namespace accrue::practice::trominoes
