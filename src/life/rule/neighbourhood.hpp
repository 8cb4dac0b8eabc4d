#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>
#include <vector>

#include "accrue/life/rule.hpp"
#include "life/geometry.hpp"

namespace accrue::life {

/// The weight with which a cell counts each cell around it. This table is all that the kernels
/// know of a shape.
class Neighbourhood {
 public:
  /// Reads what follows the N of a rule, in lower case: "m", "@fc6323", "w31024a033l".
  /// Throws InputError.
  Neighbourhood(std::string_view name, int range);

  /// Every offset with a weight lies within this distance.
  [[nodiscard]] Offset radius() const { return radius_; }

  /// Zero outside the radius.
  [[nodiscard]] int weight(Offset at) const {
    const bool inside = std::abs(at.dx) <= radius_.dx && std::abs(at.dy) <= radius_.dy;
    return inside ? weights_[index(at)] : 0;
  }

  /// Calls `visit(offset)` for every offset within the radius plus `margin`, in reading order.
  template <class Visit>
  void for_each_offset(Visit visit, std::int64_t margin = 0) const {
    for (std::int64_t dy = -radius_.dy - margin; dy <= radius_.dy + margin; ++dy) {
      for (std::int64_t dx = -radius_.dx - margin; dx <= radius_.dx + margin; ++dx) {
        visit(Offset{dx, dy});
      }
    }
  }

  /// 1 if the table counts the centre although the rule's own counts do not. A shape without a
  /// hole has a shorter edge, so the hole is filled and the survival counts shift instead.
  [[nodiscard]] int filled_centre() const { return filled_centre_; }
  [[nodiscard]] Lattice lattice() const { return lattice_; }
  /// Whether cells with odd x + y see the table upside down, as on a grid of triangles.
  [[nodiscard]] bool alternates() const { return lattice_ == Lattice::kTriangular; }
  /// Whether every weight is 0 or 1.
  [[nodiscard]] bool is_mask() const { return is_mask_; }
  /// The sums of the positive and of the negative weights.
  [[nodiscard]] std::int64_t most() const { return most_; }
  [[nodiscard]] std::int64_t least() const { return least_; }

  [[nodiscard]] Neighbourhood upside_down() const;
  /// The same neighbours, of which there are 8 at most, weighed 1, 2, 4, ... against reading order.
  [[nodiscard]] Neighbourhood numbered() const;

  friend bool operator==(const Neighbourhood&, const Neighbourhood&) = default;

 private:
  [[nodiscard]] std::size_t index(Offset at) const {
    return (at.dy + radius_.dy) * (2 * radius_.dx + 1) + at.dx + radius_.dx;
  }
  void fill_named(char name, int range);
  void fill_custom(std::string_view digits);
  void fill_weighted(std::string_view digits);

  Offset radius_;
  std::vector<std::int16_t> weights_;
  int filled_centre_ = 0;
  Lattice lattice_ = Lattice::kSquare;
  bool is_mask_ = true;
  std::int64_t most_ = 0;
  std::int64_t least_ = 0;
};

/// The value of a lower-case hexadecimal digit of a rule. Throws InputError.
[[nodiscard]] int hex_digit(char digit);

}  // namespace accrue::life
