// Between bytes and words with a bit for each, at any vector width.
// Highway includes this once for each SIMD target, hence the toggling guard.
#if defined(ACCRUE_COUNT_BYTE_MASKS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef ACCRUE_COUNT_BYTE_MASKS_INL
#undef ACCRUE_COUNT_BYTE_MASKS_INL
#else
#define ACCRUE_COUNT_BYTE_MASKS_INL
#endif

#include <hwy/highway.h>

#include <cstddef>
#include <cstdint>

HWY_BEFORE_NAMESPACE();
namespace accrue::count::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template <std::size_t Most>
using Bytes = hn::CappedTag<std::uint8_t, Most>;

/// Bit i is lane i of `mask`.
template <class Tag>
HWY_INLINE std::uint64_t word_of(Tag tag, hn::Mask<Tag> mask) {
  std::uint64_t word = 0;
  hn::StoreMaskBits(tag, mask, reinterpret_cast<std::uint8_t*>(&word));
  return word;
}

/// Lane i is bit i of `word`.
template <class Tag>
HWY_INLINE hn::Mask<Tag> mask_of(Tag tag, std::uint64_t word) {
  return hn::LoadMaskBits(tag, reinterpret_cast<const std::uint8_t*>(&word));
}

/// A bit for each of `Count` bytes that equals `value` in the bits of `relevant`.
template <std::size_t Count>
HWY_INLINE std::uint64_t bytes_equal(const void* bytes, std::uint8_t value,
                                     std::uint8_t relevant = 0xff) {
  const Bytes<Count> tag;
  std::uint64_t word = 0;
  for (std::size_t i = 0; i < Count; i += hn::Lanes(tag)) {
    const auto vector = hn::LoadU(tag, static_cast<const std::uint8_t*>(bytes) + i);
    word |= word_of(tag, hn::Eq(hn::And(vector, hn::Set(tag, relevant)), hn::Set(tag, value))) << i;
  }
  return word;
}

}  // namespace accrue::count::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
