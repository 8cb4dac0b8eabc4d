#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "tile/cover/layout.hpp"
#include "tile/search/backtracker.hpp"
#include "tile/search/symmetry_breaking.hpp"

namespace accrue::tile {

/// A cover that is ready to be searched, and what that would take.
class SearchPlan {
 public:
  enum class Purpose : std::uint8_t {
    kCounting,  ///< Tilings that are images of each other may be met as one.
    kListing,   ///< Each tiling is met, with its tiles.
  };

  /// A larger board is searched only if the caller insists.
  static constexpr std::size_t kMostCellsUnasked = 2500;

  /// Searches for the tilings that `symmetry` fixes, or for all if it is null. `cover` and `job`
  /// must outlive it. Throws LimitError if the options would not fit in memory.
  SearchPlan(const Cover& cover, const Motion* symmetry, Purpose purpose, Job& job);

  /// About how long the constructor takes, without visiting the board.
  [[nodiscard]] static double seconds_to_make(const Cover& cover);

  /// Tries other ways to branch, keeps the quickest, and sharpens the estimate, as far as all that
  /// adds little to the search. The outcome is the same on every machine. Only the first call acts.
  void tune(Job& job);

  [[nodiscard]] const PackedCover& packed() const { return *packed_; }
  [[nodiscard]] const SearchEstimate& estimate() const { return estimate_; }

  /// For a plan that lists: tells of each tiling, in every choice of its colours, until `on_layout`
  /// returns false. Returns false if it first had to give up, after about `most_seconds` as
  /// `estimate` reckons them.
  bool for_each_layout(const std::function<bool(const Layout&)>& on_layout, Job& job,
                       double most_seconds = 1e300) const;

 private:
  CellOrder order_;
  ExactCover exact_;
  std::optional<SymmetryBreaking> items_;
  std::unique_ptr<PackedCover> packed_;
  SearchEstimate estimate_;
  bool is_tuned_ = false;
};

}  // namespace accrue::tile
