#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "recurrence/words.hpp"
#include "runtime/random.hpp"

namespace accrue::tile {

/// The little arithmetic that picking a tiling takes, so that it needs no big-number library.
class Natural {
 public:
  /// `number` is not negative.
  explicit Natural(const recurrence::Integer& number) : words_(recurrence::words_of(number)) {
    trim();
  }

  /// Exactly uniform below this number, which is not 0: draws as many bits as it has, until they
  /// come out less.
  [[nodiscard]] recurrence::Integer random_below(std::uint64_t seed) const {
    const std::size_t bits = 64 * words_.size() - std::countl_zero(words_.back());
    runtime::Random random(seed);
    for (std::vector<std::uint64_t> words(bits / 64 + 1);;) {
      for (std::uint64_t& word : words) word = random.bits();
      words.back() &= (std::uint64_t{1} << bits % 64) - 1;
      recurrence::Integer draw = recurrence::from_words(words);
      if (Natural(draw) < *this) return draw;
    }
  }

  /// `other` is not larger.
  Natural& operator-=(const Natural& other) {
    __int128_t borrow = 0;
    for (std::size_t at = 0; at < other.words_.size() || borrow != 0; ++at, borrow >>= 64) {
      borrow += __int128_t{words_[at]} - (at < other.words_.size() ? other.words_[at] : 0);
      words_[at] = static_cast<std::uint64_t>(borrow);
    }
    trim();
    return *this;
  }

  friend bool operator<(const Natural& a, const Natural& b) {
    if (a.words_.size() != b.words_.size()) return a.words_.size() < b.words_.size();
    return std::lexicographical_compare(a.words_.rbegin(), a.words_.rend(), b.words_.rbegin(),
                                        b.words_.rend());
  }

 private:
  void trim() {
    while (!words_.empty() && words_.back() == 0) words_.pop_back();
  }

  /// Lowest first.
  std::vector<std::uint64_t> words_;
};

}  // namespace accrue::tile
