#include "sums/types.hpp"

#include <fmt/format.h>

#include <array>
#include <limits>

#include "accrue/sums/array.hpp"
#include "sums/shapes.hpp"

namespace accrue::sums {

std::string_view name_of(Type type) {
  constexpr std::array kNames{"bool",   "int8",  "uint8",  "int16",   "uint16", "int32",
                              "uint32", "int64", "uint64", "float32", "float64"};
  return kNames.at(static_cast<std::size_t>(type));
}

Bounds bounds_of(Type type) {
  return with_type(type, []<class T>(T) -> Bounds {
    if constexpr (std::integral<T>)
      return {std::numeric_limits<T>::min(), std::numeric_limits<T>::max()};
    return {0, 1};
  });
}

std::size_t Array::size() const {
  return cells_ ? static_cast<std::size_t>(count_cells(shape_)) : 0;
}

void Array::require_type(Type wanted) const {
  if (wanted != type_)
    throw InputError(fmt::format("these cells are {}, not {}", name_of(type_), name_of(wanted)));
}

}  // namespace accrue::sums
