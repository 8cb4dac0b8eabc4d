// A number-theoretic transform in which every stage has the same shape (Pease, 1968). A stage reads
// the two halves of one array, and writes sums and differences in turn to another:
//
//     in    a0 a1 a2 a3 | b0 b1 b2 b3
//     out   a0+w0*b0  a0-w0*b0  a1+w1*b1  a1-w1*b1 ...
//
// At stage s the factors are 2^s of the roots, over and over. So no stage works within a vector.
#include "recurrence/transform_kernel.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "runtime/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "recurrence/transform_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace accrue::recurrence::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Lane = TransformKernel::Lane;
using Tag = hn::CappedTag<Lane, kTransformLanes>;
using Vector = hn::Vec<Tag>;

/// From below twice the prime.
HWY_INLINE Vector reduced(Vector number, TransformField field) {
  return hn::Min(number, hn::Sub(number, hn::Set(Tag(), field.prime)));
}

/// Below twice the prime.
HWY_INLINE Vector difference(Vector a, Vector b, TransformField field) {
  return hn::Sub(hn::Add(a, hn::Set(Tag(), field.prime)), b);
}

/// `a` may be any word.
HWY_INLINE Vector product(Vector a, Vector b, TransformField field) {
  const Tag tag;
#if HWY_TARGET == HWY_SCALAR
  const std::uint64_t wide = std::uint64_t{hn::GetLane(a)} * hn::GetLane(b);
  const Lane multiple = static_cast<Lane>(wide) * field.negated_inverse;
  return reduced(hn::Set(tag, (wide + std::uint64_t{multiple} * field.prime) >> 32), field);
#else
  const hn::Repartition<std::uint64_t, Tag> pairs;
  const auto high = [&](auto words) HWY_ATTR {
    return hn::BitCast(tag, hn::ShiftRight<32>(hn::BitCast(pairs, words)));
  };
  const auto of_evens = [&](Vector x, Vector y) HWY_ATTR {
    const auto wide = hn::MulEven(x, y);
    const auto multiple = hn::MulEven(hn::BitCast(tag, wide), hn::Set(tag, field.negated_inverse));
    return hn::BitCast(
        tag, hn::Add(wide, hn::MulEven(hn::BitCast(tag, multiple), hn::Set(tag, field.prime))));
  };
  return reduced(hn::OddEven(of_evens(high(a), high(b)), high(of_evens(a, b))), field);
#endif
}

/// The first `period` roots, repeated to fill a vector.
class Factors {
 public:
  Factors(const Lane* roots, std::size_t period)
      : roots_(period < kTransformLanes ? repeated_.data() : roots), mask_(period - 1) {
    for (std::size_t at = 0; at < repeated_.size(); ++at) repeated_[at] = roots[at & mask_];
  }

  [[nodiscard]] const Lane* from(std::size_t at) const { return roots_ + (at & mask_); }

 private:
  std::array<Lane, 2 * kTransformLanes> repeated_{};
  const Lane* roots_;
  std::size_t mask_;
};

}  // namespace

Lane* forward_transform(const TransformField& given, Lane* data, Lane* spare, std::size_t size,
                        std::size_t block) {
  const Tag tag;
  const TransformField field = given;
  const std::size_t half = size / 2;
  for (std::size_t period = 1; period <= half; period *= 2, std::swap(data, spare)) {
    const Factors factors(field.roots + block * period, period);
    for (std::size_t at = 0; at < half; at += hn::Lanes(tag)) {
      const Vector a = hn::LoadU(tag, data + at);
      const Vector b =
          product(hn::LoadU(tag, data + half + at), hn::LoadU(tag, factors.from(at)), field);
      hn::StoreInterleaved2(reduced(hn::Add(a, b), field), reduced(difference(a, b, field), field),
                            tag, spare + 2 * at);
    }
  }
  return data;
}

Lane* inverse_transform(const TransformField& given, Lane* data, Lane* spare, std::size_t size) {
  const Tag tag;
  const TransformField field = given;
  const std::size_t half = size / 2;
  for (std::size_t period = half; period > 0; period /= 2, std::swap(data, spare)) {
    const Factors factors(field.inverse_roots, period);
    for (std::size_t at = 0; at < half; at += hn::Lanes(tag)) {
      Vector a;
      Vector b;
      hn::LoadInterleaved2(tag, data + 2 * at, a, b);
      hn::StoreU(reduced(hn::Add(a, b), field), tag, spare + at);
      hn::StoreU(product(difference(a, b, field), hn::LoadU(tag, factors.from(at)), field), tag,
                 spare + half + at);
    }
  }
  return data;
}

void halve_product(const TransformField& given, const Lane* a, const Lane* b, bool is_odd,
                   Lane factor, Lane* half, std::size_t count) {
  const Tag tag;
  const TransformField field = given;
  for (std::size_t at = 0; at < count; at += hn::Lanes(tag)) {
    Vector a_plus;
    Vector a_minus;
    Vector b_plus;
    Vector b_minus;
    hn::LoadInterleaved2(tag, a + 2 * at, a_plus, a_minus);
    hn::LoadInterleaved2(tag, b + 2 * at, b_plus, b_minus);
    const Vector plus = product(a_plus, b_minus, field);
    const Vector minus = product(a_minus, b_plus, field);
    const Vector twice = is_odd ? product(difference(plus, minus, field),
                                          hn::LoadU(tag, field.inverse_roots + at), field)
                                : hn::Add(plus, minus);
    hn::StoreU(product(twice, hn::Set(tag, factor), field), tag, half + at);
  }
}

void scale_numbers(const TransformField& given, const Lane* numbers, Lane factor, Lane* scaled,
                   std::size_t count) {
  const Tag tag;
  const TransformField field = given;
  for (std::size_t at = 0; at < count; at += hn::Lanes(tag)) {
    hn::StoreU(product(hn::LoadU(tag, numbers + at), hn::Set(tag, factor), field), tag,
               scaled + at);
  }
}

void scale_differences(const TransformField& given, Lane* a, const Lane* b, Lane factor,
                       std::size_t count) {
  const Tag tag;
  const TransformField field = given;
  for (std::size_t at = 0; at < count; at += hn::Lanes(tag)) {
    const Vector gap =
        difference(hn::LoadU(tag, a + at), reduced(hn::LoadU(tag, b + at), field), field);
    hn::StoreU(product(gap, hn::Set(tag, factor), field), tag, a + at);
  }
}

}  // namespace accrue::recurrence::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace accrue::recurrence {

HWY_EXPORT(forward_transform);
HWY_EXPORT(inverse_transform);
HWY_EXPORT(halve_product);
HWY_EXPORT(scale_numbers);
HWY_EXPORT(scale_differences);

TransformKernel transform_kernel(const Execution& execution) {
  return {ACCRUE_DISPATCH(forward_transform, execution),
          ACCRUE_DISPATCH(inverse_transform, execution), ACCRUE_DISPATCH(halve_product, execution),
          ACCRUE_DISPATCH(scale_numbers, execution), ACCRUE_DISPATCH(scale_differences, execution)};
}

}  // namespace accrue::recurrence
#endif
