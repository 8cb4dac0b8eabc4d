#include "accrue/sums/array.hpp"

#include <fmt/format.h>

#include "sums/shapes.hpp"
#include "sums/types.hpp"

namespace accrue::sums {

std::size_t Array::size() const {
  return cells_ ? static_cast<std::size_t>(count_cells(shape_)) : 0;
}

void Array::require_type(Type wanted) const {
  if (wanted != type_)
    throw InputError(fmt::format("these cells are {}, not {}", name_of(type_), name_of(wanted)));
}

}  // namespace accrue::sums
