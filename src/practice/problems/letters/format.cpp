#include <fmt/format.h>

#include <algorithm>

#include "practice/common/fields.hpp"
#include "practice/problems/letters/letters.hpp"
#include "runtime/memory_budget.hpp"
#include "runtime/wording.hpp"

namespace accrue::practice::letters {
namespace {

constexpr std::uint64_t kMaxLength = 4'000'000'000;

bool is_letter(char c) { return c >= 'a' && c <= 'z'; }

std::string read_text(io::TextReader& input, std::uint64_t longest) {
  const std::string_view text = expect_line(input, "letters.string");
  const std::size_t odd = std::ranges::find_if_not(text, is_letter) - text.begin();
  if (odd < text.size()) {
    fail_at(input, Words("letters.not-a-letter", runtime::quoted(text.substr(odd, 1)), odd));
  }
  if (text.size() > longest) {
    fail_at(input, Words("letters.too-long", runtime::with_commas(longest)));
  }
  return std::string(text);
}

Query read_query(io::TextReader& input, std::uint64_t length) {
  Fields fields(input, "letters.query");
  const std::string_view letter = fields.word();
  if (letter.size() != 1 || !is_letter(letter.front())) {
    fail_at(input, Words("letters.query-letter", runtime::quoted(letter)));
  }
  const auto left = static_cast<std::uint32_t>(fields.number("l", 0, length - 1));
  const auto right = static_cast<std::uint32_t>(fields.number("r", left, length - 1));
  fields.end();
  return {letter.front(), left, right};
}

}  // namespace

Case read_case(io::TextReader& input, Bounds bounds, const Execution& execution) {
  const bool strict = bounds == Bounds::kJudge;
  const std::uint64_t most = strict ? kJudgeLength : kMaxLength;
  Case given{read_text(input, most)};
  Fields header(input, "letters.count");
  const std::uint64_t count = header.number("q", strict ? 1 : 0, most);
  header.end();

  const runtime::MemoryBudget budget(execution, "this input");
  while (given.queries.size() < count) {
    if (given.queries.size() == given.queries.capacity()) {
      // Only as far as the judge's limit is q taken on trust.
      const auto room = std::clamp<std::uint64_t>(
          2 * given.queries.size(), std::min<std::uint64_t>(count, kJudgeLength), count);
      budget.require(given.text.size() + room * (sizeof(Query) + 8));
      given.queries.reserve(room);
    }
    given.queries.push_back(read_query(input, given.text.size()));
  }
  expect_end(input, Words("input.announced-queries", count, "q"));
  return given;
}

std::string write_case(const Case& given) {
  std::string text = fmt::format("{}\n{}\n", given.text, given.queries.size());
  for (const auto& [letter, left, right] : given.queries) {
    text += fmt::format("{} {} {}\n", letter, left, right);
  }
  return text;
}

}  // namespace accrue::practice::letters
