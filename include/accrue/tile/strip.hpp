#pragma once

#include <cstdint>
#include <iosfwd>
#include <vector>

#include "accrue/execution.hpp"
#include "accrue/recurrence/recurrence.hpp"
#include "accrue/tile/puzzle.hpp"
#include "accrue/tile/tile_set.hpp"

namespace accrue::tile {

/// The whole sequence a(n) = the tilings of height x `step` * n, each as `count` gives it. So a(0)
/// is 1, or 0 if a piece must be used.
struct StripRecurrence {
  /// The greatest common divisor of the widths that can be tiled; 0 if none can.
  std::uint64_t step = 0;
  /// Of the least order, and with the fewest initial terms.
  recurrence::Recurrence recurrence;
  /// The generating function in lowest terms, lowest power first. The denominator starts with 1.
  std::vector<recurrence::Integer> numerator;
  std::vector<recurrence::Integer> denominator;
  /// The limit superior of the n-th root of a(n).
  double growth_rate = 0;
};

/// Derives the recurrence of a strip from the shapes, and proves it over the integers. Time is
/// about the square of the order times the work of sweeping one column. Throws InputError if
/// `height` is 0, and LimitError if it is over kMaxShortSide or the work would not fit in memory.
[[nodiscard]] StripRecurrence prove_recurrence(const TileSet& tiles, std::uint64_t height,
                                               const Execution& execution = {});

/// The same for a box in which one side grows, where a(n) is for board `step` * n of the family,
/// and is 0 before its first. Throws InputError for another family, and for one whose counts need
/// not have a recurrence, as when the side that grows is wrapped and tilings count up to symmetry.
[[nodiscard]] StripRecurrence prove_recurrence(const PuzzleFamily& family,
                                               const Execution& execution = {});

/// Writes the formula, the generating function and the first terms for a person to read.
void write_text(const StripRecurrence& strip, std::ostream& out);

/// Writes the signature, the generating function and a PARI/GP program as the OEIS words them, and
/// what n counts if the step is not 1.
void write_oeis(const StripRecurrence& strip, std::ostream& out);

/// As those two, for a family of `boards`.
void write_text(std::ostream& out, const StripRecurrence& strip, const BoardFamily& boards);
void write_oeis(std::ostream& out, const StripRecurrence& strip, const BoardFamily& boards);

}  // namespace accrue::tile
