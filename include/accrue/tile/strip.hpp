#pragma once

#include <cstdint>
#include <iosfwd>
#include <vector>

#include "accrue/execution.hpp"
#include "accrue/recurrence/recurrence.hpp"
#include "accrue/tile/board_family.hpp"
#include "accrue/tile/rules.hpp"
#include "accrue/tile/tile_set.hpp"

namespace accrue::tile {

/// The whole sequence a(n) = the tilings of board `step` * n of a family, each as `count` gives it.
/// Terms before the family's first board are 0.
struct StripRecurrence {
  BoardFamily boards;
  /// The greatest common divisor of the numbers of the boards that can be tiled; 0 if none can.
  std::uint64_t step = 0;
  /// Of the least order, and with the fewest initial terms.
  recurrence::Recurrence recurrence;
  /// The generating function in lowest terms, lowest power first. The denominator starts with 1.
  std::vector<recurrence::Integer> numerator;
  std::vector<recurrence::Integer> denominator;
  /// The limit superior of the n-th root of a(n).
  double growth_rate = 0;
};

/// Derives the recurrence of a strip, or of any box in which one side grows, and proves it over the
/// integers. Time is about the square of the order times the work of sweeping one column. Throws
/// InputError for another family, and for one whose counts need not have a recurrence, as when the
/// side that grows is wrapped and tilings count up to symmetry. Throws LimitError as `count` does.
[[nodiscard]] StripRecurrence prove_recurrence(const TileSet& tiles, const BoardFamily& boards,
                                               const Rules& rules = {},
                                               const Execution& execution = {});

/// Writes the formula, the generating function and the first terms for a person to read.
void write_text(const StripRecurrence& strip, std::ostream& out);

/// Writes the signature, the generating function and a PARI/GP program as the OEIS words them, and
/// what n counts if the step is not 1.
void write_oeis(const StripRecurrence& strip, std::ostream& out);

}  // namespace accrue::tile
