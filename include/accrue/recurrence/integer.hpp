#pragma once

#include <concepts>
#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>

namespace accrue::recurrence {

/// A whole number of any size, as it enters or leaves the library. It does no arithmetic: hand
/// `to_string()` to the big-number library of your choice.
class Integer {
 public:
  Integer() = default;
  Integer(std::integral auto value) : decimal_(std::to_string(value)) {}
  /// Reads decimal digits with an optional sign. Throws InputError for anything else.
  explicit Integer(std::string_view decimal);

  /// In decimal, with no leading zero or plus sign.
  [[nodiscard]] std::string to_string() const { return decimal_; }

  /// The remainder from 0 to `modulus` - 1. Throws InputError if `modulus` is 0. O(digits).
  [[nodiscard]] std::uint64_t modulo(std::uint64_t modulus) const;

  friend bool operator==(const Integer&, const Integer&) = default;
  friend std::ostream& operator<<(std::ostream& out, const Integer& integer);

 private:
  std::string decimal_ = "0";
};

}  // namespace accrue::recurrence
