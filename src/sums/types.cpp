#include "sums/types.hpp"

#include <array>
#include <limits>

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

}  // namespace accrue::sums
