// An exact cover whose states are a few words, so that taking an option is one addition.
//
//     | a bit for each cell | counters of points, lines and pieces | ledger | ways, or path |
//
// A counter starts just so far below a power of two that its top bit, the item's flag, is set when
// the item has been used its most. The ledger counts what a finished state is worth. A state ends
// with the number of ways in which it was reached, or else with the list of the options taken.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "tile/cover/exact_cover.hpp"
#include "tile/numbers/natural.hpp"
#include "tile/search/branch_kernel.hpp"

namespace accrue::tile {

using PackedState = std::span<const std::uint64_t>;

class PackedCover {
 public:
  /// Some options of an ExactCover, with how many each stands for: 0 leaves it out. They all use
  /// one item, which is used exactly once. Any other option stands for itself.
  using Weights = std::map<ExactCover::Number, std::uint32_t>;
  enum class Path : std::uint8_t { kForgotten, kKept };

  /// `exact` and `job` must outlive it. Throws LimitError if it would not fit in memory.
  PackedCover(const ExactCover& exact, const Weights& weights, Path path, Job& job);

  [[nodiscard]] const BitCover& bits() const { return bits_; }
  [[nodiscard]] std::size_t words() const { return bits_.words; }
  [[nodiscard]] bool keeps_path() const { return depth_.bits > 0; }
  /// As in BitCover. It changes the tree that is searched, but not the meaning of a state.
  void set_precision(std::size_t digits) { bits_.precision = digits; }
  /// The state of the empty board.
  [[nodiscard]] PackedState start() const { return start_; }
  /// Covers of one digest have the same states, with the same meaning.
  [[nodiscard]] std::uint64_t digest() const;

  /// Writes, one after another, what each trial makes of its state in `batch`.
  void take(std::span<const Trial> trials, const std::uint64_t* batch, std::uint64_t* next) const;

  /// Whether a state in which every exact item is used keeps the limits of the others too.
  [[nodiscard]] bool is_tiling(PackedState state) const;

  /// Makes `ledger` the state with all but its ledger cleared.
  void read_ledger(PackedState state, std::vector<std::uint64_t>& ledger) const;
  /// The copies of the item that is tallied.
  [[nodiscard]] std::uint64_t tally(PackedState ledger) const { return tally_.in(ledger); }
  /// The tilings, with their colours, that so many `ways` to a state stand for.
  [[nodiscard]] Natural worth(PackedState ledger, __uint128_t ways) const;
  /// The tiles of a state whose path is kept.
  [[nodiscard]] std::vector<Placement> placements(PackedState state) const;

 private:
  /// Some bits within one word of a state.
  struct Field {
    std::uint32_t first = 0;
    std::uint32_t bits = 0;

    [[nodiscard]] std::uint32_t top() const { return first + bits - 1; }
    [[nodiscard]] std::uint64_t mask() const { return (std::uint64_t{1} << bits) - 1; }
    [[nodiscard]] std::uint64_t in(PackedState state) const {
      return state[first / 64] >> first % 64 & mask();
    }
    void add(std::uint64_t amount, std::span<std::uint64_t> state) const {
      state[first / 64] += amount << first % 64;
    }
  };

  /// The uses of an item. That of a line is a bit that says if it is cut, under a flag that is
  /// never set.
  struct Counter {
    Field field;
    Copies copies;

    [[nodiscard]] std::uint64_t start() const {
      return copies.is_limited() ? (field.mask() + 1) / 2 - copies.most : 0;
    }
  };

  [[nodiscard]] Field add_field(std::uint32_t bits);
  void add_counter(Copies copies);
  void add_ledger(const Weights& weights);
  /// Leaves it out if it would use some item too often.
  void add_option(ExactCover::Number option, std::uint32_t weight);

  const ExactCover& exact_;
  runtime::Reservation reserved_;
  BitCover bits_;
  std::uint32_t bits_in_use_ = 0;
  /// By item. One more counts the spare cells that optional pieces have covered.
  std::vector<Counter> counters_;
  /// Those that their flags do not keep within their limits.
  std::vector<Counter> checked_;
  Field tally_;
  /// One less than the weight.
  Field weight_;
  /// By a number of colours, the options taken that have so many.
  std::map<std::uint32_t, Field> coloured_;
  /// The length of the path, which has two options in each word after the `counted_words_`.
  Field depth_;
  std::size_t counted_words_ = 0;
  std::vector<std::uint64_t> start_;
  std::vector<std::uint64_t> ledger_bits_;
  std::vector<std::uint64_t> line_bits_;
  /// For each option, what it adds to the counted words, and its number in `exact_`.
  std::vector<std::uint64_t> amounts_;
  std::vector<ExactCover::Number> origins_;
};

}  // namespace accrue::tile
