#include "practice/common/instance_of.hpp"
#include "practice/problems/letters/letters.hpp"

namespace accrue::practice::letters {

namespace {

constexpr std::size_t kSubtaskLength = 2000;

bool is_in_subtask(const Instance& instance) {
  const Case& given = case_of<Case>(instance);
  return given.text.size() <= kSubtaskLength && given.queries.size() <= kSubtaskLength;
}

}  // namespace

Problem problem() {
  return {.name = "letters",
          .number = "16139",
          .seconds = 1,

          .sample = "abracadabra\n2\na 2 7\nb 0 10\n",
          .focus = {.query = true},
          .read = as_instance(read_case),
          .generate = as_instance(generate),
          .worst_case = as_instance(worst_case),
          .mistakes = known_mistakes(),
          .subtask = Subtask{
              .points = 50, .divisor = kJudgeLength / kSubtaskLength, .holds = is_in_subtask}};
}

}  // namespace accrue::practice::letters
