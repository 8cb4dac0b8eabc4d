#pragma once

#include <cstdint>
#include <cstring>
#include <span>

#include "accrue/prefix/range.hpp"
#include "accrue/sums/array.hpp"
#include "binding.hpp"

namespace accrue::python {

/// The type that a letter of NumPy's or of the buffer protocol's stands for.
[[nodiscard]] sums::Type type_lettered(char letter);

/// Calls `visit` with a zero of an integer type.
auto with_integer(sums::Type type, const auto& visit) {
  switch (type) {
    case sums::Type::kInt8: return visit(std::int8_t{});
    case sums::Type::kUint8: return visit(std::uint8_t{});
    case sums::Type::kInt16: return visit(std::int16_t{});
    case sums::Type::kUint16: return visit(std::uint16_t{});
    case sums::Type::kInt32: return visit(std::int32_t{});
    case sums::Type::kUint32: return visit(std::uint32_t{});
    case sums::Type::kInt64: return visit(std::int64_t{});
    case sums::Type::kUint64: return visit(std::uint64_t{});
    default: throw nb::type_error("integers were expected");
  }
}

/// The memory of a NumPy array in native byte order, which stays in place while this lives. Only
/// making and destroying one needs the GIL.
class Buffer {
 public:
  explicit Buffer(nb::handle array);
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer() { PyBuffer_Release(&buffer_); }

  [[nodiscard]] sums::Type type() const;
  [[nodiscard]] sums::View view() const;
  [[nodiscard]] std::int64_t size() const { return buffer_.len / buffer_.itemsize; }

  /// Of an array that is contiguous and aligned.
  template <class T>
  [[nodiscard]] std::span<T> cells() const {
    return {static_cast<T*>(buffer_.buf), static_cast<std::size_t>(buffer_.len) / sizeof(T)};
  }

  /// Sets one field of each record from a row of integers of any type and stride, starting at
  /// `first`. A negative number becomes a huge one.
  template <class Record, class Field>
  void copy_to(std::span<Record> records, Field Record::* field, std::int64_t first) const {
    with_integer(type(), [&, stride = buffer_.strides[0]](auto cell) {
      const char* at = static_cast<const char*>(buffer_.buf) + first * stride;
      for (Record& record : records) {
        std::memcpy(&cell, at, sizeof cell);
        record.*field = static_cast<Field>(+cell);
        at += stride;
      }
    });
  }

 private:
  Py_buffer buffer_{};
};

/// A NumPy array that shares the cells, and keeps them alive.
[[nodiscard]] nb::object to_numpy(const sums::Array& array);

/// The same, for cells that lie row by row.
template <sums::Element T>
[[nodiscard]] nb::object to_numpy(std::vector<T> cells, sums::Shape shape) {
  const auto owner = std::make_shared<std::vector<T>>(std::move(cells));
  return to_numpy({{owner, owner->data()}, sums::type_of<T>(), std::move(shape)});
}

}  // namespace accrue::python
