// Between FASTA text and the bit planes of base_kernels.hpp, 64 letters at a time.

#include "count/genome/base_kernels.hpp"

#include <algorithm>
#include <array>

#include "io/text.hpp"
#include "runtime/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "count/genome/base_kernels.cpp"
#include <hwy/foreach_target.h>  // Must precede highway.h.

#include "count/byte_masks-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace accrue::count::HWY_NAMESPACE {
namespace {

constexpr std::uint8_t kCaseBit = 0x20;
constexpr std::uint8_t kAllButCase = 0xff - kCaseBit;

void copy_letters(LetterCursor& cursor, const char* end) {
  const hn::CappedTag<std::int8_t, 64> tag;
  LetterCursor at = cursor;
  while (end - at.in >= 64) {
    std::uint64_t stops = 0;
    for (std::size_t i = 0; i < 64; i += hn::Lanes(tag)) {
      const auto bytes = hn::LoadU(tag, reinterpret_cast<const std::int8_t*>(at.in) + i);
      hn::StoreU(bytes, tag, reinterpret_cast<std::int8_t*>(at.out) + i);
      // As signed numbers, bytes beyond ASCII are below the space too.
      const auto blank = hn::Lt(bytes, hn::Set(tag, '!'));
      const auto mark = hn::Or(hn::Eq(bytes, hn::Set(tag, '>')), hn::Eq(bytes, hn::Set(tag, ';')));
      stops |= word_of(tag, hn::Or(blank, mark)) << i;
    }
    const int letters = stops == 0 ? 64 : __builtin_ctzll(stops);
    at.in += letters;
    at.out += letters;
    at.line_has_letters |= letters > 0;
    if (stops == 0) continue;
    if (*at.in != '\n') break;
    ++at.in;
    ++at.line;
    at.line_has_letters = false;
  }
  cursor = at;
}

template <std::size_t Count>
HWY_INLINE std::uint64_t lower_case_in(const char* letters) {
  const Bytes<Count> tag;
  std::uint64_t word = 0;
  for (std::size_t i = 0; i < Count; i += hn::Lanes(tag)) {
    const auto bytes = hn::LoadU(tag, reinterpret_cast<const std::uint8_t*>(letters) + i);
    word |= word_of(tag, hn::Lt(hn::Sub(bytes, hn::Set(tag, 'a')), hn::Set(tag, 26))) << i;
  }
  return word;
}

/// Packs letters in order, keeping their counts.
struct Packer {
  template <std::size_t Count>
  HWY_INLINE BasePlanes take() {
    constexpr std::uint64_t kAll = ~std::uint64_t{0} >> (64 - Count);
    const std::uint64_t a = bytes_equal<Count>(letters, 'A', kAllButCase);
    const std::uint64_t c = bytes_equal<Count>(letters, 'C', kAllButCase);
    const std::uint64_t g = bytes_equal<Count>(letters, 'G', kAllButCase);
    const std::uint64_t t = bytes_equal<Count>(letters, 'T', kAllButCase);
    const std::uint64_t u = bytes_equal<Count>(letters, 'U', kAllButCase);
    const std::uint64_t n = bytes_equal<Count>(letters, 'N', kAllButCase);
    const std::uint64_t other = ~(a | c | g | t | u | n) & kAll;
    const std::uint64_t cpg = g & (c << 1 | after_c);
    const std::uint64_t lower_case = lower_case_in<Count>(letters);

    const BaseCounts<std::uint64_t> members{a, c, g, t | u, n, other, cpg, lower_case};
#pragma GCC unroll 8
    for (unsigned i = 0; i < kBaseKinds; ++i) seen[i] += __builtin_popcountll(members[i]);
    for (auto left = other; left != 0; left &= left - 1) *others++ = letters[__builtin_ctzll(left)];
    after_c = c >> (Count - 1);
    letters += Count;
    return {c | t | u | other, g | t | u, n | other | cpg | u, lower_case};
  }

