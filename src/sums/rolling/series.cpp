#include "sums/rolling/series.hpp"

#include <algorithm>
#include <limits>

#include "sums/types.hpp"

namespace accrue::sums {
namespace {

template <class Cell>
double to_double(Cell cell) {
  if constexpr (std::is_same_v<Cell, Truth>) {
    return cell == Truth{} ? 0 : 1;
  } else if constexpr (std::integral<Cell> && sizeof(Cell) == 8) {
    const auto value = static_cast<double>(cell);
    const bool is_equal = value < static_cast<double>(std::numeric_limits<Cell>::max()) &&
                          static_cast<Cell>(value) == cell;
    return is_equal ? value : std::numeric_limits<double>::infinity();
  } else {
    return cell;
  }
}

}  // namespace

const double* Series::read(std::size_t which, std::int64_t row, std::size_t count,
                           double* room) const {
  const Range inside = Range{row, row + static_cast<std::int64_t>(count)}.clamped(length);
  const auto present = static_cast<std::size_t>(std::max<std::int64_t>(inside.size(), 0));
  if (present < count) std::fill_n(room, count, std::numeric_limits<double>::quiet_NaN());
  if (present == 0) return room;
  Cells::Scratch scratch;
  const Type type = cells[which]->type();
  const void* found = cells[which]->read(first + inside.begin, present, scratch);
  if (type == Type::kDouble && present == count && found != scratch.data())
    return static_cast<const double*>(found);
  with_type(type, [&]<class Cell>(Cell) {
    const auto* from = static_cast<const Cell*>(found);
    double* to = room + (inside.begin - row);
    for (std::size_t at = 0; at < present; ++at) to[at] = to_double(from[at]);
  });
  return room;
}

}  // namespace accrue::sums
