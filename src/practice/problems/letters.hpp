#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "accrue/prefix/prefix_sum.hpp"
#include "practice/common/bulk_reader.hpp"
#include "practice/common/shrinker.hpp"
#include "practice/problem.hpp"

namespace accrue::practice::letters {

/// The judge's limit on both the letters and the queries.
inline constexpr std::uint32_t kJudgeLength = 200'000;

/// How often does `letter` occur from `left` to `right`? Positions count from 0, and both ends
/// are included.
struct Query {
  char letter = 'a';
  std::uint32_t left = 0;
  std::uint32_t right = 0;
};

struct Case {
  /// Lower-case letters.
  std::string text;
  std::vector<Query> queries;
};

// The three parts of an input, and the whole.
[[nodiscard]] std::string read_text(io::TextReader& input, Bounds bounds);
[[nodiscard]] std::int64_t read_query_count(io::TextReader& input, Bounds bounds);
void read_queries(io::TextReader& input, std::int64_t count, std::int64_t text_length,
                  const Execution& execution, const auto& take) {
  const auto parse = [last = text_length - 1](auto& query) {
    const char letter = query.letter();
    const auto left = static_cast<std::uint32_t>(query.number("l", 0, last));
    return Query{letter, left, static_cast<std::uint32_t>(query.number("r", left, last))};
  };
  BulkReader(input, execution).read_lines(count, "letters.query", parse, take);
  expect_end(input, "input.announced-queries", count, "q");
}
[[nodiscard]] Case read_case(io::TextReader& input, Bounds bounds, const Execution& execution);
[[nodiscard]] std::string write_case(const Case& given);

// The textbook method.
[[nodiscard]] PrefixSum<std::uint32_t> running_counts(std::string_view text, char letter);
/// The running counts of each letter from a to z.
[[nodiscard]] std::vector<PrefixSum<std::uint32_t>> count_table(std::string_view text);

[[nodiscard]] Problem problem();

}  // namespace accrue::practice::letters
