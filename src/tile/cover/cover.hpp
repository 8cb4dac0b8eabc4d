// The one model: cells to be covered, and placements that each cover some. Geometry ends here. The
// sweep, the sampler, the determinant and the backtracking see only numbers of cells.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "tile/cover/side_conditions.hpp"
#include "tile/cover/space.hpp"
#include "tile/puzzle.hpp"
#include "tile/shapes/pieces.hpp"

namespace accrue::tile {

/// A shape of a piece.
struct Orientation {
  const Shape* shape;
  std::uint32_t piece;
  /// Whether it belongs to the item by whose copies the tilings are told apart.
  bool is_tallied;
  /// False if it plainly has no placement.
  bool is_usable;
};

/// An orientation, shifted so that its least corner is at home.
struct Placement {
  std::uint32_t orientation = 0;
  Cell shift{};

  friend auto operator<=>(const Placement&, const Placement&) = default;
};

/// What is laid in one move: a placement, with its images if tilings must keep a symmetry.
struct Footprint {
  std::vector<Placement> placements;
  /// Which cell of the first one's shape lies on the cell that was asked about.
  std::uint32_t anchor = 0;
  std::vector<CellId> cells;
  /// The points and lines, once for each touch.
  std::vector<CellId> touched;
};

/// The pieces that a puzzle has on its board. Throws InputError if its parts have no meaning
/// together. It does not visit the cells of a box, however large.
[[nodiscard]] Pieces pieces_of(const Puzzle& puzzle);

/// Whether the sizes of the pieces rule out any tiling. It is quick for a box of any size.
[[nodiscard]] bool is_plainly_untileable(const Puzzle& puzzle);

class Cover {
 public:
  using OnFootprint = std::function<void(const Footprint&)>;

  /// `tallied` names an item of the set, if tilings are to be told apart by its copies. Throws as
  /// `pieces_of`, `orientations_named` and Space do.
  explicit Cover(const Puzzle& puzzle, std::optional<std::string_view> tallied = {});
  Cover(const Cover&) = delete;
  Cover& operator=(const Cover&) = delete;

  [[nodiscard]] const Space& space() const { return space_; }
  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] const SideConditions& conditions() const { return conditions_; }
  [[nodiscard]] const Pieces& pieces() const { return pieces_; }
  [[nodiscard]] const std::vector<Orientation>& orientations() const { return orientations_; }
  [[nodiscard]] const Use& use_of(std::uint32_t orientation) const {
    return pieces_[orientations_[orientation].piece].use;
  }
  [[nodiscard]] bool has_tally() const { return has_tally_; }
  /// The longest side along `axis` of any orientation.
  [[nodiscard]] int reach(int axis) const { return reach_[axis]; }

  /// The number of the orientation with this shape, if there is one.
  [[nodiscard]] std::optional<std::uint32_t> find(const Shape& shape) const;
  /// The placement that has its cell `anchor` on `cell`, if that is a place on the lattice.
  [[nodiscard]] Placement placement(std::uint32_t orientation, std::uint32_t anchor,
                                    Cell cell) const;
  /// `symmetry` is one of the cover's.
  [[nodiscard]] Placement image(const Placement& placement, const Motion& symmetry) const;
  /// The piece that one with limited copies becomes under it.
  [[nodiscard]] std::uint32_t image(std::uint32_t piece, const Motion& symmetry) const;

  /// Tells, in the order of the orientations, of each footprint that covers `cell` and none of
  /// lower rank. With a `symmetry`, which is null for none, the images must not overlap.
  void for_each_footprint(CellId cell, std::span<const std::uint32_t> ranks, const Motion* symmetry,
                          const OnFootprint& on_footprint) const;

 private:
  /// Adds its cells. Returns false if one is off the board or of a rank below `least`.
  bool lay(const Placement& placement, std::span<const std::uint32_t> ranks, std::uint32_t least,
           Footprint& footprint) const;
  /// Adds the images and the side conditions. Returns false if it overlaps itself.
  bool complete(std::span<const std::uint32_t> ranks, const Motion* symmetry,
                Footprint& footprint) const;
  [[nodiscard]] std::vector<Cell> cells_of(const Placement& placement) const;

  Pieces pieces_;
  Space space_;
  Rules rules_;
  SideConditions conditions_;
  std::vector<Orientation> orientations_;
  std::map<Shape, std::uint32_t> numbers_;
  Cell reach_;
  bool has_tally_;
};

}  // namespace accrue::tile
