// The states of a batch come as rows of bits, and are turned into planes, one for each flag:
//
//                cell 0  cell 1  cell 2 ... piece F
//     state 0      1       0       0          1           open[cell 1] = 1 0 1 ...
//     state 1      1       1       0          0           open[cell 2] = 1 1 0 ...
//     state 2      1       0       1          0
//
// An option fits the states in the AND of its items' planes. Adding those planes up, with one plane
// for each binary digit of the sums, counts the options of an item in every state at once. So a
// state costs a few dozen instructions, and no branch depends on any one state.

#include "tile/search/branch_kernel.hpp"

#include <algorithm>
#include <bit>

#include "runtime/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tile/search/branch_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace accrue::tile::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t kPlaneWords = std::tuple_size_v<Plane>;

using Tag = hn::CappedTag<std::uint64_t, kPlaneWords>;
using Bits = hn::Vec<Tag>;

HWY_INLINE Bits load(const Plane& plane, std::size_t at) { return hn::Load(Tag(), &plane[at]); }
HWY_INLINE void store(Bits bits, Plane& plane, std::size_t at) {
  hn::Store(bits, Tag(), &plane[at]);
}
HWY_INLINE Bits select(Bits mask, Bits yes, Bits no) {
  return hn::Or(hn::And(mask, yes), hn::AndNot(mask, no));
}
HWY_INLINE bool is_empty(const Plane& plane) {
  std::uint64_t any = 0;
  for (const std::uint64_t word : plane) any |= word;
  return any == 0;
}

/// Transposes each of the squares of 64 by 64 bits that lie side by side in 64 planes.
template <int kStep = 32>
HWY_INLINE void transpose(Plane* planes) {
  const Bits low = hn::Set(Tag(), UINT64_MAX / ((std::uint64_t{1} << kStep) + 1));
  for (int row = 0; row < 64; row = (row + kStep + 1) & ~kStep) {
    for (std::size_t at = 0; at < kPlaneWords; at += hn::Lanes(Tag())) {
      const Bits upper = load(planes[row], at);
      const Bits lower = load(planes[row + kStep], at);
      store(select(low, upper, hn::ShiftLeft<kStep>(lower)), planes[row], at);
      store(select(low, hn::ShiftRight<kStep>(upper), lower), planes[row + kStep], at);
    }
  }
  if constexpr (kStep > 1) transpose<kStep / 2>(planes);
}

HWY_NOINLINE void find_open(const BitCover& cover, std::span<const std::uint64_t> states,
                            BranchSpace& space) {
  const std::size_t words = cover.words;
  const std::size_t count = states.size() / words;
  for (std::size_t word = 0; word < cover.flag_words; ++word) {
    Plane* planes = &space.open[64 * word];
    if (count < kBatch) std::fill_n(planes, 64, Plane{});
    for (std::size_t state = 0; state < count; ++state) {
      planes[state % 64][state / 64] = ~states[state * words + word];
    }
    transpose(planes);
  }
}

/// The flags of each option. Loops over them are far quicker if `kFlags` says how many all have.
template <std::size_t kFlags>
class FlagLists {
 public:
  explicit FlagLists(const BitCover& cover)
      : flags_(cover.flags.data()), begins_(cover.begins.data()) {}

  HWY_INLINE std::span<const std::uint32_t, kFlags> operator[](std::size_t option) const {
    if constexpr (kFlags == std::dynamic_extent) {
      return {flags_ + begins_[option], flags_ + begins_[option + 1]};
    } else {
      return std::span<const std::uint32_t, kFlags>(flags_ + kFlags * option, kFlags);
    }
  }

 private:
  const std::uint32_t* flags_;
  const std::uint32_t* begins_;
};

/// Returns the number of options that fit some state.
template <std::size_t kFlags>
std::size_t find_fits(const BitCover& cover, BranchSpace& space) {
  const FlagLists<kFlags> flags_of(cover);
  const Plane* open = space.open.data();
  Plane* fits = &space.fits[1];
  std::uint32_t* live = space.live.data();
  std::size_t count = 0;
  std::uint32_t option = 0;
  for (const auto [shared, end] : cover.groups) {
    if (is_empty(open[shared])) option = end;
    for (; option < end; ++option) {
      const auto own = flags_of[option].template subspan<1>();
      Bits any = hn::Zero(Tag());
      for (std::size_t at = 0; at < kPlaneWords; at += hn::Lanes(Tag())) {
        Bits fit = load(open[shared], at);
        for (const std::uint32_t flag : own) fit = hn::And(fit, load(open[flag], at));
        store(fit, fits[count], at);
        any = hn::Or(any, fit);
      }
      live[count] = option;
      count += hn::AllTrue(Tag(), hn::Eq(any, hn::Zero(Tag()))) ? 0 : 1;
    }
  }
  return count;
}

