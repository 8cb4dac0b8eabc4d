#pragma once

#include <cstdint>
#include <vector>

#include "runtime/random.hpp"
#include "tile/cover/exact_cover.hpp"
#include "tile/cover/layout.hpp"

namespace accrue::tile {

/// Looks for one tiling of a board that may be far too large to search in full. It lays one tile at
/// a time where the choices are fewest, at a cost that does not grow with the board, and when it is
/// stuck it starts afresh nearby.
class LocalSearch {
 public:
  enum class Verdict : std::uint8_t { kFound, kNone, kOpen };

  /// `order` has no symmetry, and breaks ties. Its cover and `job` must outlive this. Throws
  /// LimitError if the placements would not fit in memory.
  LocalSearch(const CellOrder& order, std::uint64_t seed, Job& job);

  /// Goes on for so many more dead ends.
  [[nodiscard]] Verdict search(std::uint64_t dead_ends);

  /// Once one is found.
  [[nodiscard]] Layout layout();

 private:
  using Number = ExactCover::Number;

  struct Item {
    std::uint32_t least = 0;
    std::uint32_t most = UINT32_MAX;
    std::uint32_t used = 0;
    /// Of its options, those that nothing blocks.
    std::uint32_t open = 0;
    std::vector<Number> options{};

    [[nodiscard]] bool is_starved() const { return used + open < least; }
  };

  /// A choice: the option that is laid, and those still to be tried, the next one last.
  struct Choice {
    Number laid;
    std::vector<Number> untried;
  };

  /// `sign` is 1 to lay an option, and -1 to take back the last.
  void lay(Number option, int sign);
  void block(Number option, int sign);
  void change(Number item, int used, int open);
  /// The item with the fewest open options, of those that lack a first use.
  [[nodiscard]] std::optional<Number> neediest();
  [[nodiscard]] std::vector<Number> options_for(Number item);
  [[nodiscard]] bool is_hopeless() const;
  /// Moves on from a dead end. Returns false if nothing is left to try.
  bool try_another();
  void start_afresh_nearby();

  ExactCover exact_;
  Job& job_;
  runtime::Reservation reserved_;
  runtime::Random random_;
  std::vector<Item> items_;
  /// By option, its items that are full.
  std::vector<std::uint32_t> blocks_;
  /// A tournament over the items, whose keys are the open options and then the number.
  std::vector<std::uint64_t> tournament_;
  std::vector<Number> changed_;
  std::vector<bool> is_changed_;
  std::vector<Choice> choices_;
  /// Items that are starved, or used too often.
  std::int64_t faults_ = 0;
  /// The cells to be covered, less those that pieces still to be used will need.
  std::int64_t spare_cells_;
  std::uint64_t restarts_ = 0;
  std::uint64_t patience_ = 0;
  std::size_t deepest_ = 0;
};

}  // namespace accrue::tile
