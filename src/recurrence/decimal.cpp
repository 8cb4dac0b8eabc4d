// An Integer to and from decimal, which takes fast multiplication once it is long.

#include <algorithm>
#include <cstring>
#include <ostream>

#include "accrue/error.hpp"
#include "accrue/recurrence/integer.hpp"
#include "io/text.hpp"
#include "recurrence/numbers.hpp"
#include "recurrence/words.hpp"
#include "runtime/wording.hpp"

namespace accrue::recurrence {

Integer::Integer(std::string_view decimal) {
  const bool has_plus = decimal.starts_with('+');
  const std::string_view digits = decimal.substr(has_plus || decimal.starts_with('-') ? 1 : 0);
  if (digits.empty() || !std::ranges::all_of(digits, io::is_digit)) {
    throw InputError(runtime::quoted(decimal) + " is not a whole number");
  }
  if (has_plus) decimal = digits;
  if (const auto small = io::parse_number<std::int64_t>(decimal)) {
    *this = *small;
    return;
  }
  Big value;
  fmpz_set_str(value, std::string(decimal).c_str(), 10);
  *this = to_integer(value);
}

std::string Integer::to_string() const {
  if (bytes_.size() <= sizeof(std::int64_t))
    return std::to_string(static_cast<std::int64_t>(words_of(*this).front()));
  const Big value(*this);
  std::string decimal(fmpz_sizeinbase(value, 10) + 2, '\0');
  decimal.resize(std::strlen(fmpz_get_str(decimal.data(), 10, value)));
  return decimal;
}

std::ostream& operator<<(std::ostream& out, const Integer& integer) {
  return out << integer.to_string();
}

}  // namespace accrue::recurrence