template <std::size_t kFlags>
void list_by_item(const BitCover& cover, std::size_t live, BranchSpace& space) {
  std::ranges::copy(space.list_begins.span(), space.list_ends.data());
  const FlagLists<kFlags> flags_of(cover);
  const std::uint32_t* options = space.live.data();
  std::uint32_t* ends = space.list_ends.data();
  std::uint32_t* entries = space.entries.data();
  for (std::uint32_t entry = 1; entry <= live; ++entry) {
    for (const std::uint32_t flag : flags_of[options[entry - 1]]) {
      entries[ends[flag]++] = entry;
    }
  }
}

/// Filled up to a multiple of four with entry 0, which fits no state.
HWY_INLINE std::span<const std::uint32_t> list_of(std::uint32_t flag, BranchSpace& space) {
  const std::uint32_t begin = space.list_begins[flag];
  const std::uint32_t end = space.list_ends[flag];
  std::fill_n(&space.entries[end], 3, 0);
  return {&space.entries[begin], (end - begin + 3) / 4 * 4};
}

/// Adds `a` and `b` to `sum`, bit by bit, and returns the carries.
HWY_INLINE Bits add_two(Bits& sum, Bits a, Bits b) {
  const Bits differ = hn::Xor(a, b);
  const Bits carries = select(differ, sum, a);
  sum = hn::Xor(sum, differ);
  return carries;
}

HWY_INLINE Bits add_one(Bits& sum, Bits a) {
  const Bits carries = hn::And(sum, a);
  sum = hn::Xor(sum, a);
  return carries;
}

HWY_INLINE void count_options(std::span<const std::uint32_t> list, const Plane* fits,
                              std::size_t precision, std::size_t at, Plane* digits) {
  Bits ones = hn::Zero(Tag());
  Bits twos = ones;
  Bits fours = ones;
  Bits eights = ones;
  Bits sixteens = ones;
  Bits too_many = ones;
  for (std::size_t next = 0; next < list.size(); next += 4) {
    const Bits first = add_two(ones, load(fits[list[next]], at), load(fits[list[next + 1]], at));
    const Bits last = add_two(ones, load(fits[list[next + 2]], at), load(fits[list[next + 3]], at));
    const Bits carries = add_one(eights, add_one(fours, add_two(twos, first, last)));
    too_many = hn::Or(too_many, add_one(sixteens, carries));
  }
  if (precision < 5) too_many = hn::Or(too_many, sixteens);
  if (precision < 4) too_many = hn::Or(too_many, eights);
  if (precision < 3) too_many = hn::Or(too_many, fours);
  store(hn::Or(ones, too_many), digits[0], at);
  store(hn::Or(twos, too_many), digits[1], at);
  store(hn::Or(fours, too_many), digits[2], at);
  store(hn::Or(eights, too_many), digits[3], at);
  store(hn::Or(sixteens, too_many), digits[4], at);
}

/// Leaves in `chosen`, for each exact item, the states in which it has fewer options than any item
/// before it. Those that have no open item are finished.
HWY_NOINLINE void find_fewest(const BitCover& cover, BranchSpace& space) {
  alignas(64) std::array<Plane, kMostPrecision> count;
  alignas(64) std::array<Plane, kMostPrecision> fewest{};
  alignas(64) Plane finished;
  finished.fill(UINT64_MAX);
  for (const std::uint32_t flag : cover.exact) {
    space.chosen[flag] = {};
    if (is_empty(space.open[flag])) continue;
    const auto list = list_of(flag, space);
    for (std::size_t at = 0; at < kPlaneWords; at += hn::Lanes(Tag())) {
      count_options(list, space.fits.data(), cover.precision, at, count.data());
      Bits is_less = hn::Zero(Tag());
      for (std::size_t digit = 0; digit < kMostPrecision; ++digit) {
        const Bits other = load(fewest[digit], at);
        is_less = select(hn::Xor(load(count[digit], at), other), other, is_less);
      }
      const Bits is_open = load(space.open[flag], at);
      is_less = hn::And(is_open, hn::Or(is_less, load(finished, at)));
      for (std::size_t digit = 0; digit < kMostPrecision; ++digit) {
        store(select(is_less, load(count[digit], at), load(fewest[digit], at)), fewest[digit], at);
      }
      store(is_less, space.chosen[flag], at);
      store(hn::AndNot(is_open, load(finished, at)), finished, at);
    }
  }
  space.finished = finished;
}

/// Keeps each state for the last item that chose it, unless an item that it owes has no option.
HWY_NOINLINE void settle_choices(const BitCover& cover, BranchSpace& space) {
  for (std::size_t at = 0; at < kPlaneWords; at += hn::Lanes(Tag())) {
    Bits taken = hn::Zero(Tag());
    for (const auto [flag, paid] : cover.owed) {
      Bits starved = load(space.open[paid], at);
      for (const std::uint32_t entry : list_of(flag, space)) {
        starved = hn::AndNot(load(space.fits[entry], at), starved);
      }
      taken = hn::Or(taken, starved);
    }
    for (std::size_t item = cover.exact.size(); item-- > 0;) {
      Plane& chosen = space.chosen[cover.exact[item]];
      const Bits wanted = load(chosen, at);
      store(hn::AndNot(taken, wanted), chosen, at);
      taken = hn::Or(taken, wanted);
    }
  }
}

