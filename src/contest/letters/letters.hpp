#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "contest/problem.hpp"

namespace accrue::contest::letters {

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

[[nodiscard]] Case read_case(io::TextReader& input, const Execution& execution);

/// The answer to each query, by the count engine.
[[nodiscard]] std::vector<std::uint64_t> solve(const Case& given, const Execution& execution);

[[nodiscard]] Problem problem();

}  // namespace accrue::contest::letters
