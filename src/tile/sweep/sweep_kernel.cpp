// Counts lie one after another in rank order, each as `width` words:
//
//     | state 0: w0 w1 w2 | state 1: w0 w1 w2 | state 2: ...
//
// Carries are put off, so a run of states is a flat run of words, whatever they mean.

#include "tile/sweep/sweep_kernel.hpp"

#include <algorithm>
#include <bit>
#include <span>

#include "runtime/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tile/sweep/sweep_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace accrue::tile::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

template <class Tag>
HWY_INLINE void add_vector(Tag tag, const Word* HWY_RESTRICT from, Word* HWY_RESTRICT to) {
  hn::StoreU(hn::Add(hn::LoadU(tag, to), hn::LoadU(tag, from)), tag, to);
}

HWY_INLINE void add_words(const Word* HWY_RESTRICT from, Word* HWY_RESTRICT to, std::size_t count) {
  const hn::ScalableTag<Word> wide;
  const hn::CappedTag<Word, 4> half;
  const hn::CappedTag<Word, 2> narrow;
  std::size_t at = 0;
  for (; at + hn::Lanes(wide) <= count; at += hn::Lanes(wide)) add_vector(wide, from + at, to + at);
  if (hn::Lanes(wide) > 4 && count % 8 >= 4) {
    add_vector(half, from + at, to + at);
    at += 4;
  }
  if (hn::Lanes(wide) > 2 && count % 4 >= 2) {
    add_vector(narrow, from + at, to + at);
    at += 2;
  }
  if (at < count) to[at] += from[at];
}

/// Adds counts of `kWidth` words, or of `any_width` if that is 0.
template <std::size_t kWidth>
struct AddWords {
  using Lane = Word;
  std::size_t any_width;

  [[nodiscard]] std::size_t width() const { return kWidth != 0 ? kWidth : any_width; }
  HWY_INLINE void operator()(const Word* from, Word* to, std::size_t count) const {
    add_words(from, to, count);
  }
  [[nodiscard]] Word sum(Word a, Word b) const { return a + b; }
};

/// Adds counts of 32 bits: remainders of a modulus up to 2^31, or floats.
template <bool kAsFloats>
struct AddNarrow {
  using Lane = std::uint32_t;
  Lane modulus;

  [[nodiscard]] static constexpr std::size_t width() { return 1; }
  [[nodiscard]] Lane sum(Lane a, Lane b) const {
    if (kAsFloats) return std::bit_cast<Lane>(std::bit_cast<float>(a) + std::bit_cast<float>(b));
    return std::min(a + b, a + b - modulus);
  }
  template <class Tag>
  HWY_INLINE std::size_t add_vectors(Tag tag, const Lane* from, Lane* to, std::size_t at,
                                     std::size_t count) const {
    const hn::Rebind<float, Tag> floats;
    for (; at + hn::Lanes(tag) <= count; at += hn::Lanes(tag)) {
      const auto a = hn::LoadU(tag, from + at);
      const auto b = hn::LoadU(tag, to + at);
      const auto total = hn::Add(a, b);
      hn::StoreU(kAsFloats
                     ? hn::BitCast(tag, hn::Add(hn::BitCast(floats, a), hn::BitCast(floats, b)))
                     : hn::Min(total, hn::Sub(total, hn::Set(tag, modulus))),
                 tag, to + at);
    }
    return at;
  }
  HWY_INLINE void operator()(const Lane* from, Lane* to, std::size_t count) const {
    std::size_t at = add_vectors(hn::ScalableTag<Lane>(), from, to, 0, count);
    at = add_vectors(hn::CappedTag<Lane, 4>(), from, to, at, count);
    for (; at < count; ++at) to[at] = sum(from[at], to[at]);
  }
};

/// Runs the blocks of a transfer.
template <class Add>
struct Adder {
  using Lane = typename Add::Lane;
  const Transfer::Block* blocks;
  Add add;

  void add_all(const Transfer::Block& block, const Lane* source, Lane* target) const {
    const std::size_t width = add.width();
    const Add each = add;
    for (const auto single : block.singles) {
      each(source + single.from * width, target + single.to * width, width);
    }
    for (const auto& run : block.runs) {
      each(source + run.from * width, target + run.to * width, run.length * width);
    }
    for (const auto& call : block.calls) {
      add_all(blocks[call.block], source + call.from * width, target + call.to * width);
    }
  }