/// Narrows `fits` to the trials. Lists the words of it that have any, and returns their number.
template <std::size_t kFlags>
std::size_t mark_trials(const BitCover& cover, std::size_t live, BranchSpace& space) {
  const FlagLists<kFlags> flags_of(cover);
  const std::uint32_t* options = space.live.data();
  const Plane* chosen = space.chosen.data();
  Plane* fits = space.fits.data();
  std::uint32_t* pending = space.pending.data();
  std::size_t count = 0;
  std::size_t trials = 0;
  for (std::size_t first = 0; first < live; first += 8) {
    std::uint64_t busy_words = 0;
    for (std::size_t next = first; next < std::min(first + 8, live); ++next) {
      const auto flags = flags_of[options[next]];
      for (std::size_t at = 0; at < kPlaneWords; at += hn::Lanes(Tag())) {
        Bits tried = hn::Zero(Tag());
        for (const std::uint32_t flag : flags) tried = hn::Or(tried, load(chosen[flag], at));
        tried = hn::And(tried, load(fits[next + 1], at));
        store(tried, fits[next + 1], at);
        std::array<std::uint8_t, 8> mask;
        hn::StoreMaskBits(Tag(), hn::Ne(tried, hn::Zero(Tag())), mask.data());
        busy_words |= std::uint64_t{mask[0]} << ((next - first) * kPlaneWords + at);
      }
    }
    for (; busy_words != 0; busy_words &= busy_words - 1) {
      const std::size_t word = (first + 1) * kPlaneWords + std::countr_zero(busy_words);
      pending[count++] = word;
      trials += std::popcount(fits[word / kPlaneWords][word % kPlaneWords]);
    }
  }
  space.make_room_for(trials);
  return count;
}

/// Each pass takes one bit from every word that has one left, so that no branch is hard to foresee.
HWY_NOINLINE void list_trials(std::size_t pending_words, BranchSpace& space) {
  std::uint32_t* pending = space.pending.data();
  Plane* fits = space.fits.data();
  const std::uint32_t* live = space.live.data();
  Trial* trial = space.trials.data();
  while (pending_words > 0) {
    std::size_t kept = 0;
    for (const std::uint32_t word : std::span(pending, pending_words)) {
      std::uint64_t& bits = fits[word / kPlaneWords][word % kPlaneWords];
      *trial++ = {static_cast<std::uint32_t>(word % kPlaneWords * 64 + std::countr_zero(bits)),
                  live[word / kPlaneWords - 1]};
      bits &= bits - 1;
      pending[kept] = word;
      kept += bits != 0 ? 1 : 0;
    }
    pending_words = kept;
  }
}

template <std::size_t kFlags>
void branch(const BitCover& cover, std::span<const std::uint64_t> states, BranchSpace& space) {
  find_open(cover, states, space);
  const std::size_t live = find_fits<kFlags>(cover, space);
  list_by_item<kFlags>(cover, live, space);
  find_fewest(cover, space);
  settle_choices(cover, space);
  list_trials(mark_trials<kFlags>(cover, live, space), space);
}

}  // namespace

BranchKernel kernel_for_flags(std::size_t flags_in_each) {
  switch (flags_in_each) {
    case 4: return branch<4>;
    case 5: return branch<5>;
    case 6: return branch<6>;
    case 7: return branch<7>;
    default: return branch<std::dynamic_extent>;
  }
}

}  // namespace accrue::tile::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace accrue::tile {

HWY_EXPORT(kernel_for_flags);

BranchKernel branch_kernel(const BitCover& cover, const Execution& execution) {
  const std::size_t first = cover.options() > 0 ? cover.begins[1] : 0;
  const auto differs = [&](std::uint32_t begin, std::uint32_t end) { return end - begin != first; };
  const bool is_even = std::ranges::adjacent_find(cover.begins, differs) == cover.begins.end();
  return ACCRUE_DISPATCH(kernel_for_flags, execution)(is_even ? first : 0);
}

BranchSpace::BranchSpace(const BitCover& cover, runtime::MemoryBudget& memory)
    : budget(&memory),
      open(64 * cover.flag_words, budget),
      chosen(open.size(), budget),
      live(cover.options() + 1, budget),
      fits(cover.options() + 1, budget),
      list_begins(open.size(), budget),
      list_ends(open.size(), budget),
      entries(cover.flags.size() + 3 * open.size(), budget),
      pending(std::tuple_size_v<Plane> * cover.options(), budget) {
  for (const std::uint32_t flag : cover.flags) ++list_ends[flag];
  for (std::size_t flag = 1; flag < open.size(); ++flag) {
    list_begins[flag] = list_begins[flag - 1] + list_ends[flag - 1] + 3;
  }
}

void BranchSpace::make_room_for(std::size_t count) {
  if (count > trials.size()) trials = runtime::Buffer<Trial>(2 * count, budget);
  trial_count = count;
}

}  // namespace accrue::tile
#endif
