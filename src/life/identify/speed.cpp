#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "accrue/life/identify.hpp"

namespace accrue::life {
namespace {

/// A move as its longest and shortest extent along the lattice's axes, which no turn or reflection
/// of the lattice changes.
struct Extents {
  std::uint64_t far;
  std::uint64_t near;
  bool is_diagonal;
};

Extents extents_of(std::int64_t dx, std::int64_t dy, Lattice lattice) {
  const auto size = [](std::int64_t move) { return static_cast<std::uint64_t>(std::abs(move)); };
  if (lattice == Lattice::kSquare) {
    const auto [near, far] = std::minmax({size(dx), size(dy)});
    return {far, near, far == near};
  }
  // The corners of triangles lie as the centres of hexagons do, two cells apart along a row.
  if (lattice == Lattice::kTriangular) dx = std::midpoint(dx, dy);
  const std::uint64_t third = (dx < 0) == (dy < 0)
                                  ? std::max(size(dx), size(dy)) - std::min(size(dx), size(dy))
                                  : size(dx) + size(dy);
  const auto [near, far] = std::minmax({size(dx), size(dy), third});
  return {far, near, far == 2 * near};
}

}  // namespace

std::string Identity::speed() const {
  if (kind != Kind::kSpaceship) return "";
  const auto [far, near, is_diagonal] = extents_of(dx, dy, lattice);
  if (near != 0 && !is_diagonal) return fmt::format("({},{})c/{} oblique", far, near, period);
  const std::uint64_t common = std::gcd(far, period);
  return fmt::format("{}c{} {}", far == common ? "" : std::to_string(far / common),
                     period == common ? "" : fmt::format("/{}", period / common),
                     near == 0 ? "orthogonal" : "diagonal");
}

}  // namespace accrue::life
