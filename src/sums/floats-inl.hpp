// Floats to digits and back, in vectors. Adding `offset` = 1.5 * 2^(e + 52) to a small x rounds it
// to a multiple of 2^e, and leaves that multiple in the last bits of the sum:
//
//     bits(x + offset) - bits(offset)      the digit, as an integer
//     x - ((x + offset) - offset)          what is left for the lower digits, exactly
//
// Run backwards, the same turns a sum of digits into a double. None of this survives -ffast-math.

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>

#include "sums/decode.hpp"

#if defined(ACCRUE_SUMS_FLOATS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef ACCRUE_SUMS_FLOATS_INL
#undef ACCRUE_SUMS_FLOATS_INL
#else
#define ACCRUE_SUMS_FLOATS_INL
#endif

#include <hwy/highway.h>

#ifdef __FAST_MATH__
#error "exact sums need IEEE arithmetic"
#endif

HWY_BEFORE_NAMESPACE();
namespace accrue::sums::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Doubles = hn::ScalableTag<double>;
using OneDouble = hn::CappedTag<double, 1>;

template <class Tag>
HWY_INLINE auto load_floats(Tag tag, const double* cells) {
  return hn::LoadU(tag, cells);
}

template <class Tag>
HWY_INLINE auto load_floats(Tag tag, const float* cells) {
  return hn::PromoteTo(tag, hn::LoadU(hn::Rebind<float, Tag>(), cells));
}

template <class Tag>
HWY_INLINE auto offset_of(Tag tag, const Encoding& encoding, std::size_t layer) {
  const auto biased = static_cast<std::uint64_t>(encoding.exponent(layer) + 52 + 1023);
  return hn::Set(tag, std::bit_cast<double>(biased << 52 | std::uint64_t{1} << 51));
}

/// The cells that whole vectors cover.
HWY_INLINE std::size_t whole_vectors(std::size_t count) {
  return count - count % hn::Lanes(Doubles());
}

template <class Tag, class Float>
void survey_floats(Tag tag, const Float* cells, std::size_t begin, std::size_t end,
                   Survey& survey) {
  const hn::RebindToUnsigned<Tag> words;
  const auto infinity = hn::Set(tag, std::numeric_limits<double>::infinity());
  auto largest = hn::Set(tag, survey.largest);
  auto finest = hn::Set(tag, survey.finest);
  auto finite = hn::Eq(infinity, infinity);
  for (std::size_t at = begin; at < end; at += hn::Lanes(tag)) {
    auto size = hn::Abs(load_floats(tag, cells + at));
    const auto is_finite = hn::Lt(size, infinity);
    finite = hn::And(finite, is_finite);
    size = hn::IfThenElseZero(is_finite, size);
    largest = hn::Max(largest, size);
    // Clearing the last set bit takes away its worth; of a power of two, from half to all of it.
    const auto bits = hn::BitCast(words, size);
    const auto last_bit =
        hn::Sub(size, hn::BitCast(tag, hn::And(bits, hn::Sub(bits, hn::Set(words, 1)))));
    finest = hn::Min(finest, hn::IfThenElse(hn::Eq(size, hn::Zero(tag)), infinity, last_bit));
  }
  survey.largest = hn::GetLane(hn::MaxOfLanes(tag, largest));
  survey.finest = hn::GetLane(hn::MinOfLanes(tag, finest));
  if (hn::AllTrue(tag, finite)) return;
  int nans = 0;
  int infinities = 0;
  for (std::size_t at = begin; at < end; ++at) {
    nans += std::isnan(cells[at]);
    infinities += std::isinf(cells[at]);
  }
  survey.has_nan |= nans > 0;
  survey.has_infinity |= infinities > 0;
}

template <class Float>
void survey_floats(const Float* cells, std::size_t count, Survey& survey) {
  survey_floats(Doubles(), cells, 0, whole_vectors(count), survey);
  survey_floats(OneDouble(), cells, whole_vectors(count), count, survey);
}

template <class Tag, class Words>
HWY_INLINE void add_vector(Tag words, Words more, std::uint64_t* sums) {
  hn::StoreU(hn::Add(hn::LoadU(words, sums), more), words, sums);
}

/// `kDigits` is the number of digits, or 0 for any. With 0 alone may there be flags.
template <std::size_t kDigits, class Tag, class Float>
void add_floats(Tag tag, const Encoding encoding, const Float* cells, std::size_t begin,
                std::size_t end, bool subtract, const Layers<std::uint64_t> sums) {
  const hn::RebindToUnsigned<Tag> words;
  const std::size_t digits = kDigits != 0 ? kDigits : encoding.digits;
  const auto sign = hn::Set(tag, subtract ? -0.0 : 0.0);
  const auto one = hn::Set(words, subtract ? UINT64_MAX : 1);
  const auto most = hn::Set(tag, std::numeric_limits<double>::max());
  for (std::size_t at = begin; at < end; at += hn::Lanes(tag)) {
    auto rest = load_floats(tag, cells + at);
    if (kDigits == 0 && encoding.flags > 0) {
      for (std::size_t flag = 0; flag < encoding.flags; ++flag) {
        const auto stays = hn::RebindMask(words, hn::Le(flag == 0 ? rest : hn::Neg(rest), most));
        add_vector(words, hn::IfThenZeroElse(stays, one), sums[digits + flag] + at);
      }
      rest = hn::IfThenElseZero(hn::Le(hn::Abs(rest), most), rest);
    }
    // Ties go to even, so the digits of -x are exactly those of x, negated.
    rest = hn::Xor(rest, sign);
    for (std::size_t layer = digits; layer-- > 0;) {
      const auto offset = offset_of(tag, encoding, layer);
      const auto shifted = hn::Add(rest, offset);
      add_vector(words, hn::Sub(hn::BitCast(words, shifted), hn::BitCast(words, offset)),
                 sums[layer] + at);
      rest = hn::Sub(rest, hn::Sub(shifted, offset));
    }
  }
}

