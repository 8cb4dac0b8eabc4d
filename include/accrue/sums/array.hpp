#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

namespace accrue::sums {

inline constexpr std::size_t kMaxDimensions = 8;

/// The most cells in an array, in a window, or boxes in a batch: 2^44.
inline constexpr std::int64_t kMaxCells = std::int64_t{1} << 44;

/// The length of each axis.
using Shape = std::vector<std::int64_t>;

/// What the cells of an array are.
enum class Type : std::uint8_t {
  kBool,
  kInt8,
  kUint8,
  kInt16,
  kUint16,
  kInt32,
  kUint32,
  kInt64,
  kUint64,
  kFloat,
  kDouble
};

template <class T>
concept Element =
    (std::integral<T> && sizeof(T) <= 8) || std::same_as<T, float> || std::same_as<T, double>;

template <Element T>
[[nodiscard]] constexpr Type type_of() {
  if (std::same_as<T, bool>) return Type::kBool;
  if (std::floating_point<T>) return sizeof(T) == 4 ? Type::kFloat : Type::kDouble;
  const int first = sizeof(T) == 1 ? 1 : sizeof(T) == 2 ? 3 : sizeof(T) == 4 ? 5 : 7;
  return static_cast<Type>(std::is_signed_v<T> ? first : first + 1);
}

/// Cells in the caller's memory, which must not change during a call that reads them. A function
/// that is given a view throws InputError unless it has 1 to kMaxDimensions axes, no negative
/// length and a stride for each or none, and LimitError past kMaxCells.
struct View {
  /// The cell whose indexes are all 0. It need not be aligned.
  const void* data = nullptr;
  Type type = Type::kDouble;
  Shape shape{};
  /// The bytes from a cell to the next along each axis, which may be negative or 0. Empty means row
  /// by row, with no gaps.
  std::vector<std::int64_t> strides{};
};

/// A view of `shape` cells that lie row by row.
template <Element T>
[[nodiscard]] View view_of(const T* cells, Shape shape) {
  return {cells, type_of<T>(), std::move(shape)};
}

/// Sums, row by row. Copies share their cells.
class Array {
 public:
  /// `cells` owns the memory.
  Array(std::shared_ptr<void> cells, Type type, Shape shape)
      : cells_(std::move(cells)), type_(type), shape_(std::move(shape)) {}

  [[nodiscard]] Type type() const { return type_; }
  [[nodiscard]] const Shape& shape() const { return shape_; }
  /// The number of cells.
  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] void* data() const { return cells_.get(); }
  [[nodiscard]] View view() const { return {data(), type_, shape_}; }

  /// The cells, for as long as a copy of the array lives. Throws InputError unless `T` is their
  /// type.
  template <Element T>
  [[nodiscard]] std::span<T> cells() const {
    require_type(type_of<T>());
    return {static_cast<T*>(data()), size()};
  }

 private:
  void require_type(Type wanted) const;

  std::shared_ptr<void> cells_;
  Type type_;
  Shape shape_;
};

}  // namespace accrue::sums
