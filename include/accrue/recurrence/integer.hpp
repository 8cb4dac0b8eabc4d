#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <span>
#include <string>
#include <string_view>

namespace accrue::recurrence {

/// A whole number of any size, as it enters or leaves the library. It does no arithmetic: hand
/// `bytes()` or `to_string()` to the big-number library of your choice.
class Integer {
 public:
  Integer() = default;
  Integer(std::integral auto value)
      : Integer(from_word(static_cast<std::uint64_t>(value), value < decltype(value){0})) {}
  /// Reads decimal digits with an optional sign, in nearly linear time. Throws InputError for
  /// anything else.
  explicit Integer(std::string_view decimal);

  /// Reads two's complement of any length, lowest byte first. No bytes at all are 0. O(bytes).
  [[nodiscard]] static Integer from_bytes(std::span<const std::byte> bytes);

  /// The fewest bytes that `from_bytes` reads as this number. The view lasts as long as it does.
  [[nodiscard]] std::span<const std::byte> bytes() const {
    return std::as_bytes(std::span(bytes_));
  }

  [[nodiscard]] bool is_negative() const { return !bytes_.empty() && (bytes_.back() & 0x80) != 0; }

  /// In decimal, with no leading zero or plus sign. Nearly linear time.
  [[nodiscard]] std::string to_string() const;

  /// The remainder from 0 to `modulus` - 1. Throws InputError if `modulus` is 0. O(bytes).
  [[nodiscard]] std::uint64_t modulo(std::uint64_t modulus) const;

  friend bool operator==(const Integer&, const Integer&) = default;
  friend std::ostream& operator<<(std::ostream& out, const Integer& integer);

 private:
  [[nodiscard]] static Integer from_word(std::uint64_t word, bool is_negative);

  /// A string, so that a small number needs no allocation.
  std::string bytes_;
};

}  // namespace accrue::recurrence