  /// Only the additions to the targets from `begin` to `end`.
  void add_some(const Transfer::Block& block, const Lane* source, Lane* target, std::uint64_t begin,
                std::uint64_t end) const {
    if (begin == 0 && end >= block.targets) return add_all(block, source, target);
    const std::size_t width = add.width();
    for (const auto single : block.singles) {
      if (single.to < begin || single.to >= end) continue;
      add(source + single.from * width, target + single.to * width, width);
    }
    for (const auto& run : block.runs) {
      const std::uint64_t first = std::max(begin, run.to);
      const std::uint64_t last = std::min(end, run.to + run.length);
      if (first >= last) continue;
      add(source + (run.from + first - run.to) * width, target + first * width,
          (last - first) * width);
    }
    for (const auto& call : block.calls) {
      const Transfer::Block& called = blocks[call.block];
      if (call.to >= end || call.to + called.targets <= begin) continue;
      add_some(called, source + call.from * width, target + call.to * width,
               begin - std::min(begin, call.to), end - call.to);
    }
  }
};

template <class Add, class Lane>
void run_transfer(const Transfer& transfer, const Add& add, const Lane* source, Lane* target,
                  std::uint64_t begin, std::uint64_t end) {
  const std::span slice(target + begin * add.width(), target + end * add.width());
  std::ranges::fill(slice, 0);
  for (const std::uint32_t& root : transfer.roots) {
    if (&root != transfer.roots.data()) {
      for (Lane& lane : slice) lane = add.sum(lane, lane);
    }
    Adder<Add>{transfer.blocks.data(), add}.add_some(transfer.blocks[root], source, target, begin,
                                                     end);
  }
}

/// Whether every word, positive or negative, leaves `spare_bits` unused.
bool has_room(const Word* words, std::size_t count, int spare_bits) {
  const hn::ScalableTag<Word> tag;
  auto magnitudes = hn::Zero(tag);
  std::size_t at = 0;
  for (; at + hn::Lanes(tag) <= count; at += hn::Lanes(tag)) {
    const auto next = hn::LoadU(tag, words + at);
    magnitudes = hn::Or(magnitudes, hn::Xor(next, hn::BroadcastSignBit(next)));
  }
  Word largest = hn::GetLane(hn::MaxOfLanes(tag, magnitudes));
  for (; at < count; ++at) largest |= words[at] ^ (words[at] >> 63);
  return largest >> (63 - spare_bits) == 0;
}

/// Moves each word's excess up by one word. Nothing waits for the word below.
template <std::size_t kWidth>
void carry(Word* counts, std::size_t states, std::size_t any_width, int radix_bits) {
  const std::size_t width = kWidth != 0 ? kWidth : any_width;
  const Word mask = (Word{1} << radix_bits) - 1;
  for (Word* count = counts; count != counts + states * width; count += width) {
    Word excess = 0;
    for (std::size_t at = 0; at + 1 < width; ++at) {
      const Word word = count[at];
      count[at] = (word & mask) + excess;
      excess = word >> radix_bits;
    }
    count[width - 1] += excess;
  }
}

void reduce(Word* counts, std::size_t states, std::size_t width, const Arithmetic& arithmetic) {
  const int radix_bits = arithmetic.radix_bits;
  for (Word* count = counts; count != counts + states * width; count += width) {
    if (width == 1) {
      count[0] = static_cast<Word>(static_cast<std::uint64_t>(count[0]) % arithmetic.modulus);
      continue;
    }
    const __uint128_t value = (static_cast<__uint128_t>(count[1]) << radix_bits) + count[0];
    const auto remainder = static_cast<Word>(value % arithmetic.modulus);
    count[0] = remainder & ((Word{1} << radix_bits) - 1);
    count[1] = remainder >> radix_bits;
  }
}

