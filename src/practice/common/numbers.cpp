#include "practice/common/numbers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace accrue::practice {

void append_number(std::string& text, std::int64_t number, char after) {
  const fmt::format_int digits(number);
  text.append(digits.data(), digits.size()) += after;
}

std::string line_of(std::initializer_list<std::int64_t> numbers) {
  std::string line;
  for (const std::int64_t number : numbers) append_number(line, number, ' ');
  line.back() = '\n';
  return line;
}

std::string line_of(std::span<const std::int32_t> numbers) {
  std::string line;
  for (const std::int32_t number : numbers) append_number(line, number, ' ');
  line.back() = '\n';
  return line;
}

std::string lines_of(const Grid& grid) {
  std::string lines;
  for (std::int64_t row = 0; row < grid.rows; ++row) {
    lines += line_of(std::span(grid.cells).subspan(row * grid.columns, grid.columns));
  }
  return lines;
}

Numbers random_numbers(std::int64_t count, Values values, runtime::Random& random) {
  Numbers numbers(count);
  for (std::int32_t& number : numbers) number = random.between(values.least, values.most);
  return numbers;
}

Grid random_grid(std::int64_t rows, std::int64_t columns, Values values, runtime::Random& random) {
  return {rows, columns, random_numbers(rows * columns, values, random)};
}

Range random_range(std::int64_t size, runtime::Random& random) {
  const auto one = random.between<std::int64_t>(0, size - 1);
  const auto other = random.between<std::int64_t>(0, size - 1);
  return {std::min(one, other), std::max(one, other) + 1};
}

Range long_range(std::int64_t size, runtime::Random& random) {
  return {random.between<std::int64_t>(0, size / 8), random.between(size - size / 8, size)};
}

std::int64_t shrunk_side(std::int64_t side, std::int64_t divisor) {
  return std::max<std::int64_t>(side / std::llround(std::sqrt(divisor)), 2);
}

Numbers cropped(const Numbers& numbers, Range kept) {
  return {numbers.begin() + kept.begin, numbers.begin() + kept.end};
}

Grid cropped(const Grid& grid, Box kept) {
  Grid part{kept.rows.size(), kept.columns.size()};
  for (std::int64_t row = kept.rows.begin; row < kept.rows.end; ++row) {
    const auto start = grid.cells.begin() + row * grid.columns;
    part.cells.insert(part.cells.end(), start + kept.columns.begin, start + kept.columns.end);
  }
  return part;
}

Range cropped(Range range, Range kept) {
  return {std::clamp(range.begin, kept.begin, kept.end - 1) - kept.begin,
          std::clamp(range.end, kept.begin + 1, kept.end) - kept.begin};
}

}  // namespace accrue::practice
