#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "accrue/prefix/range.hpp"
#include "runtime/random.hpp"

namespace accrue::practice {

using Numbers = std::vector<std::int32_t>;

/// How far `solve` goes past the judges, in any count and any value. No sum then passes 63 bits.
inline constexpr std::int64_t kOurLimit = 1'000'000'000;

/// Numbers row by row.
struct Grid {
  std::int64_t rows = 0;
  std::int64_t columns = 0;
  Numbers cells{};

  [[nodiscard]] std::int32_t operator()(std::int64_t row, std::int64_t column) const {
    return cells[row * columns + column];
  }
};

/// A rectangle of cells.
struct Box {
  Range rows;
  Range columns;
};

/// Adds `number` and then `after` to `text`.
void append_number(std::string& text, std::int64_t number, char after);
[[nodiscard]] std::string line_of(std::initializer_list<std::int64_t> numbers);
[[nodiscard]] std::string line_of(std::span<const std::int32_t> numbers);
[[nodiscard]] std::string lines_of(const Grid& grid);

/// The values that a generator draws from, both included.
struct Values {
  std::int32_t least;
  std::int32_t most;
};
inline constexpr Values kOurValues{-kOurLimit, kOurLimit};

[[nodiscard]] Numbers random_numbers(std::int64_t count, Values values, runtime::Random& random);
[[nodiscard]] Grid random_grid(std::int64_t rows, std::int64_t columns, Values values,
                               runtime::Random& random);
/// A range within [0, `size`) that is not empty.
[[nodiscard]] Range random_range(std::int64_t size, runtime::Random& random);
/// One that covers at least three quarters of it, and so leaves no chance to a scan.
[[nodiscard]] Range long_range(std::int64_t size, runtime::Random& random);
/// The side of a square with 1 / `divisor` of the area; at least 2.
[[nodiscard]] std::int64_t shrunk_side(std::int64_t side, std::int64_t divisor);

[[nodiscard]] Numbers cropped(const Numbers& numbers, Range kept);
[[nodiscard]] Grid cropped(const Grid& grid, Box kept);
/// Where `range` is once only `kept` is left. What fell outside moves to the nearest position.
[[nodiscard]] Range cropped(Range range, Range kept);

}  // namespace accrue::practice