  const char* letters;
  char* others;
  std::uint64_t after_c;
  BaseCounts<std::uint32_t> seen{};
};

BaseCounts<std::uint32_t> pack(const char* letters, char previous, std::span<BaseLine> lines,
                               char* others) {
  Packer packer{letters, others, io::to_lower(previous) == 'c' ? 1U : 0U};
  for (BaseLine& line : lines) {
    line.front = packer.take<BaseLine::kFront>();
#pragma GCC unroll 8
    for (unsigned i = 0; i < kBaseKinds; ++i) line.counts[i] = packer.seen[i];
    line.set_back(packer.take<BaseLine::kBack>());
  }
  return packer.seen;
}

template <std::size_t Count>
HWY_INLINE void spell(const BasePlanes& planes, char* letters) {
  const Bytes<Count> tag;
  for (std::size_t i = 0; i < Count; i += hn::Lanes(tag)) {
    const auto bit0 = mask_of(tag, planes.bit0 >> i);
    const auto bit1 = mask_of(tag, planes.bit1 >> i);
    const auto a_or_c = hn::IfThenElse(bit0, hn::Set(tag, 'C'), hn::Set(tag, 'A'));
    const auto g_or_t = hn::IfThenElse(bit0, hn::Set(tag, 'T'), hn::Set(tag, 'G'));
    const auto n_or_zero = hn::IfThenZeroElse(bit0, hn::Set(tag, 'N'));
    const auto g_or_u = hn::IfThenElse(bit0, hn::Set(tag, 'U'), hn::Set(tag, 'G'));
    const auto upper =
        hn::IfThenElse(mask_of(tag, planes.bit2 >> i), hn::IfThenElse(bit1, g_or_u, n_or_zero),
                       hn::IfThenElse(bit1, g_or_t, a_or_c));
    const auto lower = mask_of(tag, (planes.lower_case & ~planes.members()[kOther]) >> i);
    hn::StoreU(hn::Or(upper, hn::IfThenElseZero(lower, hn::Set(tag, kCaseBit))), tag,
               reinterpret_cast<std::uint8_t*>(letters) + i);
  }
}

std::size_t unpack(std::span<const BaseLine> lines, char* letters) {
  std::size_t others = 0;
  for (const BaseLine& line : lines) {
    spell<BaseLine::kFront>(line.front, letters);
    spell<BaseLine::kBack>(line.back_planes(), letters + BaseLine::kFront);
    others += __builtin_popcountll(line.front.members()[kOther]) +
              __builtin_popcountll(line.back_planes().members()[kOther]);
    letters += BaseLine::kBases;
  }
  return others;
}

/// The counts before a position, and whether a CpG ends there.
struct Rank {
  BaseCounts<std::uint64_t> counts;
  std::uint64_t splits_cpg;
};

HWY_INLINE Rank rank(const BaseLine* lines, const BaseCounts<std::uint64_t>* totals,
                     std::uint64_t position) {
  const BaseLine& line = lines[position / BaseLine::kBases];
  const unsigned offset = position % BaseLine::kBases;
  // All ones or zero, since a branch on a random offset would be mispredicted.
  const std::uint64_t backwards = -std::uint64_t{offset < BaseLine::kFront};
  const auto members = line.planes(backwards).members();
  const std::uint64_t between = ((std::uint64_t{1} << (offset % 64)) - 1) ^ backwards;
  Rank result{totals[position / BaseLine::kBases / BaseLine::kPerSuperblock],
              (members[kCpg] >> (offset % 64)) & 1};
#pragma GCC unroll 8
  for (unsigned i = 0; i < kBaseKinds; ++i) {
    const std::uint64_t found = __builtin_popcountll(members[i] & between);
    result.counts[i] += line.counts[i] + ((found ^ backwards) - backwards);
  }
  return result;
}

void compose(const BaseLine* lines, const BaseCounts<std::uint64_t>* totals,
             std::span<const BaseSpan> spans, Composition* answers) {
  constexpr std::size_t kAhead = 16;
  for (std::size_t i = 0; i < spans.size(); ++i) {
    const BaseSpan later = spans[std::min(i + kAhead, spans.size() - 1)];
    for (const std::uint64_t line :
         {later.begin / BaseLine::kBases, later.end / BaseLine::kBases}) {
      __builtin_prefetch(&lines[line], 0, 2);
      __builtin_prefetch(&totals[line / BaseLine::kPerSuperblock], 0, 2);
    }
    const auto [before, split] = rank(lines, totals, spans[i].begin);
    auto in = rank(lines, totals, spans[i].end).counts;
    for (unsigned kind = 0; kind < kBaseKinds; ++kind) in[kind] -= before[kind];
    if (spans[i].begin != spans[i].end) in[kCpg] -= split;
    answers[i] = {in[kA], in[kC], in[kG], in[kT], in[kN], in[kOther], in[kCpg], in[kMasked]};
  }
}

/// A bit for each of `Count` places from `text` on where the pattern begins.
template <std::size_t Count>
HWY_INLINE std::uint64_t matches_at(const char* text, std::string_view pattern, bool ignore_case) {
  std::uint64_t alive = ~std::uint64_t{0};
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    const bool is_letter = io::to_lower(pattern[i]) >= 'a' && io::to_lower(pattern[i]) <= 'z';
    const std::uint8_t relevant = ignore_case && is_letter ? kAllButCase : 0xff;
    alive &= bytes_equal<Count>(text + i, pattern[i] & relevant, relevant);
    // Until then some place is too often alive for the test to be predictable.
    if (i >= 5 && alive == 0) break;
  }
  return alive;
}

std::uint64_t count_matches(std::string_view text, std::string_view pattern, bool ignore_case) {
  if (text.size() < pattern.size()) return 0;
  const std::size_t places = text.size() - pattern.size() + 1;
  std::uint64_t found = 0;
  if (places < 64) {
    for (std::size_t i = 0; i < places; ++i) found += matches_at<1>(&text[i], pattern, ignore_case);
    return found;
  }
  for (std::size_t done = 0; done < places; done += 64) {
    const std::size_t first = std::min(done, places - 64);
    found +=
        __builtin_popcountll(matches_at<64>(&text[first], pattern, ignore_case) >> (done - first));
  }
  return found;
}

const BaseKernels& all_base_kernels() {
  static constexpr BaseKernels kKernels{copy_letters, pack, unpack, compose, count_matches};
  return kKernels;
}

}  // namespace
}  // namespace accrue::count::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace accrue::count {

HWY_EXPORT(all_base_kernels);

const BaseKernels& base_kernels(const Execution& execution) {
  return ACCRUE_DISPATCH(all_base_kernels, execution)();
}

}  // namespace accrue::count
#endif
