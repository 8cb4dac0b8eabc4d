#include "practice/common/fields.hpp"
#include "practice/problems/trominoes/trominoes.hpp"

namespace accrue::practice::trominoes {
namespace {

constexpr std::uint64_t kMaxWidth = 1'000'000'000'000'000'000;

}  // namespace

Case read_case(io::TextReader& input, Bounds bounds, const Execution&) {
  Fields fields(input, "trominoes.form");
  const std::uint64_t width = bounds == Bounds::kJudge ? fields.number("n", 1, kJudgeWidth)
                                                       : fields.number("n", 0, kMaxWidth);
  fields.end();
  expect_end(input, Words("trominoes.width"));
  return {static_cast<std::int64_t>(width)};
}

std::string write_case(const Case& given) { return std::to_string(given.width) + '\n'; }

}  // namespace accrue::practice::trominoes
