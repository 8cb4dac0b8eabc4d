#include "tile/sweep/running_counts.hpp"

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

#include "recurrence/words.hpp"
#include "tile/sweep/slices.hpp"

namespace accrue::tile {
namespace {

Counts first_counts(std::uint64_t states, const Arithmetic& arithmetic,
                    runtime::MemoryBudget& budget) {
  const bool has_lanes = arithmetic.kind == Arithmetic::Kind::kResidues;
  const std::size_t width = has_lanes                                          ? kPrimesAtOnce
                            : arithmetic.modulus >> arithmetic.radix_bits != 0 ? 2
                                                                               : 1;
  Counts counts{runtime::Buffer<Word>(runtime::saturating_product(states, width), &budget), states,
                width};
  std::fill_n(counts.words.data(), has_lanes ? kPrimesAtOnce : 1, 1);
  return counts;
}

/// Packs signed digits into whole words, carrying as it goes.
Integer join(std::span<const Word> digits, int radix_bits) {
  std::vector<std::uint64_t> words;
  words.reserve(digits.size() + 2);
  __int128_t pending = 0;
  int shift = 0;
  const auto emit = [&] {
    words.push_back(static_cast<std::uint64_t>(pending));
    pending >>= 64;
    shift -= 64;
  };
  for (const Word digit : digits) {
    pending += __int128_t{digit} << shift;
    shift += radix_bits;
    if (shift >= 64) emit();
  }
  emit();
  emit();
  return recurrence::from_words(words);
}

/// The reverse of `join`, into as few digits as will do. Only the last may be negative.
std::vector<Word> split(const Integer& number, int radix_bits) {
  const std::vector<std::uint64_t> words = recurrence::words_of(number);
  const Word radix = Word{1} << radix_bits;
  const Word sign = number.is_negative() ? -1 : 0;
  const auto word = [&](std::size_t at) -> __uint128_t {
    return at < words.size() ? words[at] : sign;
  };
  std::vector<Word> digits;
  for (std::size_t bit = 0; bit < 64 * words.size(); bit += radix_bits) {
    digits.push_back(static_cast<Word>((word(bit / 64 + 1) << 64 | word(bit / 64)) >> bit % 64) &
                     (radix - 1));
  }
  while (digits.size() > 1 && digits.back() == (sign & (radix - 1))) digits.pop_back();
  digits.back() += sign * radix;
  return digits;
}

/// Wide counts grow by whole vectors, and by an eighth, so that widening stays rare.
std::size_t next_width(std::size_t width) {
  return width < kPrimesAtOnce
             ? width + 1
             : (width + width / 8 + kPrimesAtOnce) / kPrimesAtOnce * kPrimesAtOnce;
}

}  // namespace

Arithmetic arithmetic_for(std::uint64_t fan_in, std::optional<std::uint64_t> modulus) {
  // A tidy word may grow by this many bits before it needs tidying again.
  constexpr int kSlackBits = 5;
  const auto spare_bits = static_cast<int>(std::bit_width(fan_in));
  return {modulus ? Arithmetic::Kind::kModular : Arithmetic::Kind::kExact, spare_bits,
          63 - spare_bits - kSlackBits, modulus.value_or(0)};
}

Integer Counts::value(std::uint64_t state, const Arithmetic& arithmetic) const {
  return join(of(state), arithmetic.radix_bits);
}

void Counts::assign(const Counts& other, runtime::MemoryBudget& budget) {
  states = other.states;
  width = other.width;
  if (words.size() < states * width) {
    words = {};
    words = runtime::Buffer<Word>(states * width, &budget);
  }
  std::copy_n(other.words.data(), states * width, words.data());
}

RunningCounts::RunningCounts(std::uint64_t states, const Arithmetic& arithmetic, Job& job,
                             Team& team)
    : arithmetic_(arithmetic),
      job_(job),
      kernel_(sweep_kernel(job.execution())),
      team_(team),
      shared_(team, job),
      states_(states),
      now_(first_counts(states, arithmetic, job.budget())) {
  now_.states = shared_.own_share(states).size();
}

std::span<Word> RunningCounts::start_again(std::uint64_t states, std::size_t width) {
  const bool is_modular = arithmetic_.kind == Arithmetic::Kind::kModular;
  if (width == 0 || (is_modular && width != now_.width))
    throw InputError("the saved counts have the wrong width");
  prepare_next(states_ = states, width, states);
  std::swap(now_, next_);
  return now_.words.span().first(now_.states * width);
}

void RunningCounts::advance(const Transfer& transfer, std::uint64_t room) {
  const std::size_t width = now_.width;
  prepare_next(states_ = transfer.targets(), width, room);
  const auto tidy = [&](std::uint64_t begin, std::uint64_t end) {
    return kernel_.tidy(&next_.words[begin * width], end - begin, width, arithmetic_);
  };
  const auto add_and_tidy = [&](std::uint64_t begin, std::uint64_t end) {
    kernel_.add(transfer, now_.words.data(), next_.words.data(), width, begin, end);
    return tidy(begin, end);
  };
  const bool fits = team_.size() == 1
                        ? all_slices(states_, width * sizeof(Word), job_, add_and_tidy)
                        : !team_.any(!shared_.take(transfer, {width}, now_.words.data(),
                                                   next_.words.data(), tidy));
  std::swap(now_, next_);
  if (!fits) widen(next_width(width), room);
}

void RunningCounts::add_to_first(const Integer& amount) {
  const std::vector<Word> digits = split(amount, arithmetic_.radix_bits);
  while (now_.width < digits.size()) widen(next_width(now_.width), now_.states);
  for (std::size_t at = 0; at < digits.size(); ++at) now_.words[at] += digits[at];
  if (!kernel_.tidy(now_.words.data(), 1, now_.width, arithmetic_)) {
    widen(next_width(now_.width), now_.states);
  }
}

void RunningCounts::add(const Counts& counts) {
  while (now_.width < counts.width) widen(next_width(now_.width), now_.states);
  for (std::uint64_t state = 0; state < now_.states; ++state) {
    Word* sum = &now_.words[state * now_.width];
    for (const Word word : counts.of(state)) *sum++ += word;
  }
  if (!kernel_.tidy(now_.words.data(), now_.states, now_.width, arithmetic_)) {
    widen(next_width(now_.width), now_.states);
  }
}

Integer RunningCounts::value(std::uint64_t state) const {
  const Integer count = now_.value(state, arithmetic_);
  return arithmetic_.modulus == 0 ? count : count.modulo(arithmetic_.modulus);
}

std::vector<Integer> RunningCounts::all_values() const {
  std::vector<Integer> values;
  const Range own = shared_.own_share(states_);
  std::vector<Word> digits(now_.width);
  for (std::uint64_t state = 0; state < states_; ++state) {
    const bool is_own = state >= own.begin && state < own.end;
    for (std::size_t at = 0; at < digits.size(); ++at) {
      const auto words = team_.from_all(is_own ? now_.of(state - own.begin)[at] : 0);
      digits[at] = static_cast<Word>(words[state / shared_.largest_share(states_)]);
    }
    const Integer count = join(digits, arithmetic_.radix_bits);
    values.push_back(arithmetic_.modulus == 0 ? count : count.modulo(arithmetic_.modulus));
  }
  return values;
}

void RunningCounts::prepare_next(std::uint64_t states, std::size_t width, std::uint64_t room) {
  if (next_.words.size() < runtime::saturating_product(shared_.largest_share(states), width)) {
    next_.words = {};  // Freed first, so that three arrays never coexist.
    const auto words =
        runtime::saturating_product(shared_.largest_share(std::max(states, room)), width);
    // If one rank has no room, all must know.
    if (team_.any(words > job_.budget().left() / sizeof(Word))) job_.budget().require(UINT64_MAX);
    next_.words = runtime::Buffer<Word>(words, &job_.budget());
  }
  next_.states = shared_.own_share(states).size();
  next_.width = width;
}

void RunningCounts::widen(std::size_t width, std::uint64_t room) {
  prepare_next(states_, width, room);
  all_slices(next_.states, width * sizeof(Word), job_, [&](std::uint64_t begin, std::uint64_t end) {
    std::fill_n(&next_.words[begin * width], (end - begin) * width, 0);
    for (std::uint64_t state = begin; state < end; ++state) {
      std::ranges::copy(now_.of(state), &next_.words[state * width]);
    }
    return kernel_.tidy(&next_.words[begin * width], end - begin, width, arithmetic_);
  });
  std::swap(now_, next_);
}

}  // namespace accrue::tile
