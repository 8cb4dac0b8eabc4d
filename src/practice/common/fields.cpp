#include "practice/common/fields.hpp"

#include <fmt/format.h>

#include "accrue/error.hpp"
#include "runtime/wording.hpp"

namespace accrue::practice {
namespace {

std::optional<std::string_view> next_filled_line(io::TextReader& input) {
  try {
    return input.next_filled_line();
  } catch (const InputError& error) {
    throw Complaint("input.not-text", error.what(), input.name());
  }
}

std::string signed_with_commas(std::int64_t number) {
  return (number < 0 ? "-" : "") + runtime::with_commas(std::abs(number));
}

}  // namespace

void fail_at(const io::TextReader& input, const Words& fault) {
  throw Complaint("input.at", input.name(), std::max<std::uint64_t>(input.line_number(), 1), fault);
}

std::int64_t Fields::checked_number(std::string_view name, std::int64_t least, std::int64_t most) {
  const std::string_view typed = word();
  const auto value = io::parse_number<std::int64_t>(typed);
  if (value && *value >= least && *value <= most) return *value;
  fail_at(input_,
          Words(name.empty() ? "input.entry" : "input.number", name, signed_with_commas(least),
                signed_with_commas(most), runtime::quoted(typed)));
}

void Fields::append_row(std::string_view announcer, std::int64_t count, Values values,
                        Numbers& numbers) {
  std::int64_t found = 0;
  for (; !rest_.empty(); ++found) {
    numbers.push_back(static_cast<std::int32_t>(number("", values.least, values.most)));
  }
  if (found != count) fail_at(input_, Words("input.row-length", found, announcer, count));
}

void Fields::fail() const {
  fail_at(input_, Words("input.expected", Words(form_), runtime::quoted(line_)));
}

std::string_view expect_line(io::TextReader& input, std::string_view wanted) {
  if (const auto line = next_filled_line(input)) return *line;
  throw Complaint("input.at", input.name(), input.line_number() + 1,
                  Words("input.ends-early", Words(wanted)));
}

void expect_end(io::TextReader& input, const Words& last) {
  if (const auto line = next_filled_line(input)) {
    fail_at(input, Words("input.goes-on", last, runtime::quoted(*line)));
  }
}

Grid read_grid(io::TextReader& input, std::int64_t rows, std::int64_t columns,
               std::string_view announcer, Values values, Room& room) {
  constexpr std::int64_t kTakenOnTrust = 1 << 21;
  constexpr std::uint64_t kBytesEach = 24;  // The number, room to grow, and two 64-bit sums.
  Grid grid{rows, columns};
  grid.cells.reserve(std::min(rows * columns, kTakenOnTrust));
  for (std::int64_t row = 0; row < rows; ++row) {
    Fields(input, "input.row").append_row(announcer, columns, values, grid.cells);
    room.add(kBytesEach * columns);
  }
  return grid;
}

}  // namespace accrue::practice
