#include <bit>
#include <cmath>

#include "accrue/error.hpp"
#include "life/cells/planes.hpp"
#include "runtime/job.hpp"
#include "runtime/random.hpp"

namespace accrue::life {
namespace {

constexpr int kDensityBits = 24;

/// 64 bits, each set with probability `chance` / 2^24. ORing a fair bit in turns a probability p
/// into (1 + p) / 2, and ANDing into p / 2, so the digits of the chance are taken lowest first.
Word biased_word(runtime::Random& random, std::uint32_t chance) {
  if (chance >> kDensityBits != 0) return ~Word{0};
  Word word = 0;
  for (int digit = std::countr_zero(chance); digit < kDensityBits; ++digit) {
    word = (chance >> digit & 1) != 0 ? word | random.bits() : word & random.bits();
  }
  return word;
}

}  // namespace

Pattern soup(const Box& area, double density, std::uint64_t seed, const Execution& execution) {
  if (std::isnan(density) || density < 0 || density > 1)
    throw InputError("a soup's density must be from 0 to 1");
  if (area.empty()) return {};
  require_coordinates_fit(area);
  const runtime::Job job(execution, "this soup");
  job.budget().require(tile_bytes(area));

  const auto chance = static_cast<std::uint32_t>(std::lround(std::ldexp(density, kDensityBits)));
  runtime::Random random(seed);
  Pattern pattern;
  BitPlane& alive = planes_of(pattern).emplace_back();
  Bitmap block;
  // Users keep seeds, so the order in which the blocks draw their bits must never change.
  cut_along({area.x, area.y, kWordBits, kWordBits}, area, [&](const Box& piece, Offset) {
    job.stop_if_cancelled();
    block.reset(piece);
    for (std::int64_t y = 0; y < piece.height; ++y) *block.row(y) = biased_word(random, chance);
    alive.add(block, piece);
  });
  return pattern;
}

}  // namespace accrue::life
