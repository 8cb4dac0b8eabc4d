#pragma once

#include <array>
#include <vector>

#include "life/rule/rule_spec.hpp"

namespace accrue::life {

/// A turn or a reflection of the cells.
struct Orientation {
  /// (x, y) goes to (m[0] x + m[1] y, m[2] x + m[3] y) + `shift`.
  std::array<int, 4> matrix{1, 0, 0, 1};
  Offset shift{};
  /// Before that, a grid of triangles is turned by this many thirds of a circle.
  int thirds = 0;

  [[nodiscard]] Offset operator()(Offset cell) const;
};

/// Whether a pattern that is turned so runs as before. O(range^2).
[[nodiscard]] bool is_symmetry_of(const RuleSpec& rule, const Orientation& turn);

/// Those of its lattice's 8 or 12 orientations that are symmetries of `rule`. O(range^2).
[[nodiscard]] std::vector<Orientation> orientations_of(const RuleSpec& rule);

}  // namespace accrue::life
