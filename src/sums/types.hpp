#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "accrue/error.hpp"
#include "accrue/sums/array.hpp"

namespace accrue::sums {

/// A bool as other languages store it: any byte but 0 is true.
enum class Truth : std::uint8_t {};

/// Calls `visit` with a zero of the C++ type that `type` names.
template <class Visit>
[[gnu::always_inline]] inline decltype(auto) with_type(Type type, Visit visit) {
  switch (type) {
    case Type::kBool: return visit(Truth{});
    case Type::kInt8: return visit(std::int8_t{});
    case Type::kUint8: return visit(std::uint8_t{});
    case Type::kInt16: return visit(std::int16_t{});
    case Type::kUint16: return visit(std::uint16_t{});
    case Type::kInt32: return visit(std::int32_t{});
    case Type::kUint32: return visit(std::uint32_t{});
    case Type::kInt64: return visit(std::int64_t{});
    case Type::kUint64: return visit(std::uint64_t{});
    case Type::kFloat: return visit(float{});
    case Type::kDouble: return visit(double{});
  }
  throw InputError("there is no such type of cell");
}

[[nodiscard]] inline std::size_t size_of(Type type) {
  return with_type(type, [](auto zero) { return sizeof zero; });
}

[[nodiscard]] constexpr bool is_float(Type type) {
  return type == Type::kFloat || type == Type::kDouble;
}

/// As NumPy names it.
[[nodiscard]] std::string_view name_of(Type type);

/// The least and the most of some integers, and 0.
struct Bounds {
  __int128_t least = 0;
  __int128_t most = 0;

  [[nodiscard]] bool holds(const Bounds& other) const {
    return least <= other.least && other.most <= most;
  }
};

/// Of an integer type, or bool.
[[nodiscard]] Bounds bounds_of(Type type);

}  // namespace accrue::sums
