#include "practice/common/fields.hpp"
#include "practice/problems/remainders/remainders.hpp"

namespace accrue::practice::remainders {

Case read_case(io::TextReader& input, Bounds bounds, const Execution& execution) {
  constexpr std::int64_t kOurModulus = 10'000'000;
  const bool strict = bounds == Bounds::kJudge;
  Fields header(input, "remainders.form");
  const std::int64_t count = header.number("N", 1, at_most(bounds, kJudgeCount));
  const std::int64_t modulus =
      strict ? header.number("M", 2, kJudgeModulus) : header.number("M", 1, kOurModulus);
  header.end();

  Room room(execution);
  room.add(modulus * sizeof(std::int64_t));
  Case given{read_grid(input, 1, count, "N", kJudgeValues, room).cells, modulus};
  expect_end(input, Words("input.the-numbers"));
  return given;
}

std::string write_case(const Case& given) {
  return line_of({std::ssize(given.values), given.modulus}) + line_of(given.values);
}

}  // namespace accrue::practice::remainders
