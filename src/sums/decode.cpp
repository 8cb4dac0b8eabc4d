#include "sums/decode.hpp"

#include <fmt/format.h>

#include <array>
#include <bit>
#include <cstring>

namespace accrue::sums {
namespace {

void write_integer(__int128_t sum, Type result, void* out) {
  with_type(result, [&]<class Result>(Result) {
    const auto value = static_cast<Result>(sum);
    if constexpr (std::integral<Result>) {
      if (value != sum)
        throw LimitError(fmt::format("a sum is {}, which does not fit in {}", sum, name_of(result)),
                         Cause::kSumOverflow);
    }
    std::memcpy(out, &value, sizeof value);
  });
}

/// Of layers whose digits fit in 127 bits together.
__int128_t joined(const Encoding& encoding, Layers<const std::uint64_t> sum) {
  __int128_t total = 0;
  for (std::size_t layer = encoding.digits; layer-- > 0;) {
    total =
        total * (__int128_t{1} << encoding.places.bits) + static_cast<std::int64_t>(*sum[layer]);
  }
  return total;
}

}  // namespace

Type result_type(Type cells, std::optional<Type> wanted) {
  const Type result = wanted.value_or(is_float(cells) ? Type::kDouble : Type::kInt64);
  if (result == Type::kDouble ||
      (!is_float(cells) && result != Type::kBool && result != Type::kFloat))
    return result;
  throw InputError(fmt::format("sums of {} are {}float64, not {}", name_of(cells),
                               is_float(cells) ? "" : "integers or ", name_of(result)));
}

double decode_float(const Encoding& encoding, Layers<const std::uint64_t> sum) {
  if (encoding.flags > 0) {
    const bool rises = *sum[encoding.digits] != 0;
    const bool falls = *sum[encoding.layers() - 1] != 0;
    if (rises || falls) return detail::beyond_finite<double>(rises, falls);
  }
  constexpr int kLeastNormal = std::numeric_limits<double>::min_exponent - 1;
  if (encoding.digits <= 2 && encoding.places.unit >= kLeastNormal) {
    const auto unit = std::bit_cast<double>(
        static_cast<std::uint64_t>(encoding.places.unit - kLeastNormal + 1) << 52);
    return static_cast<double>(joined(encoding, sum)) * unit;
  }
  std::array<std::int64_t, Encoding::kMostLayers> digits;
  for (std::size_t layer = 0; layer < encoding.digits; ++layer)
    digits[layer] = static_cast<std::int64_t>(*sum[layer]);
  return encoding.places.round<double>(std::span(digits).first(encoding.digits));
}

void decode(const Encoding& encoding, Layers<const std::uint64_t> sum, Type result, void* out) {
  if (is_float(encoding.type)) {
    *static_cast<double*>(out) = decode_float(encoding, sum);
  } else {
    const bool is_unsigned = encoding.digits == 1 && encoding.sums.least == 0;
    write_integer(is_unsigned ? *sum[0] : joined(encoding, sum), result, out);
  }
}

void decode(const Encoding& encoding, Layers<const std::uint32_t> sum, Type result, void* out) {
  const std::int64_t unsigned_sum = *sum[0];
  write_integer(encoding.sums.least == 0 ? unsigned_sum : static_cast<std::int32_t>(unsigned_sum),
                result, out);
}

}  // namespace accrue::sums
