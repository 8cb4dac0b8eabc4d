#include <fmt/format.h>

#include <algorithm>

#include "contest/fields.hpp"
#include "contest/letters/letters.hpp"
#include "io/text.hpp"
#include "runtime/memory_budget.hpp"

namespace accrue::contest::letters {
namespace {

constexpr std::uint64_t kMaxLength = 4'000'000'000;

bool is_letter(char c) { return c >= 'a' && c <= 'z'; }

std::string read_text(io::TextReader& input) {
  const std::string_view text = expect_line(input, "the string S");
  const std::size_t odd = std::ranges::find_if_not(text, is_letter) - text.begin();
  if (odd < text.size()) {
    input.fail(fmt::format("S may hold only the letters a to z, not {} at position {}",
                           io::quoted(text.substr(odd, 1)), odd));
  }
  if (text.size() > kMaxLength) input.fail("S may hold at most 4,000,000,000 letters");
  return std::string(text);
}

Query read_query(io::TextReader& input, std::uint64_t length) {
  Fields fields(input, "a query, letter l r");
  const std::string_view letter = fields.word();
  if (letter.size() != 1 || !is_letter(letter.front())) {
    input.fail("a query starts with one letter from a to z, not " + io::quoted(letter));
  }
  const auto left = static_cast<std::uint32_t>(fields.number("l", 0, length - 1));
  const auto right = static_cast<std::uint32_t>(fields.number("r", left, length - 1));
  fields.end();
  return {letter.front(), left, right};
}

void solve_text(io::TextReader& input, std::ostream& out, const Execution& execution) {
  std::string lines;
  for (const std::uint64_t answer : solve(read_case(input, execution), execution)) {
    const fmt::format_int digits(answer);
    lines.append(digits.data(), digits.size()) += '\n';
    if (lines.size() < 1 << 16) continue;
    out << lines;
    lines.clear();
  }
  out << lines;
}

}  // namespace

Case read_case(io::TextReader& input, const Execution& execution) {
  Case given{read_text(input)};
  Fields header(input, "q, the number of queries");
  const std::uint64_t count = header.number("q", 0, kMaxLength);
  header.end();

  const runtime::MemoryBudget budget(execution, "this input");
  while (given.queries.size() < count) {
    if (given.queries.size() == given.queries.capacity()) {
      budget.require(given.text.size() + 2 * given.queries.size() * (sizeof(Query) + 8));
    }
    given.queries.push_back(read_query(input, given.text.size()));
  }
  expect_end(input, fmt::format("the {} queries that q announces", count));
  return given;
}

Problem problem() { return {"letters", "16139", solve_text}; }

}  // namespace accrue::contest::letters
