#include "accrue/tile/strip.hpp"

#include <algorithm>
#include <numeric>

#include "recurrence/growth.hpp"
#include "tile/count_board.hpp"
#include "tile/proof/proof.hpp"

namespace accrue::tile {
namespace {

using recurrence::Poly;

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

}  // namespace

StripRecurrence prove_recurrence(const TileSet& tiles, std::uint64_t height,
                                 const Execution& execution) {
  check_height(height);
  Job job = tiling_job(execution);
  const StripPlan strip(pieces_for(tiles, height), height, job);
  recurrence::Series series{{}, Poly(std::vector<Integer>{1})};
  if (strip.step() != 0) series = prove(strip, job);

  // Unless its cycle ends where it starts, the strip gives 0 for the narrowest boards. They may
  // have tilings all the same, by fewer pieces, and are counted one by one.
  std::uint64_t step = strip.step();
  if (strip.step() == 0 || strip.goal() != 0) {
    std::vector<Integer> narrow(first_regular_width(tiles, height));
    for (std::uint64_t width = 0; width < narrow.size(); ++width) {
      narrow[width] = count_board(tiles, Board::rectangle(height, width), std::nullopt, job);
      if (narrow[width] != 0) step = std::gcd(step, width);
    }
    const std::uint64_t unit = std::max<std::uint64_t>(step, 1);
    series = {with_powers_scaled(series.numerator, strip.step(), unit),
              with_powers_scaled(series.denominator, strip.step(), unit)};
    Poly start = with_powers_scaled(Poly(narrow), 1, unit);
    fmpz_poly_mul(start, start, series.denominator);
    fmpz_poly_add(series.numerator, series.numerator, start);
  }
  return {step, series.to_recurrence(job.budget()),
          series.numerator.integers(std::max<slong>(series.numerator.length(), 1)),
          series.denominator.integers(series.denominator.length()),
          recurrence::growth_rate(series.denominator, job)};
}

}  // namespace accrue::tile
