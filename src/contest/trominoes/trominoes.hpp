#pragma once

#include <cstdint>

#include "contest/problem.hpp"

namespace accrue::contest::trominoes {

inline constexpr std::uint64_t kModulus = 1'000'000'007;

/// In how many ways can straight and L trominoes cover a board of 3 x `width`, modulo `kModulus`?
struct Case {
  std::uint64_t width = 1;
};

[[nodiscard]] Case read_case(io::TextReader& input, const Execution& execution);

/// By the tile engine, which derives the recurrence from the two shapes.
[[nodiscard]] std::uint64_t solve(const Case& given, const Execution& execution);

[[nodiscard]] Problem problem();

}  // namespace accrue::contest::trominoes
