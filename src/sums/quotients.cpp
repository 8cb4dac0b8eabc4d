#include "sums/quotients.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "runtime/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sums/quotients.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "sums/pairs-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace accrue::sums::HWY_NAMESPACE {
namespace {

using Word = std::uint64_t;

HWY_NOINLINE void add_multiple(const Word* HWY_RESTRICT row, Word factor, std::size_t count,
                               Word* HWY_RESTRICT sums) {
  for (std::size_t at = 0; at < count; ++at) sums[at] += factor * row[at];
}

HWY_NOINLINE void add_products(const Word* a, const Word* b, std::int32_t factor, std::size_t count,
                               Word* HWY_RESTRICT sums) {
  for (std::size_t at = 0; at < count; ++at) sums[at] += factor * a[at] * b[at];
}

/// Adds `sign` times the square of each number, as long multiplication does before it carries.
void add_squares(Layers<const Word> numbers, std::size_t digits, std::int32_t sign,
                 std::size_t count, Layers<Word> sums) {
  for (std::size_t i = 0; i < digits; ++i) {
    for (std::size_t j = i; j < digits; ++j)
      add_products(numbers[i], numbers[j], i == j ? sign : 2 * sign, count, sums[i + j]);
  }
}

/// Leaves the sign to the last digit alone.
HWY_NOINLINE void carry(Layers<Word> numbers, std::size_t digits, int bits, std::size_t count) {
  for (std::size_t digit = 0; digit + 1 < digits; ++digit) {
    Word* HWY_RESTRICT low = numbers[digit];
    Word* HWY_RESTRICT high = numbers[digit + 1];
    for (std::size_t at = 0; at < count; ++at) {
      high[at] += static_cast<std::int64_t>(low[at]) >> bits;
      low[at] &= (Word{1} << bits) - 1;
    }
  }
}

void add_with_squares(const Encoding& encoding, Layers<const Word> digits, std::size_t count,
                      bool negates, Layers<Word> sums) {
  const std::size_t plain = encoding.digits + encoding.flags;
  for (std::size_t layer = 0; layer < plain; ++layer)
    add_multiple(digits[layer], negates ? -1 : 1, count, sums[layer]);
  add_squares(digits, encoding.digits, negates ? -1 : 1, count, {sums[plain], sums.stride});
}

Numerators comoments(const Encoding& encoding, Layers<const Word> sums, const Divisors& divisors,
                     std::size_t count, std::size_t carried, Layers<Word> room) {
  const int bits = encoding.places.bits;
  const Layers<Word> totals{room[2 * carried], room.stride};
  for (std::size_t digit = 0; digit < encoding.digits; ++digit)
    std::copy_n(sums[digit], count, totals[digit]);
  carry(totals, carried, bits, count);
  for (std::size_t digit = 0; digit < encoding.squares; ++digit)
    std::copy_n(sums[encoding.digits + encoding.flags + digit], count, room[digit]);
  carry(room, 2 * carried, bits, count);

  Word counts[kChunk];
  for (std::size_t at = 0; at < count; ++at) {
    counts[at] = static_cast<std::int64_t>(divisors.counts == nullptr ? divisors.count
                                                                      : divisors.counts[at]);
  }
  for (std::size_t digit = 0; digit < 2 * carried; ++digit) {
    Word* HWY_RESTRICT row = room[digit];
    for (std::size_t at = 0; at < count; ++at) row[at] *= counts[at];
  }
  add_squares(totals, carried, -1, count, room);
  carry(room, 2 * carried, bits, count);
  return {room, 2 * carried, {2 * encoding.places.unit, bits}};
}

/// As in floats-inl.hpp, a digit lands in the last bits of an offset.
HWY_INLINE Reals digit_at(const Numerators& numerators, std::size_t digit, std::size_t at) {
  const hn::RebindToUnsigned<RealTag> words;
  const Word biased = numerators.exponent(digit) + 52 + 1023;
  const auto offset = hn::Set(words, biased << 52 | Word{1} << 51);
  return hn::BitCast(RealTag(), hn::Add(hn::LoadU(words, numerators.layers[digit] + at), offset)) -
         hn::BitCast(RealTag(), offset);
}

HWY_INLINE Estimate numerator_at(const Numerators& numerators, std::size_t at, Reals quantum) {
  const Reals lowest = digit_at(numerators, 0, at);
  if (numerators.digits == 1) return {lowest, all(0), all(0)};
  Pair sum = two_sum(lowest, digit_at(numerators, 1, at));
  if (numerators.digits == 2) return {sum.high, sum.low, all(0)};
  Reals size = hn::Abs(sum.high);
  for (std::size_t digit = 2; digit < numerators.digits; ++digit) {
    const Reals term = digit_at(numerators, digit, at);
    sum = plus(sum, term);
    size = size + hn::Abs(term);
  }
  const auto slack = static_cast<double>(numerators.digits * numerators.digits + 64) * 0x1p-106;
  return estimate(sum, size * all(slack), quantum);
}

/// To the nearest float, or else to the nearest integer, if `value` is within `margin` of the
/// truth.
HWY_INLINE Rounded narrowed(Reals value, Reals margin, bool is_float) {
  const hn::RebindToUnsigned<RealTag> words;
  const hn::Rebind<float, RealTag> floats;
  Reals ends[2] = {value - margin, value + margin};
  for (Reals& end : ends) {
    end = is_float ? hn::PromoteTo(RealTag(), hn::DemoteTo(floats, end))
                   : end + all(0x1.8p52) - all(0x1.8p52);
  }
  const auto agree = hn::Eq(hn::BitCast(words, ends[0]), hn::BitCast(words, ends[1]));
  return {ends[0], hn::And(hn::RebindMask(RealTag(), agree),
                           hn::Lt(hn::Abs(value) + margin, all(is_float ? 0x1p127 : 0x1p50)))};
}

/// A double is so much finer than the result that only a tie needs a second look.
HWY_INLINE Rounded narrow_quotient(Estimate value, Reals divisor, bool is_float) {
  const Reals first = value.high / divisor;
  const Reals margin = hn::MulAdd(hn::Abs(first), all(0x1p-50), value.doubt + value.doubt);
  const Rounded result = narrowed(first, margin, is_float);
  if (HWY_LIKELY(hn::AllTrue(RealTag(), result.is_sure))) return result;
  const Reals errors =
      hn::Abs(remainder_of(value.high, first, divisor)) + hn::Abs(value.low) + value.doubt;
  const RealMask is_exact = hn::And(is_zero(errors), hn::Lt(divisor, all(0x1p53)));
  return narrowed(first, hn::IfThenZeroElse(is_exact, margin), is_float);
}

/// The commonest case of `narrow_quotient`: up to two digits, one divisor, and far from overflow.
/// Writes a vector of floats, and returns whether they are sure.
HWY_INLINE bool divide_to_floats(const Numerators& numerators, std::size_t at, double divisor,
                                 float* out) {
  const hn::Rebind<float, RealTag> floats;
  Reals sum = digit_at(numerators, 0, at);
  if (numerators.digits == 2) sum = sum + digit_at(numerators, 1, at);
  const auto lower = hn::DemoteTo(floats, sum * all((1 - 0x1p-50) / divisor));
  const auto upper = hn::DemoteTo(floats, sum * all((1 + 0x1p-50) / divisor));
  hn::StoreU(lower, floats, out + at);
  return hn::AllTrue(floats, hn::Eq(lower, upper));
}

template <bool kIsNarrow, class Out>
bool divide_into(const Numerators numerators, const Divisors divisors, std::size_t count,
                 Out* out) {
  constexpr Out kDoubt = std::numeric_limits<Out>::quiet_NaN();
  if (numerators.exponent(0) < detail::kLeastExponent ||
      numerators.exponent(numerators.digits - 1) > 960) {
    std::fill_n(out, count, kDoubt);
    return false;
  }
  const Reals quantum = all(numerators.digits > 2 ? std::ldexp(1, numerators.exponent(0)) : 0);
  const double usual = divisors.statistic == Statistic::kSum ? 1 : divisors.count;
  [[maybe_unused]] const bool is_common =
      numerators.digits <= 2 && numerators.exponent(numerators.digits - 1) < 70 &&
      divisors.counts == nullptr && divisors.statistic != Statistic::kVariance;
  RealMask all_sure = is_zero(all(0));
  for (std::size_t at = 0; at < count; at += kReals) {
    if constexpr (sizeof(Out) == sizeof(float)) {
      while (is_common && at + kReals <= count && divide_to_floats(numerators, at, usual, out))
        at += kReals;
      if (at == count) break;
    }
    Reals first = all(usual);
    if (divisors.counts != nullptr && divisors.statistic != Statistic::kSum)
      first = hn::LoadU(RealTag(), divisors.counts + at);
    const Reals second = divisors.statistic == Statistic::kVariance
                             ? hn::Max(first - all(divisors.ddof), all(0))
                             : all(1);
    const Estimate numerator = numerator_at(numerators, at, quantum);
    const Rounded result = kIsNarrow ? narrow_quotient(numerator, first * second, sizeof(Out) == 4)
                                     : quotient(numerator, first, second);
    // Highway's emulated vectors divide by 0 to give 0, and not NaN.
    const RealMask is_sure = hn::AndNot(is_zero(first * second), result.is_sure);
    all_sure = hn::And(all_sure, is_sure);
    store_up_to(hn::IfThenElse(is_sure, result.value, all(kDoubt)), out, at, count);
  }
  return hn::AllTrue(RealTag(), all_sure);
}

bool divide(const Numerators& numerators, const Divisors& divisors, std::size_t count, Type result,
            void* out) {
  if (result == Type::kFloat)
    return divide_into<true>(numerators, divisors, count, static_cast<float*>(out));
  return result == Type::kDouble
             ? divide_into<false>(numerators, divisors, count, static_cast<double*>(out))
             : divide_into<true>(numerators, divisors, count, static_cast<double*>(out));
}

/// Adding 2^23 rounds a float to an integer, and leaves that in its last bits.
void divide_bytes(const std::uint32_t* HWY_RESTRICT sums, std::int64_t divisor, std::size_t count,
                  std::uint8_t* HWY_RESTRICT out) {
  const auto by = static_cast<float>(divisor);
  const auto write = [&](auto divided) HWY_ATTR {
    for (std::size_t at = 0; at < count; ++at) {
      const float mean = divided(static_cast<float>(static_cast<std::int32_t>(sums[at])));
      out[at] = static_cast<std::uint8_t>(std::bit_cast<std::uint32_t>(mean + 0x1p23F));
    }
  };
  // An odd divisor leaves a mean further from a tie than the inverse can move it.
  if (divisor % 2 == 1 && divisor < kMostBytesInMean / 2) {
    write([inverse = 1 / by](float sum) HWY_ATTR { return sum * inverse; });
  } else {
    write([by](float sum) HWY_ATTR { return sum / by; });
  }
}

}  // namespace

QuotientKernels all_quotient_kernels() {
  return {add_with_squares, comoments, divide, divide_bytes};
}

}  // namespace accrue::sums::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace accrue::sums {

HWY_EXPORT(all_quotient_kernels);

QuotientKernels quotient_kernels(const Execution& execution) {
  return ACCRUE_DISPATCH(all_quotient_kernels, execution)();
}

}  // namespace accrue::sums
#endif
