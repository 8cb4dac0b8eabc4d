#include "practice/common/fields.hpp"
#include "practice/problems/window/window.hpp"

namespace accrue::practice::window {

Case read_case(io::TextReader& input, Bounds bounds, const Execution& execution) {
  Fields header(input, "window.form");
  const std::int64_t count =
      header.number("N", bounds == Bounds::kJudge ? 2 : 1, at_most(bounds, kJudgeCount));
  const std::int64_t width = header.number("K", 1, count);
  header.end();

  Room room(execution);
  Case given{read_grid(input, 1, count, "N", within(bounds, kJudgeValues), room).cells, width};
  expect_end(input, Words("input.the-numbers"));
  return given;
}

std::string write_case(const Case& given) {
  return line_of({std::ssize(given.values), given.width}) + line_of(given.values);
}

}  // namespace accrue::practice::window
