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

#include "sums/results.hpp"

#if defined(ACCRUE_SUMS_FLOATS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef ACCRUE_SUMS_FLOATS_INL
#undef ACCRUE_SUMS_FLOATS_INL
#else
#define ACCRUE_SUMS_FLOATS_INL
#endif

#include <hwy/highway.h>

#include "sums/scan-inl.hpp"

#ifdef __FAST_MATH__
#error "exact sums need IEEE arithmetic"
#endif

HWY_BEFORE_NAMESPACE();
namespace accrue::sums::HWY_NAMESPACE {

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
  const std::uint64_t biased = encoding.exponent(layer) + 52 + 1023;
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
    fetch_ahead(cells + at);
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

/// 1 in each lane that is above `most` or is NaN.
template <class Tag, class Vector>
HWY_INLINE auto one_if_beyond(Tag words, Vector cells, Vector most) {
  return hn::IfThenZeroElse(hn::RebindMask(words, hn::Le(cells, most)), hn::Set(words, 1));
}

/// `kDigits` is the number of digits, or 0 for any.
template <std::size_t kDigits, class Tag, class Float>
bool exchange_floats(Tag tag, const Encoding& shared, const Float* entering, const Float* leaving,
                     std::size_t begin, std::size_t end, const Layers<std::uint64_t> sums) {
  const Encoding encoding = shared;  // Stores cannot reach a copy, so its fields stay in registers.
  const hn::RebindToUnsigned<Tag> words;
  const std::size_t digits = kDigits != 0 ? kDigits : encoding.digits;
  const auto most = hn::Set(tag, std::numeric_limits<double>::max());
  auto largest = hn::Zero(tag);
  auto left_over = hn::Zero(tag);
  for (std::size_t at = begin; at < end; at += hn::Lanes(tag)) {
    fetch_ahead(entering + at);
    fetch_ahead(leaving + at);
    auto in = load_floats(tag, entering + at);
    auto out = load_floats(tag, leaving + at);
    if (encoding.flags > 0) {
      add_vector(words, hn::Sub(one_if_beyond(words, in, most), one_if_beyond(words, out, most)),
                 sums[digits] + at);
      if (encoding.flags > 1) {
        add_vector(words,
                   hn::Sub(one_if_beyond(words, hn::Neg(in), most),
                           one_if_beyond(words, hn::Neg(out), most)),
                   sums[digits + 1] + at);
      }
      if (encoding.flags > 2) {
        const auto infinity = hn::Set(tag, std::numeric_limits<double>::infinity());
        add_vector(words,
                   hn::Sub(one_if_beyond(words, in, infinity), one_if_beyond(words, out, infinity)),
                   sums[digits + 2] + at);
      }
      in = hn::IfThenElseZero(hn::Le(hn::Abs(in), most), in);
      out = hn::IfThenElseZero(hn::Le(hn::Abs(out), most), out);
    }
    largest = hn::Max(largest, hn::Abs(in));
    for (std::size_t layer = digits; layer-- > 0;) {
      const auto offset = offset_of(tag, encoding, layer);
      const auto shifted_in = hn::Add(in, offset);
      const auto shifted_out = hn::Add(out, offset);
      add_vector(words, hn::Sub(hn::BitCast(words, shifted_in), hn::BitCast(words, shifted_out)),
                 sums[layer] + at);
      in = hn::Sub(in, hn::Sub(shifted_in, offset));
      out = hn::Sub(out, hn::Sub(shifted_out, offset));
    }
    left_over = hn::Or(left_over, in);
  }
  const auto limit = hn::Set(tag, encoding.largest_cell);
  return hn::AllTrue(tag, hn::And(hn::Le(largest, limit), hn::Eq(left_over, hn::Zero(tag))));
}

/// Adds the digits of `cell`, `times` over.
inline void add_float(const Encoding& encoding, double cell, std::uint64_t times,
                      Layers<std::uint64_t> sum) {
  if (std::isfinite(cell))
    return encoding.places.split(
        cell, [&](int place, std::int64_t digit) { *sum[place] += times * digit; });
  if (detail::rises(cell)) *sum[encoding.digits] += times;
  if (detail::falls(cell) && encoding.flags > 1) *sum[encoding.digits + 1] += times;
  if (std::isnan(cell) && encoding.flags > 2) *sum[encoding.digits + 2] += times;
}

template <class Float>
bool exchange_floats(const Encoding& encoding, const Float* entering, const Float* leaving,
                     std::size_t count, Layers<std::uint64_t> sums) {
  if (!encoding.splits_in_vectors) {
    for (std::size_t at = 0; at < count; ++at) {
      add_float(encoding, entering[at], 1, sums.from(at));
      add_float(encoding, leaving[at], UINT64_MAX, sums.from(at));
    }
    return true;
  }
  const auto exchange = encoding.digits == 1   ? exchange_floats<1, Doubles, Float>
                        : encoding.digits == 2 ? exchange_floats<2, Doubles, Float>
                                               : exchange_floats<0, Doubles, Float>;
  const bool fits = exchange(Doubles(), encoding, entering, leaving, 0, whole_vectors(count), sums);
  // A cell must leave with the digits that it entered with, so the last few are split the same way.
  return fits && exchange_floats<0>(OneDouble(), encoding, entering, leaving, whole_vectors(count),
                                    count, sums);
}

template <class Words, class Vector>
HWY_INLINE Vector as_double(Words sum, Vector offset) {
  return hn::Sub(
      hn::BitCast(hn::DFromV<Vector>(), hn::Add(sum, hn::BitCast(hn::DFromV<Words>(), offset))),
      offset);
}

template <class Tag>
HWY_INLINE auto layer_sum(Tag tag, const Encoding& encoding, Layers<const std::uint64_t> sums,
                          std::size_t layer) {
  return as_double(hn::LoadU(hn::RebindToUnsigned<Tag>(), sums[layer]),
                   offset_of(tag, encoding, layer));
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
  const Encoding encoding = shared;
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
  if (encoding.rounds_in_vectors)
    return round_floats<0>(OneDouble(), encoding, sums, whole, count, out);
  for (std::size_t at = 0; at < count; ++at) out[at] = decode_float(encoding, sums.from(at));
}

inline void scan_to_doubles(const Encoding& encoding, const Layers<const std::uint64_t> entering,
                            const Layers<const std::uint64_t> leaving, std::size_t count,
                            std::uint64_t* carries, double* out) {
  const ScanTag<std::uint64_t> words;
  const hn::Rebind<double, decltype(words)> tag;
  const auto low_offset = offset_of(tag, encoding, 0);
  const auto high_offset = offset_of(tag, encoding, 1);
  auto low_carry = hn::Set(words, carries[0]);
  auto high_carry = hn::Set(words, carries[1]);
  std::size_t at = 0;
  for (; at + hn::Lanes(tag) <= count; at += hn::Lanes(tag)) {
    fetch_ahead(out + at);
    const auto low =
        as_double(scan_vector(entering[0] + at, leaving[0] + at, low_carry), low_offset);
    const auto high =
        as_double(scan_vector(entering[1] + at, leaving[1] + at, high_carry), high_offset);
    hn::StoreU(hn::Add(low, high), tag, out + at);
  }
  carries[0] = hn::GetLane(low_carry);
  carries[1] = hn::GetLane(high_carry);
  for (; at < count; ++at) {
    for (const int layer : {0, 1}) carries[layer] += entering[layer][at] - leaving[layer][at];
    const Layers<const std::uint64_t> sum{carries, 1};
    out[at] = hn::GetLane(hn::Add(layer_sum(OneDouble(), encoding, sum, 0),
                                  layer_sum(OneDouble(), encoding, sum, 1)));
  }
}

}  // namespace accrue::sums::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
