#include "count/track/totals.hpp"

#include <algorithm>
#include <bit>

#include "sums/exact.hpp"

namespace accrue::count {
namespace {

constexpr int kDigitBits = ExactSum::kDigits.bits;

void add_digits(const auto& digits, int unit, sums::Exact& number) {
  for (std::size_t place = digits.first(); place < digits.last(); ++place) {
    const int exponent = unit + kDigitBits * static_cast<int>(place);
    number.add(sums::Term::of(static_cast<std::uint64_t>(digits[place]), exponent));
    number.add(sums::Term::of(static_cast<std::int64_t>(digits[place] >> 64), exponent + 64));
  }
}

}  // namespace

Gathering Gathering::of(std::span<const Statistic> wanted) {
  const auto has = [&](Statistic statistic) { return std::ranges::count(wanted, statistic) > 0; };
  return {.extremes = has(Statistic::kMin) || has(Statistic::kMax),
          .squares = has(Statistic::kStd)};
}

void Totals::add_square(double value, std::uint64_t bases) {
  if (value == 0 || !std::isfinite(value)) return;
  const sums::Term term = sums::Term::of(value);
  const int zeros = std::countr_zero(term.size);
  const int lowest = 2 * (term.exponent + zeros - ExactSum::kDigits.unit);
  __uint128_t rest = __uint128_t{term.size >> zeros} * (term.size >> zeros);
  for (int place = lowest / kDigitBits, shift = lowest % kDigitBits; rest != 0; shift = 0) {
    squares_.add(place++, __int128_t{static_cast<std::uint32_t>(rest << shift)} * bases);
    rest >>= kDigitBits - shift;
  }
}

Signal Totals::signal() const {
  Signal found = sum_.signal(length);
  if (gathering_.extremes && found.covered > 0) {
    found.min = extremes.least;
    found.max = extremes.greatest;
  }
  if (gathering_.squares && found.covered > 1)
    found.deviation = deviation(found.covered, found.covered - 1);
  return found;
}

double Totals::deviation(std::uint64_t bases, std::uint64_t divisor) const {
  if (!sum_.is_finite()) return std::numeric_limits<double>::quiet_NaN();
  sums::Exact count;
  count.add(sums::Term::of(bases));
  sums::Exact sum;
  add_digits(sum_.digits(), ExactSum::kDigits.unit, sum);
  sums::Exact squares;
  add_digits(squares_, 2 * ExactSum::kDigits.unit, squares);
  sums::Exact moment;
  moment.add_product(count, squares);
  moment.add_product(sum, sum, true);
  return std::sqrt(moment.over<double>({bases, divisor}));
}

}  // namespace accrue::count
