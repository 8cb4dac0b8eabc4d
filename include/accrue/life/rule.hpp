#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "accrue/life/box.hpp"

namespace accrue::life {

enum class Topology {
  kUnbounded,
  kPlane,  ///< Everything outside the grid is dead.
  kTorus,  ///< Opposite edges are joined.
};

/// The shape of the cells. Hexagons lie as in Golly: (1, 0), (0, 1) and (1, 1) are neighbours.
enum class Lattice { kSquare, kHexagonal, kTriangular };

/// The neighbour counts from `least` to `most`, both included.
struct CountRange {
  std::int64_t least = 0;
  std::int64_t most = 0;

  friend constexpr bool operator==(const CountRange&, const CountRange&) = default;
};

/// The weight with which a cell at (0, 0) counts each cell of `box`, row by row.
struct Weights {
  Box box;
  std::vector<int> values;
};

namespace detail {
struct RuleAccess;
}
struct RuleSpec;

/// A Larger-than-Life or non-totalistic rule together with its grid. Immutable, and cheap to copy.
///
/// With birth on 0 and no grid, a pattern holds the cells that differ from the background, as in
/// Golly. That is alive always if a full neighbourhood survives, and otherwise in odd generations.
class Rule {
 public:
  /// Reads any of Golly's notations, such as "B3/S23", "B2-a/S12", a MAP or
  /// "R5,C0,M1,S34..58,B34..45,NM:T400,400", or a well-known name; docs/life.md lists them.
  /// O(range^2).
  /// Throws InputError, which names the part that is wrong.
  explicit Rule(std::string_view text = "B3/S23");

  /// The rule as Golly spells it.
  [[nodiscard]] const std::string& text() const;
  /// The rule as Catagolue spells it, such as "b3s23" or "r5b34t45s34t58". If it has no name for
  /// this neighbourhood, or the grid is bounded, then `text()`. O(range^2).
  [[nodiscard]] std::string catagolue_name() const;
  /// From 1 to 500.
  [[nodiscard]] int range() const;
  /// From 2 to 256. State 0 is dead, 1 is alive, and the others are decaying.
  [[nodiscard]] int states() const;
  [[nodiscard]] Topology topology() const;
  /// The cells that exist. On an unbounded grid, all within `kMaxCoordinate`.
  [[nodiscard]] Box grid() const;
  [[nodiscard]] Lattice lattice() const;

  /// The counts on which a dead cell is born, and on which a live one stays, in ascending order.
  /// A cell's count adds up weight times state weight over the cells around it. A non-totalistic
  /// rule weighs its neighbours 1, 2, 4, ..., so that each arrangement has a count of its own.
  [[nodiscard]] std::vector<CountRange> birth() const;
  [[nodiscard]] std::vector<CountRange> survival() const;
  /// The neighbourhood with its centre; of 0 and 1 unless it is weighted. On triangles, cells with
  /// odd x + y see it upside down; a bounded grid counts that from its corner. O(range^2).
  [[nodiscard]] Weights weights() const;
  /// Whether the centre has a weight, so that a cell counts itself.
  [[nodiscard]] bool counts_centre() const;
  /// One for each state. Unless the rule gives them, 1 for state 1 and 0 for the others.
  [[nodiscard]] std::vector<int> state_weights() const;

  /// The same rule on another grid. An unbounded one has no sides to give. O(range^2).
  /// Throws InputError for a side that is out of range, or if the rule needs a bounded grid.
  [[nodiscard]] Rule on_grid(Topology topology, std::int64_t width = 0,
                             std::int64_t height = 0) const;
  /// Throws InputError, which names the grid, unless every cell of `box` exists.
  void require_on_grid(const Box& box) const;

  friend bool operator==(const Rule& a, const Rule& b) { return a.text() == b.text(); }

 private:
  friend struct detail::RuleAccess;

  std::shared_ptr<const RuleSpec> spec_;
};

}  // namespace accrue::life
