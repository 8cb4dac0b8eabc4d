#include "accrue/tile/strip.hpp"
#include "practice/engines/solve.hpp"

namespace accrue::practice::trominoes {

std::uint64_t solve(const Case& given, const Execution& execution) {
  const auto shapes = tile::TileSet::parse_drawings(kShapes, {.name = "trominoes"}, execution);
  const tile::StripRecurrence strip = tile::prove_recurrence(shapes, 3, {}, execution);
  return recurrence::nth_term_modulo(strip.recurrence, given.width, kModulus, execution);
}

}  // namespace accrue::practice::trominoes