template <class Float>
void add_floats_one_by_one(const Encoding& encoding, const Float* cells, std::size_t count,
                           bool subtract, Layers<std::uint64_t> sums) {
  const std::uint64_t one = subtract ? UINT64_MAX : 1;
  for (std::size_t at = 0; at < count; ++at) {
    if (std::isfinite(cells[at])) {
      encoding.places.split(cells[at],
                            [&](int place, std::int64_t digit) { sums[place][at] += one * digit; });
      continue;
    }
    if (detail::rises(cells[at])) sums[encoding.digits][at] += one;
    if (detail::falls(cells[at]) && encoding.flags > 1) sums[encoding.digits + 1][at] += one;
  }
}

template <class Float>
void add_floats(const Encoding& encoding, const Float* cells, std::size_t count, bool subtract,
                Layers<std::uint64_t> sums) {
  if (!encoding.splits_in_vectors)
    return add_floats_one_by_one(encoding, cells, count, subtract, sums);
  const std::size_t known = encoding.flags == 0 ? encoding.digits : 0;
  const auto add = known == 1   ? add_floats<1, Doubles, Float>
                   : known == 2 ? add_floats<2, Doubles, Float>
                                : add_floats<0, Doubles, Float>;
  add(Doubles(), encoding, cells, 0, whole_vectors(count), subtract, sums);
  add_floats<0>(OneDouble(), encoding, cells, whole_vectors(count), count, subtract, sums);
}

template <class Tag>
HWY_INLINE auto layer_sum(Tag tag, const Encoding& encoding, Layers<const std::uint64_t> sums,
                          std::size_t layer) {
  const hn::RebindToUnsigned<Tag> words;
  const auto offset = offset_of(tag, encoding, layer);
  return hn::Sub(
      hn::BitCast(tag, hn::Add(hn::LoadU(words, sums[layer]), hn::BitCast(words, offset))), offset);
}

/// Adds three or more layers while keeping what each addition loses. Those losses are themselves
/// summed inexactly, so the result is rounded from both ends of their possible range. Returns
/// whether the two agree, as they do unless the sum is all but a tie.
template <class Tag, class Vector>
HWY_INLINE bool round_many(Tag tag, const Encoding& encoding, Layers<const std::uint64_t> sums,
                           Vector& total) {
  auto lost = hn::Zero(tag);
  auto doubt = hn::Zero(tag);
  for (std::size_t layer = 1; layer < encoding.digits; ++layer) {
    const auto term = layer_sum(tag, encoding, sums, layer);
    const auto sum = hn::Add(total, term);
    const auto taken = hn::Sub(sum, total);
    const auto loss = hn::Add(hn::Sub(total, hn::Sub(sum, taken)), hn::Sub(term, taken));
    lost = hn::Add(lost, loss);
    doubt = hn::Add(doubt, hn::Abs(loss));
    total = sum;
  }
  doubt = hn::Mul(doubt, hn::Set(tag, static_cast<double>(encoding.digits) * 0x1p-51));
  const auto low = hn::Add(total, hn::Sub(lost, doubt));
  total = hn::Add(total, hn::Add(lost, doubt));
  return hn::AllTrue(tag, hn::Eq(low, total));
}

template <std::size_t kDigits, class Tag>
void round_floats(Tag tag, const Encoding& shared, const Layers<const std::uint64_t> sums,
                  std::size_t begin, std::size_t end, double* out) {
  using Limits = std::numeric_limits<double>;
  const Encoding encoding = shared;  // Stores cannot reach a copy, so its fields stay in registers.
  const hn::RebindToUnsigned<Tag> words;
  for (std::size_t at = begin; at < end; at += hn::Lanes(tag)) {
    auto total = layer_sum(tag, encoding, sums.from(at), 0);
    if (kDigits == 2) total = hn::Add(total, layer_sum(tag, encoding, sums.from(at), 1));
    if (kDigits == 0 && !round_many(tag, encoding, sums.from(at), total)) {
      for (std::size_t cell = at; cell < at + hn::Lanes(tag); ++cell)
        out[cell] = decode_float(shared, sums.from(cell));
      continue;
    }
    if (encoding.flags > 0) {
      const auto no_rise = hn::RebindMask(
          tag, hn::Eq(hn::LoadU(words, sums[encoding.digits] + at), hn::Zero(words)));
      const auto no_fall = hn::RebindMask(
          tag, hn::Eq(hn::LoadU(words, sums[encoding.layers() - 1] + at), hn::Zero(words)));
      total =
          hn::IfThenElse(no_rise, hn::IfThenElse(no_fall, total, hn::Set(tag, -Limits::infinity())),
                         hn::IfThenElse(no_fall, hn::Set(tag, Limits::infinity()),
                                        hn::Set(tag, Limits::quiet_NaN())));
    }
    hn::StoreU(total, tag, out + at);
  }
}

inline void round_floats(const Encoding& encoding, Layers<const std::uint64_t> sums,
                         std::size_t count, double* out) {
  const std::size_t whole = encoding.rounds_in_vectors ? whole_vectors(count) : 0;
  const auto round = encoding.digits == 1   ? round_floats<1, Doubles>
                     : encoding.digits == 2 ? round_floats<2, Doubles>
                                            : round_floats<0, Doubles>;
  round(Doubles(), encoding, sums, 0, whole, out);
  for (std::size_t at = whole; at < count; ++at) out[at] = decode_float(encoding, sums.from(at));
}

}  // namespace accrue::sums::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
