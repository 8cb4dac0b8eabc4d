#include "tile/numbers/natural.hpp"

#include <bit>

#include "recurrence/words.hpp"
#include "runtime/random.hpp"

namespace accrue::tile {

Natural::Natural(const Integer& number) : words_(recurrence::words_of(number)) { trim(); }

Integer Natural::to_integer() const {
  std::vector<std::uint64_t> with_sign = words_;
  with_sign.push_back(0);
  return recurrence::from_words(with_sign);
}

// Draws as many bits as the number has, until they come out less.
Integer Natural::random_below(std::uint64_t seed) const {
  const std::size_t bits = 64 * words_.size() - std::countl_zero(words_.back());
  runtime::Random random(seed);
  for (std::vector<std::uint64_t> words(bits / 64 + 1);;) {
    for (std::uint64_t& word : words) word = random.bits();
    words.back() &= (std::uint64_t{1} << bits % 64) - 1;
    Integer draw = recurrence::from_words(words);
    if (Natural(draw) < *this) return draw;
  }
}

void Natural::add_product(const Natural& other, std::uint64_t factor) {
  words_.resize(std::max(words_.size(), other.words_.size() + 1) + 1);
  __uint128_t carry = 0;
  for (std::size_t at = 0; at < words_.size(); ++at, carry >>= 64) {
    carry += words_[at];
    if (at < other.words_.size()) carry += __uint128_t{other.words_[at]} * factor;
    words_[at] = static_cast<std::uint64_t>(carry);
  }
  trim();
}

Natural& Natural::operator-=(const Natural& other) {
  __int128_t borrow = 0;
  for (std::size_t at = 0; at < other.words_.size() || borrow != 0; ++at, borrow >>= 64) {
    borrow += __int128_t{words_[at]} - (at < other.words_.size() ? other.words_[at] : 0);
    words_[at] = static_cast<std::uint64_t>(borrow);
  }
  trim();
  return *this;
}

Natural& Natural::operator/=(std::uint64_t divisor) {
  __uint128_t left = 0;
  for (std::size_t at = words_.size(); at-- > 0; left %= divisor) {
    left = left << 64 | words_[at];
    words_[at] = static_cast<std::uint64_t>(left / divisor);
  }
  trim();
  return *this;
}

std::uint64_t Natural::operator%(std::uint64_t modulus) const {
  __uint128_t left = 0;
  for (std::size_t at = words_.size(); at-- > 0;) left = (left << 64 | words_[at]) % modulus;
  return static_cast<std::uint64_t>(left);
}

void Natural::trim() {
  while (!words_.empty() && words_.back() == 0) words_.pop_back();
}

std::vector<std::uint64_t> packed(const std::vector<Integer>& numbers) {
  std::vector<std::uint64_t> words;
  for (const Integer& number : numbers) {
    const std::vector<std::uint64_t> own = recurrence::words_of(number);
    words.push_back(own.size());
    words.insert(words.end(), own.begin(), own.end());
  }
  return words;
}

std::vector<Integer> unpacked(std::span<const std::uint64_t> words) {
  std::vector<Integer> numbers;
  while (!words.empty()) {
    const auto own = words.subspan(1, std::min<std::uint64_t>(words.front(), words.size() - 1));
    numbers.push_back(recurrence::from_words(own));
    words = words.subspan(1 + own.size());
  }
  return numbers;
}

}  // namespace accrue::tile
