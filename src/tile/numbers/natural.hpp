#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "accrue/recurrence/integer.hpp"

namespace accrue::tile {

using recurrence::Integer;

/// The little arithmetic that counting and picking tilings take, so that they need no big-number
/// library. Each operation is linear in the words.
class Natural {
 public:
  /// `number` is not negative.
  explicit Natural(const Integer& number = 0);

  [[nodiscard]] Integer to_integer() const;

  /// Exactly uniform below this number, which is not 0.
  [[nodiscard]] Integer random_below(std::uint64_t seed) const;

  void add_product(const Natural& other, std::uint64_t factor);
  /// `other` is not larger.
  Natural& operator-=(const Natural& other);
  /// Rounds down.
  Natural& operator/=(std::uint64_t divisor);
  [[nodiscard]] std::uint64_t operator%(std::uint64_t modulus) const;

  friend bool operator<(const Natural& a, const Natural& b) {
    if (a.words_.size() != b.words_.size()) return a.words_.size() < b.words_.size();
    return std::lexicographical_compare(a.words_.rbegin(), a.words_.rend(), b.words_.rbegin(),
                                        b.words_.rend());
  }

 private:
  void trim();

  /// Lowest first.
  std::vector<std::uint64_t> words_;
};

/// Each as its length, and then its words, as checkpoints hold them.
[[nodiscard]] std::vector<std::uint64_t> packed(const std::vector<Integer>& numbers);
[[nodiscard]] std::vector<Integer> unpacked(std::span<const std::uint64_t> words);

}  // namespace accrue::tile
