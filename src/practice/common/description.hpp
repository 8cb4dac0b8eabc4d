// What can be said of a case without solving it aloud. Conditions are made of these.

#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "accrue/prefix/range.hpp"

namespace accrue::practice {

/// Something that is or is not so of a case or of one of its answers.
struct Feature {
  /// The message that completes "It fails only when ...".
  std::string_view key;
  bool holds = false;
  /// Whether it tells large cases from small ones.
  bool is_of_size = false;
};
using Features = std::vector<Feature>;

[[nodiscard]] inline Feature size_feature(std::string_view key, bool holds) {
  return {key, holds, true};
}

/// A number by which an answer might be off.
struct Amount {
  /// The message that names it.
  std::string_view key;
  std::int64_t value = 0;
};

/// Every case of a problem lists the same features and amounts, in the same order, and fewer than
/// 50 of each.
struct Description {
  /// One line of the output or, where that is a board, one cell.
  struct Answer {
    Features features{};
    std::vector<Amount> amounts{};
  };

  /// A case with more answers than this is described only as a whole.
  static constexpr std::size_t kMostAnswers = 1000;

  Features features{};
  /// All of them, in the order of the output, or else none.
  std::vector<Answer> answers{};
};

/// The description of each of `queries`, unless they are too many.
[[nodiscard]] auto describe_each(const auto& queries, const auto& describe) {
  std::vector<Description::Answer> answers;
  if (queries.size() > Description::kMostAnswers) return answers;
  for (const auto& query : queries) answers.push_back(describe(query));
  return answers;
}

[[nodiscard]] inline Features operator+(Features features, const Features& more) {
  features.insert(features.end(), more.begin(), more.end());
  return features;
}

/// Where a query's range lies in a list of `size` entries.
[[nodiscard]] inline Features features_of(Range range, std::int64_t size) {
  return {{"feature.starts-first", range.begin == 0},  {"feature.starts-later", range.begin > 0},
          {"feature.ends-last", range.end == size},    {"feature.ends-earlier", range.end < size},
          {"feature.one-position", range.size() == 1}, {"feature.long-range", range.size() > 1}};
}

[[nodiscard]] inline Features features_of_queries(std::int64_t queries, std::int64_t size) {
  return {{"feature.several-queries", queries > 1},
          {"feature.more-queries", queries > size},
          {"feature.fewer-queries", queries < size},
          {"feature.other-queries", queries != size}};
}

[[nodiscard]] inline Features features_of_board(std::int64_t rows, std::int64_t columns) {
  return {{"feature.wide", columns > rows},         {"feature.tall", rows > columns},
          {"feature.not-square", rows != columns},  {"feature.several-rows", rows > 1},
          {"feature.several-columns", columns > 1}, {"feature.thin", rows == 1 || columns == 1}};
}

}  // namespace accrue::practice
