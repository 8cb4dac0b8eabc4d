#include "sums/exact.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace accrue::sums {
namespace {

/// `bits` / 2^`dropped`, with ties going to even. `bits` is below 2^126.
__uint128_t without_last(__uint128_t bits, int dropped) {
  if (dropped > 126) return 0;
  return (bits + (__uint128_t{1} << (dropped - 1)) - 1 + (bits >> dropped & 1)) >> dropped;
}

/// Lowest word first. Returns whether anything is left over.
bool divide_words(std::array<std::uint64_t, 4>& words, std::uint64_t divisor) {
  if (divisor == 1) return false;
  std::uint64_t rest = 0;
  for (std::size_t at = words.size(); at-- > 0;) {
    const std::uint64_t word = words[at];
    words[at] = static_cast<std::uint64_t>((__uint128_t{rest} << 64 | word) / divisor);
    rest = word - words[at] * divisor;
  }
  return rest != 0;
}

}  // namespace

void Exact::reach(int begin, int end) {
  if (begin_ == end_) begin_ = end_ = begin;
  while (begin_ > begin) digits_[--begin_] = 0;
  while (end_ < end) digits_[end_++] = 0;
}

void Exact::carry() {
  if (begin_ == end_) return;
  reach(begin_, end_ + 1);
  const auto carry_up = [this] {
    for (int digit = begin_; digit + 1 < end_; ++digit) {
      digits_[digit + 1] += digits_[digit] >> 64;
      digits_[digit] &= UINT64_MAX;
    }
  };
  const auto negate = [this] {
    for (int digit = begin_; digit < end_; ++digit) digits_[digit] = -digits_[digit];
  };
  carry_up();
  if (digits_[end_ - 1] < 0) {
    negate();
    carry_up();
    negate();
  }
  while (begin_ < end_ && digits_[end_ - 1] == 0) --end_;
  while (begin_ < end_ && digits_[begin_] == 0) ++begin_;
}

int Exact::sign() {
  carry();
  return begin_ == end_ ? 0 : digits_[begin_] < 0 ? -1 : 1;
}

std::uint64_t Exact::size_at(int digit) const {
  if (digit < begin_) return 0;
  return static_cast<std::uint64_t>(digits_[digit] < 0 ? -digits_[digit] : digits_[digit]);
}

void Exact::add_product(Exact& a, Exact& b, bool negates) {
  const int sign = a.sign() * b.sign() * (negates ? -1 : 1);
  if (sign == 0) return;
  reach(a.begin_ + b.begin_ - kUnits, a.end_ + b.end_ - kUnits);
  for (int i = a.begin_; i < a.end_; ++i) {
    for (int j = b.begin_; j < b.end_; ++j) {
      const __uint128_t product = __uint128_t{a.size_at(i)} * b.size_at(j);
      digits_[i + j - kUnits] += sign * static_cast<__int128_t>(product & UINT64_MAX);
      digits_[i + j - kUnits + 1] += sign * static_cast<__int128_t>(product >> 64);
    }
  }
}

Exact::Leading Exact::leading(Divisor divisor) const {
  std::array words{size_at(end_ - 4), size_at(end_ - 3), size_at(end_ - 2), size_at(end_ - 1)};
  if (__uint128_t{divisor.first} * divisor.second <= UINT64_MAX)
    divisor = {divisor.first * divisor.second};
  bool has_more = end_ - begin_ > 4;
  has_more |= divide_words(words, divisor.first);
  has_more |= divide_words(words, divisor.second);
  __uint128_t high = __uint128_t{words[3]} << 64 | words[2];
  __uint128_t low = __uint128_t{words[1]} << 64 | words[0];
  int exponent = 64 * (end_ - 4 - kUnits);
  const int excess = words[3] != 0 ? 64 + static_cast<int>(std::bit_width(words[3]))
                                   : static_cast<int>(std::bit_width(words[2]));
  for (int left = excess + 2, shift = 0; left > 0; left -= shift) {
    shift = std::min(left, 64);
    has_more |= low << (128 - shift) != 0;
    low = low >> shift | high << (128 - shift);
    high >>= shift;
    exponent += shift;
  }
  return {low | (has_more ? 1 : 0), exponent};
}

template <std::floating_point Float>
Float Exact::over(Divisor divisor) {
  const int sign = this->sign();
  if (sign == 0) return 0;
  const auto [bits, exponent] = leading(divisor);
  const int width = 64 + static_cast<int>(std::bit_width(static_cast<std::uint64_t>(bits >> 64)));
  const int dropped = std::max(width - std::numeric_limits<Float>::digits,
                               detail::FloatBits<Float>::kLeastExponent - exponent);
  // Any greater exponent overflows as surely.
  const Float size = detail::nearest<Float>(
      static_cast<std::uint64_t>(without_last(bits, dropped)),
      std::min(exponent + dropped, std::numeric_limits<Float>::max_exponent));
  return sign < 0 ? -size : size;
}

template float Exact::over(Divisor);
template double Exact::over(Divisor);

std::optional<__int128_t> Exact::whole_over(Divisor divisor) {
  const int sign = this->sign();
  if (sign == 0) return 0;
  const auto [bits, exponent] = leading(divisor);
  if (exponent > -2) return std::nullopt;
  return sign * static_cast<__int128_t>(without_last(bits, -exponent));
}

double correlation(Exact& xy, Exact& xx, Exact& yy) {
  const int sign = xy.sign();
  if (sign == 0) return 0;
  Exact square;
  square.add_product(xy, xy);
  square.carry();
  Exact product;
  product.add_product(xx, yy);
  product.carry();

  const Exact::Leading above = square.leading({});
  const Exact::Leading below = product.leading({});
  const int exponent = above.exponent - below.exponent;
  const double ratio = static_cast<double>(above.bits) / static_cast<double>(below.bits);
  double size = std::ldexp(std::sqrt(std::ldexp(ratio, exponent & 1)), exponent >> 1);

  // That is a few doubles off at most. The squares of the midpoints between them decide.
  const auto prefers_upper = [&](double lower, double upper) {
    Exact midpoint;
    for (const double end : {lower, upper}) {
      const Term term = Term::of(end);
      midpoint.add({term.size, term.exponent - 1, false});
    }
    Exact midpoint_squared;
    midpoint_squared.add_product(midpoint, midpoint);
    Exact excess;
    excess.add_product(xy, xy);
    excess.add_product(midpoint_squared, product, true);
    const int side = excess.sign();
    return side > 0 || (side == 0 && Term::of(upper).size % 2 == 0);
  };
  while (prefers_upper(size, std::nextafter(size, 2.0))) size = std::nextafter(size, 2.0);
  while (size > 0 && !prefers_upper(std::nextafter(size, 0.0), size))
    size = std::nextafter(size, 0.0);
  return sign < 0 ? -size : size;
}

}  // namespace accrue::sums
