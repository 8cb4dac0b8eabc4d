#include "accrue/tile/strip.hpp"

#include <numeric>

#include "accrue/error.hpp"
#include "recurrence/series.hpp"
#include "runtime/wording.hpp"
#include "tile/count_board.hpp"
#include "tile/proof/proof.hpp"
#include "tile/sweep/growing_box.hpp"

namespace accrue::tile {
namespace {

using recurrence::Poly;
using recurrence::Series;

/// `poly` with each power multiplied by `times` and divided by `over`, which leaves it whole.
Poly with_powers_scaled(const Poly& poly, std::uint64_t times, std::uint64_t over) {
  Poly scaled;
  for (slong power = poly.length(); power-- > 0;) {
    if (fmpz_is_zero(poly.coefficient(power)) != 0) continue;
    fmpz_poly_set_coeff_fmpz(scaled, static_cast<slong>(power * times / over),
                             poly.coefficient(power));
  }
  return scaled;
}

Series with_powers_scaled(const Series& series, std::uint64_t times, std::uint64_t over) {
  return {with_powers_scaled(series.numerator, times, over),
          with_powers_scaled(series.denominator, times, over)};
}

Series polynomial_series(std::span<const Integer> terms = {}) {
  return {Poly(terms), Poly(std::vector<Integer>{1})};
}

/// Both are in lowest terms, and so is the sum.
void add_series(Series& sum, const Series& other) {
  const bool may_cancel = sum.denominator.length() > 1 && other.denominator.length() > 1;
  Poly cross;
  fmpz_poly_mul(cross, other.numerator, sum.denominator);
  fmpz_poly_mul(sum.numerator, sum.numerator, other.denominator);
  fmpz_poly_add(sum.numerator, sum.numerator, cross);
  fmpz_poly_mul(sum.denominator, sum.denominator, other.denominator);
  if (may_cancel) sum.reduce();
}

/// The terms `first`, `first + every()`, ..., with zeros for the rest.
Series series_from(const GrowingBox& box, std::uint64_t first, Job& job) {
  const Strips strips = box.strips(first, job);
  Series sum = polynomial_series();
  for (const auto& [weight, strip] : strips.parts) {
    if (strip.step() == 0) continue;
    Series part = with_powers_scaled(prove(strip, job), strip.step() * box.every(), 1);
    fmpz_poly_shift_left(part.numerator, part.numerator,
                         static_cast<slong>(first + strip.offset() * box.every()));
    fmpz_poly_scalar_mul_ui(part.numerator, part.numerator, weight);
    add_series(sum, part);
  }
  fmpz_poly_scalar_divexact_ui(sum.numerator, sum.numerator, strips.symmetries);
  return sum;
}

/// In lowest terms, a series in x^step shows it in both its parts.
std::uint64_t step_of(const Series& series) {
  std::uint64_t step = 0;
  for (const Poly* poly : {&series.numerator, &series.denominator}) {
    for (slong power = 0; power < poly->length(); ++power) {
      if (fmpz_is_zero(poly->coefficient(power)) == 0) step = std::gcd<std::uint64_t>(step, power);
    }
  }
  return step;
}

GrowingBox provable_box(const PuzzleFamily& family) {
  check_growth(family.boards);
  const auto box = GrowingBox::of(family);
  const char* obstacle = box ? box->obstacle() : "that takes a box in which just one side grows";
  if (obstacle != nullptr) {
    throw InputError("no recurrence can be proven for " + family.boards.to_string() + ": " +
                     obstacle);
  }
  if (!box->has_short_units()) {
    throw LimitError("for a recurrence, the numbers in the side that grows may be at most " +
                     runtime::with_commas(GrowingBox::kLongestUnit));
  }
  return *box;
}

}  // namespace

StripRecurrence prove_recurrence(const TileSet& tiles, const BoardFamily& boards,
                                 const Rules& rules, const Execution& execution) {
  const PuzzleFamily family{tiles, boards, rules};
  const GrowingBox box = provable_box(family);
  Job job = tiling_job(execution);
  Series series = polynomial_series();
  for (std::uint64_t residue = 0; residue < box.every(); ++residue) {
    add_series(series, series_from(box, box.first_regular() + residue, job));
  }
  std::vector<Integer> shortest(box.first_regular());
  for (std::uint64_t n = family.boards.first(); n < shortest.size(); ++n) {
    shortest[n] = count_board(family.at(n), std::nullopt, job);
  }
  add_series(series, polynomial_series(shortest));

  const std::uint64_t step = step_of(series);
  if (step > 1) series = with_powers_scaled(series, 1, step);
  return {boards,
          step,
          series.to_recurrence(job.budget()),
          series.numerator.integers(std::max<slong>(series.numerator.length(), 1)),
          series.denominator.integers(series.denominator.length()),
          recurrence::growth_rate(series.denominator, job)};
}

}  // namespace accrue::tile
