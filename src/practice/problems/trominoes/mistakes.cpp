// The sum can be written in too many ways to replay them all, so these mistakes are known by what
// they do to the answer modulo the prime.

#include "io/text.hpp"
#include "practice/common/instance_of.hpp"
#include "practice/problems/trominoes/trominoes.hpp"

namespace accrue::practice::trominoes {
namespace {

enum class Slip { kNegative, kOverflow, kUnreduced };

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

Evidence weigh_mistake(const Case& given, Slip mistake, std::string_view expected,
                       Printed printed) {
  if (printed == expected) return Evidence::kNone;
  const auto remainder = remainder_of(io::trim(printed.value_or("")));
  if (!remainder || given.width < kFirstLargeWidth) return Evidence::kAgainst;
  const std::int64_t error = (*remainder - *remainder_of(io::trim(expected))) % kModulus;
  if (mistake == Slip::kOverflow) return is_wrapped(error) ? Evidence::kFor : Evidence::kNone;
  const bool fits = error == 0 && (*remainder < 0) == (mistake == Slip::kNegative);
  return fits ? Evidence::kFor : Evidence::kAgainst;
}

Mistake by_remainder(std::string_view name, Slip slip) {
  return {name, [slip](const Instance& instance, std::string_view expected, Printed printed) {
            return weigh_mistake(case_of<Case>(instance), slip, expected, printed);
          }};
}

}  // namespace

std::vector<Mistake> known_mistakes() {
  return {by_remainder("negative-remainder", Slip::kNegative),
          by_remainder("overflow", Slip::kOverflow), by_remainder("unreduced", Slip::kUnreduced)};
}

}  // namespace accrue::practice::trominoes
