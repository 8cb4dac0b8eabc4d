#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "accrue/life/box.hpp"

namespace accrue::life {

enum class Topology {
  kUnbounded,
  kPlane,  ///< Everything outside the grid is dead.
  kTorus,  ///< Opposite edges are joined.
};

struct RuleSpec;

/// A Larger-than-Life rule together with its grid. Immutable, and cheap to copy.
class Rule {
 public:
  /// Reads any of Golly's totalistic notations, such as "B3/S23" or
  /// "R5,C0,M1,S34..58,B34..45,NM:T400,400"; docs/life.md lists them. O(range^2).
  /// Throws InputError, which names the part that is wrong.
  explicit Rule(std::string_view text = "B3/S23");

  /// The rule as Golly spells it.
  [[nodiscard]] const std::string& text() const;
  /// From 1 to 500.
  [[nodiscard]] int range() const;
  /// From 2 to 256. State 0 is dead, 1 is alive, and the others are decaying.
  [[nodiscard]] int states() const;
  [[nodiscard]] Topology topology() const;
  /// The cells that exist. On an unbounded grid, all within `kMaxCoordinate`.
  [[nodiscard]] Box grid() const;

  friend bool operator==(const Rule& a, const Rule& b) { return a.text() == b.text(); }

 private:
  friend const RuleSpec& spec_of(const Rule& rule);

  std::shared_ptr<const RuleSpec> spec_;
};

}  // namespace accrue::life
