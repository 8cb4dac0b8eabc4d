// The sum can be written in too many ways to replay them all, so these mistakes are known by what
// they do to the answer modulo the prime.

#include "contest/trominoes/trominoes.hpp"
#include "io/text.hpp"

namespace accrue::contest::trominoes {
namespace {

/// Places in `known_mistakes`.
constexpr std::size_t kNegative = 0;
constexpr std::size_t kOverflow = 1;

/// No sum comes near 2^31 before this width.
constexpr std::int64_t kFirstLargeWidth = 21;

/// At the first width that overflows, the error is a small multiple of 2^32 or of 2^64.
bool is_wrapped(std::int64_t error) {
  constexpr std::int64_t kWrap = (std::int64_t{1} << 32) % kModulus;
  for (std::int64_t times = -1000; times <= 1000; ++times) {
    for (const std::int64_t wrap : {kWrap, kWrap * kWrap % kModulus}) {
      if (times != 0 && (error + times * wrap) % kModulus == 0) return true;
    }
  }
  return false;
}

/// A whole number of any length, modulo the prime, with its sign kept.
std::optional<std::int64_t> remainder_of(std::string_view number) {
  const bool negative = number.starts_with('-');
  if (negative) number.remove_prefix(1);
  if (number.empty()) return std::nullopt;
  std::int64_t remainder = 0;
  for (const char digit : number) {
    if (!io::is_digit(digit)) return std::nullopt;
    remainder = (10 * remainder + (digit - '0')) % kModulus;
  }
  return negative ? -remainder : remainder;
}

}  // namespace

std::vector<Mistake> known_mistakes() {
  return {
      {"negative-remainder",
       {"The remainder went negative after a subtraction. Write (x % p + p) % p.",
        "뺄셈 뒤에 나머지가 음수가 되었습니다. (x % p + p) % p처럼 쓰세요."}},
      {"overflow",
       {"A sum overflows. Use long (in C++, long long), and take the remainder at every step.",
        "합에서 오버플로가 납니다. long(C++에서는 long long)을 쓰고 단계마다 나머지를 구하세요."}},
      {"unreduced",
       {"The answer is not reduced modulo 1,000,000,007. Reduce every step, or sums overflow.",
        "1,000,000,007로 나눈 나머지가 아닙니다. 오버플로가 나지 않게 단계마다 나머지를 "
        "구하세요."}},
  };
}

Evidence weigh_mistake(const Case& given, std::size_t mistake, std::string_view expected,
                       Printed printed) {
  if (printed == expected) return Evidence::kNone;
  const auto remainder = remainder_of(io::trim(printed.value_or("")));
  if (!remainder || given.width < kFirstLargeWidth) return Evidence::kAgainst;
  const std::int64_t error = (*remainder - *remainder_of(io::trim(expected))) % kModulus;
  if (mistake == kOverflow) return is_wrapped(error) ? Evidence::kFor : Evidence::kNone;
  const bool fits = error == 0 && (*remainder < 0) == (mistake == kNegative);
  return fits ? Evidence::kFor : Evidence::kAgainst;
}

}  // namespace accrue::contest::trominoes
