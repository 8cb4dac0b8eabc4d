#include <algorithm>

#include "practice/problems/letters/letters.hpp"
#include "practice/text/figures.hpp"

namespace accrue::practice::letters {
namespace {

constexpr std::size_t kLongestExplained = 100'000'000;

Table count_row(const std::string& text, const PrefixSum<std::uint32_t>& counts, Range range) {
  return labelled_rows({"S[i]", "P[i]"},
                       positions_to_show(0, counts.size(), {range.begin, range.end}),
                       [&](std::int64_t row, std::int64_t at) {
                         if (row == 1) return signed_entry(counts.sum({0, at}), sign_at(at, range));
                         return bracketed({at < counts.size() ? text[at] : ' '},
                                          range.begin <= at && at < range.end);
                       });
}

}  // namespace

void explain_case(const Case& given, const Focus& focus, Page& page) {
  const std::uint64_t number = focus.query.value_or(1);
  if (number > given.queries.size()) {
    throw Complaint("input.no-query", number, "q", given.queries.size());
  }
  if (given.text.size() > kLongestExplained) {
    throw TooLarge("letters.too-long-to-explain");
  }
  const auto [letter, left, right] = given.queries[number - 1];
  const auto counts = running_counts(given.text, letter);
  const Range range{left, right + 1};
  const std::uint32_t before = counts.sum({0, left});

  page.heading("letters.question", number, letter, left, right);

  page.heading("letters.counts-heading");
  page.say("letters.counts", letter);
  page.show(count_row(given.text, counts, range));

  page.heading("letters.entries-heading");
  page.say("letters.entries");
  page.show(fmt::format("P[r + 1] - P[l] = P[{}] - P[{}] = {} - {} = {}", range.end, left,
                        counts.sum({0, range.end}), before, counts.sum(range)));

  page.heading("letters.plus-one-heading");
  page.say(given.text[right] == letter ? "letters.plus-one-matters" : "letters.plus-one-by-luck",
           right, given.text[right], counts.sum({0, right}), before, counts.sum({left, right}));
}

Focus focus_of(const Case& given, std::size_t line, std::size_t) {
  return {.query = std::min(line + 1, given.queries.size())};
}

}  // namespace accrue::practice::letters
