#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "tile/cover/cover.hpp"
#include "tile/puzzle.hpp"
#include "tile/sweep/strip_plan.hpp"

namespace accrue::tile {

/// Some boards of a family, as a strip for each class of their symmetries.
struct Strips {
  struct Part {
    /// The symmetries in the class.
    std::uint64_t weight;
    StripPlan plan;
  };

  std::vector<Part> parts;
  std::uint64_t symmetries = 0;
};

/// A box of which one side grows with n. Away from its ends, each slice of it has the same moves
/// as one a little before, so a longer box has the same sweep with more of those in the middle.
class GrowingBox {
 public:
  /// The most that a side may have as any of its numbers.
  static constexpr std::uint64_t kLongestUnit = 10'000;

  /// `puzzle` has a box, whose side along `axis` is replaced. Throws as `pieces_for` does.
  GrowingBox(Puzzle puzzle, int axis, BoardFamily::Side side);

  /// Nothing unless the family is of boxes in which just one side grows.
  [[nodiscard]] static std::optional<GrowingBox> of(const PuzzleFamily& family);

  /// Whether the side keeps to kLongestUnit.
  [[nodiscard]] bool has_short_units() const {
    return std::max({side_.times, side_.plus, side_.minus}) <= kLongestUnit;
  }
  /// Why its boards are no strips, or null if they are.
  [[nodiscard]] const char* obstacle() const;

  [[nodiscard]] const BoardFamily::Side& side() const { return side_; }
  /// The longest of the other sides.
  [[nodiscard]] std::uint64_t breadth() const { return breadth_; }

  /// Board n belongs to one strip with board n + `every()`, if n is at least `first_regular()`.
  [[nodiscard]] std::uint64_t every() const;
  [[nodiscard]] std::uint64_t first_regular() const;
  [[nodiscard]] std::uint64_t first_in_strip_of(std::uint64_t n) const {
    return first_regular() + (n - first_regular()) % every();
  }

  /// Boards `first`, `first + every()`, ... Time and memory grow with the length of the first.
  /// Throws LimitError if the states would not fit in memory.
  [[nodiscard]] Strips strips(std::uint64_t first, Job& job) const;

 private:
  [[nodiscard]] Board unwrapped(std::uint64_t length) const;
  [[nodiscard]] Puzzle with_length(std::uint64_t length) const;
  [[nodiscard]] StripPlan endless_strip(const Cover& model, std::uint64_t length, Job& job) const;
  [[nodiscard]] StripPlan strip_with_ends(const Cover& model, const Motion* symmetry,
                                          std::uint64_t length, Job& job) const;

  Puzzle puzzle_;
  int axis_;
  BoardFamily::Side side_;
  std::uint64_t breadth_ = 0;
  /// Of the pieces, along the axis.
  std::uint64_t reach_ = 1;
  /// Whether the moves near either end differ, beyond leaving out tiles that would stick out.
  bool has_ends_;
  /// The growth after which the moves repeat.
  std::uint64_t stride_;
  /// The slices within which the near end can be felt.
  std::uint64_t head_slices_ = 0;
  std::uint64_t least_length_ = 0;
};

/// Throws InputError unless some side of `boards` grows with n, and none with k.
void check_growth(const BoardFamily& boards);

}  // namespace accrue::tile
