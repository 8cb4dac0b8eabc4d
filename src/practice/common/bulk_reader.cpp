#include "practice/common/bulk_reader.hpp"

#include <algorithm>

namespace accrue::practice {
namespace {

bool all_within(std::span<const std::int32_t> numbers, Values values) {
  // Without an early exit this is done in vectors.
  std::uint32_t faults = 0;
  for (const std::int32_t number : numbers)
    faults |= -std::uint32_t{number < values.least} | -std::uint32_t{number > values.most};
  return faults == 0;
}

}  // namespace

/// Whole words of the line, but never its last, so that Fields always finds the line where it was.
std::string_view BulkReader::start_of_row() {
  for (std::size_t wanted = 1;;) {
    const std::string_view ready = input_.peek(wanted).substr(0, NumberScan::kMostBytes);
    const std::string_view line = ready.substr(0, ready.find('\n'));
    std::size_t end = line.size();
    while (end > 0 && io::is_space(line[end - 1])) --end;
    while (end > 0 && !io::is_space(line[end - 1])) --end;
    if (end > 0 || line.size() < ready.size() || ready.size() < wanted) return line.substr(0, end);
    wanted = ready.size() + 1;
  }
}

void BulkReader::read_row(std::int64_t count, std::string_view announcer, Values values,
                          const TakeNumbers& take) {
  std::int64_t found = 0;
  for (std::string_view text = start_of_row(); !text.empty(); text = start_of_row()) {
    scan_numbers_(text, *scan_);
    const std::span numbers(scan_->numbers.data(), scan_->lines[1].numbers);
    if (scan_->lines[1].strays > 0 || std::ssize(numbers) > count - found ||
        !all_within(numbers, values)) {
      break;
    }
    take(numbers);
    found += std::ssize(numbers);
    input_.skip(text.size(), 0);
  }
  for (Fields rest(input_, "input.row"); !rest.is_done(); ++found) {
    const auto number = static_cast<std::int32_t>(rest.number("", values.least, values.most));
    if (found < count) take({&number, 1});
  }
  if (found != count) fail_at(input_, Words("input.row-length", found, announcer, count));
}

Grid BulkReader::read_grid(std::int64_t rows, std::int64_t columns, std::string_view announcer,
                           Values values, Room& room) {
  constexpr std::int64_t kTakenOnTrust = 1 << 21;
  constexpr std::uint64_t kBytesEach = 24;  // The number, room to grow, and two 64-bit sums.
  Grid grid{rows, columns};
  grid.cells.reserve(std::min(rows * columns, kTakenOnTrust));
  for (std::int64_t row = 0; row < rows; ++row) {
    read_row(columns, announcer, values, [&](std::span<const std::int32_t> numbers) {
      room.add(kBytesEach * numbers.size());
      grid.cells.insert(grid.cells.end(), numbers.begin(), numbers.end());
    });
  }
  return grid;
}

}  // namespace accrue::practice
