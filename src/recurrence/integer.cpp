#include "accrue/recurrence/integer.hpp"

#include <algorithm>
#include <ostream>

#include "accrue/error.hpp"
#include "io/text.hpp"
#include "runtime/wording.hpp"

namespace accrue::recurrence {

Integer::Integer(std::string_view decimal) {
  const bool negative = decimal.starts_with('-');
  std::string_view digits = decimal.substr(negative || decimal.starts_with('+') ? 1 : 0);
  if (digits.empty() || !std::ranges::all_of(digits, io::is_digit)) {
    throw InputError(runtime::quoted(decimal) + " is not a whole number");
  }
  digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size()));
  if (!digits.empty()) decimal_.assign(negative ? "-" : "").append(digits);
}

std::uint64_t Integer::modulo(std::uint64_t modulus) const {
  if (modulus == 0) throw InputError("the modulus cannot be 0");
  constexpr std::size_t kDigitsInWord = 19;
  const bool negative = decimal_.starts_with('-');
  std::uint64_t remainder = 0;
  for (std::size_t at = negative ? 1 : 0; at < decimal_.size(); at += kDigitsInWord) {
    std::uint64_t word = 0;
    __uint128_t scale = 1;
    for (const char digit : std::string_view(decimal_).substr(at, kDigitsInWord)) {
      word = word * 10 + static_cast<std::uint64_t>(digit - '0');
      scale *= 10;
    }
    remainder = static_cast<std::uint64_t>((remainder * scale + word) % modulus);
  }
  return negative && remainder != 0 ? modulus - remainder : remainder;
}

std::ostream& operator<<(std::ostream& out, const Integer& integer) {
  return out << integer.decimal_;
}

}  // namespace accrue::recurrence