/// 2^radix_bits is the prime's gap, modulo that prime, so the excess folds back without dividing.
void fold(Word* counts, std::size_t states, const Arithmetic& arithmetic) {
  const int radix_bits = arithmetic.radix_bits;
  const Word mask = (Word{1} << radix_bits) - 1;
  const auto gaps = arithmetic.prime_gaps;
  for (Word* count = counts; count != counts + states * kPrimesAtOnce; count += kPrimesAtOnce) {
    for (std::size_t lane = 0; lane < kPrimesAtOnce; ++lane) {
      const std::uint64_t excess = static_cast<std::uint64_t>(count[lane]) >> radix_bits;
      count[lane] = (count[lane] & mask) + static_cast<Word>(excess * gaps[lane]);
    }
  }
}

/// Calls `use` with the way to add counts of `width` words.
template <class Use>
HWY_INLINE void with_wide_adder(std::size_t width, const Use& use) {
  switch (width) {
    case 1: return use(AddWords<1>{width});
    case 2: return use(AddWords<2>{width});
    case 3: return use(AddWords<3>{width});
    case 4: return use(AddWords<4>{width});
    case kPrimesAtOnce: return use(AddWords<kPrimesAtOnce>{width});
    default: return use(AddWords<0>{width});
  }
}

template <class Use>
HWY_INLINE void with_adder(CountFormat format, const Use& use) {
  if (format.width > 0) return with_wide_adder(format.width, use);
  format.modulus == 0 ? use(AddNarrow<true>{}) : use(AddNarrow<false>{format.modulus});
}

}  // namespace

void add_slice(const Transfer& transfer, const Word* source, Word* target, std::size_t width,
               std::uint64_t begin, std::uint64_t end) {
  with_wide_adder(
      width, [&](auto add) HWY_ATTR { run_transfer(transfer, add, source, target, begin, end); });
}

void add_one_block(const Transfer& transfer, std::uint32_t block, const void* source, void* target,
                   CountFormat format) {
  with_adder(format, [&](auto add) HWY_ATTR {
    using Lane = typename decltype(add)::Lane;
    Adder<decltype(add)>{transfer.blocks.data(), add}.add_all(
        transfer.blocks[block], static_cast<const Lane*>(source), static_cast<Lane*>(target));
  });
}

void add_one_run(const void* source, void* target, std::uint64_t states, CountFormat format) {
  with_adder(format, [&](auto add) HWY_ATTR {
    using Lane = typename decltype(add)::Lane;
    add(static_cast<const Lane*>(source), static_cast<Lane*>(target), states * add.width());
  });
}

void add_narrow_slice(const Transfer& transfer, const std::uint32_t* source, std::uint32_t* target,
                      std::uint32_t modulus, std::uint64_t begin, std::uint64_t end) {
  if (modulus == 0) return run_transfer(transfer, AddNarrow<true>{}, source, target, begin, end);
  run_transfer(transfer, AddNarrow<false>{modulus}, source, target, begin, end);
}

bool tidy_slice(Word* counts, std::size_t states, std::size_t width, const Arithmetic& arithmetic) {
  if (has_room(counts, states * width, arithmetic.spare_bits)) return true;
  if (arithmetic.kind == Arithmetic::Kind::kResidues) {
    fold(counts, states, arithmetic);
    return true;
  }
  const auto carry_all = width == 2 ? carry<2> : width == 3 ? carry<3> : carry<0>;
  carry_all(counts, states, width, arithmetic.radix_bits);
  if (has_room(counts, states * width, arithmetic.spare_bits)) return true;
  if (arithmetic.kind == Arithmetic::Kind::kExact) return false;
  reduce(counts, states, width, arithmetic);
  return true;
}

}  // namespace accrue::tile::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace accrue::tile {

HWY_EXPORT(add_slice);
HWY_EXPORT(tidy_slice);
HWY_EXPORT(add_narrow_slice);
HWY_EXPORT(add_one_block);
HWY_EXPORT(add_one_run);

SweepKernel sweep_kernel(const Execution& execution) {
  return {ACCRUE_DISPATCH(add_slice, execution), ACCRUE_DISPATCH(tidy_slice, execution),
          ACCRUE_DISPATCH(add_narrow_slice, execution), ACCRUE_DISPATCH(add_one_block, execution),
          ACCRUE_DISPATCH(add_one_run, execution)};
}

}  // namespace accrue::tile
#endif
