// The method of Bostan and Mori (2021). Multiplying P(x)/Q(x) above and below by Q(-x) leaves a
// denominator in x^2 alone, so only the numerator's terms of n's parity matter, and n is halved.
// Nothing is ever divided, which is why any modulus will do.

#include "recurrence/jump.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "accrue/error.hpp"
#include "accrue/recurrence/recurrence.hpp"
#include "recurrence/transformed_series.hpp"
#include "runtime/wording.hpp"

namespace accrue::recurrence {
namespace {

/// The coefficients of the even powers (`parity` 0) or of the odd ones.
Poly half(const Poly& poly, slong parity) {
  Poly result;
  for (slong power = (poly.length() + 1) / 2; power-- > 0;) {
    fmpz_poly_set_coeff_fmpz(result, power, poly.coefficient(2 * power + parity));
  }
  return result;
}

ModPoly half(const ModPoly& poly, slong parity) {
  ModPoly result(poly.modulus());
  for (slong power = (poly.length() + 1) / 2; power-- > 0;) {
    nmod_poly_set_coeff_ui(result, power, poly.coefficient(2 * power + parity));
  }
  return result;
}

/// `a - x^shift * b`.
Poly subtract(Poly a, Poly b, slong shift) {
  fmpz_poly_shift_left(b, b, shift);
  fmpz_poly_sub(a, a, b);
  return a;
}

ModPoly subtract(ModPoly a, ModPoly b, slong shift) {
  if (b.length() > 0) nmod_poly_shift_left(b, b, shift);
  nmod_poly_sub(a, a, b);
  return a;
}

/// Replaces `series` by its terms of one parity. `both` runs two tasks, perhaps side by side.
void keep_parity(auto& series, slong parity, const auto& times, const auto& both) {
  const auto even = half(series.denominator, 0);
  const auto odd = half(series.denominator, 1);
  std::array products{half(series.numerator, parity), half(series.numerator, 1 - parity)};
  std::array squares{half(series.denominator, 0), half(series.denominator, 1)};
  both([&](std::size_t task) {
    products[task] = times(products[task], task == 0 ? even : odd);
    squares[task] = times(squares[task], squares[task]);
  });
  series.numerator = subtract(std::move(products[0]), std::move(products[1]), 1 - parity);
  series.denominator = subtract(std::move(squares[0]), std::move(squares[1]), 1);
}

/// How many coefficients can still affect term `n`.
slong needed_length(std::uint64_t n) {
  return static_cast<slong>(std::min<std::uint64_t>(n, INT64_MAX - 1) + 1);
}

void report_round(std::uint64_t n, std::uint64_t left, const runtime::Job& job) {
  const auto rounds = static_cast<std::uint64_t>(std::bit_width(n));
  job.report({"halving", rounds - std::bit_width(left), rounds});
}

/// A lower bound on the bits that each term adds: coefficient i is at most (order * rate)^i.
double least_bits_per_term(const Poly& denominator) {
  double bits = 0;
  for (slong power = 1; power < denominator.length(); ++power) {
    const auto size = static_cast<double>(fmpz_bits(denominator.coefficient(power)));
    bits = std::max(bits, (size - 1) / static_cast<double>(power));
  }
  return bits - std::log2(denominator.length());
}

double most_term_bits(const runtime::Job& job) {
  // The last product and the decimal digits take some 32 times the bytes of the term.
  return std::min(0x1p32, static_cast<double>(job.budget().limit()) / 4);
}

}  // namespace

Big jump(Series series, std::uint64_t n, const runtime::Job& job) {
  for (std::uint64_t left = n; left > 0 && series.numerator.length() > 0; left /= 2) {
    report_round(n, left, job);
    const auto least_bits = [&] {
      return static_cast<double>(left) * least_bits_per_term(series.denominator);
    };
    if (least_bits() > most_term_bits(job)) {
      series.reduce();  // The root that grows may cancel.
      check_term_size(least_bits(), job);
    }
    keep_parity(
        series, static_cast<slong>(left % 2),
        [&](const Poly& a, const Poly& b) {
          return multiply(a, b, needed_length(left / 2), job.budget());
        },
        [](const auto& task) {
          task(0);
          task(1);
        });
  }
  Big term;
  fmpz_set(term, series.numerator.coefficient(0));
  return term;
}

std::uint64_t jump(ModSeries series, std::uint64_t n, runtime::Job& job) {
  const slong length = std::max(series.numerator.length(), series.denominator.length());
  job.budget().require(modular_jump_bytes(length));
  if (std::cmp_greater_equal(length, TransformedSeries::kLeastLength) &&
      std::cmp_less_equal(length, TransformedSeries::kMostLength)) {
    TransformedSeries transformed(series, job);
    for (std::uint64_t left = n; left > 0; left /= 2) {
      report_round(n, left, job);
      transformed.keep_parity(left % 2 == 1, left / 2 + 1);
    }
    return transformed.first_term();
  }
  const runtime::Workers workers({.threads = std::cmp_less(length, TransformedSeries::kLeastLength)
                                                 ? 1
                                                 : job.workers().count()});
  for (std::uint64_t left = n; left > 0 && series.numerator.length() > 0; left /= 2) {
    report_round(n, left, job);
    keep_parity(
        series, static_cast<slong>(left % 2),
        [&](const ModPoly& a, const ModPoly& b) { return multiply(a, b, needed_length(left / 2)); },
        [&](const auto& task) {
          workers.for_each(2, [&](std::size_t index, unsigned) { task(index); });
        });
  }
  return series.numerator.coefficient(0);
}

runtime::Job exact_term_job(const Execution& execution) {
  return {execution, "the exact term", Cause::kExactNumber};
}

void check_term_size(double bits, const runtime::Job& job) {
  const double most = most_term_bits(job);
  if (bits <= most) return;
  const auto digits = static_cast<std::uint64_t>(most * std::log10(2.0));
  throw LimitError("the exact term has more than " + runtime::with_commas(digits) +
                       " digits, too many to hold in memory",
                   Cause::kExactNumber);
}

namespace {

void check_initial_terms(const Recurrence& recurrence) {
  if (recurrence.valid_from() >= recurrence.order()) return;
  throw InputError("a signature of order " + std::to_string(recurrence.order()) +
                   " needs at least as many initial terms, not " +
                   std::to_string(recurrence.valid_from()));
}

}  // namespace

Integer nth_term(const Recurrence& recurrence, std::uint64_t n, const Execution& execution) {
  check_initial_terms(recurrence);
  if (n < recurrence.valid_from()) return recurrence.initial[n];

  const runtime::Job job = exact_term_job(execution);
  Series series;
  fmpz_poly_shift_left(series.denominator, Poly(recurrence.signature), 1);
  fmpz_poly_neg(series.denominator, series.denominator);
  fmpz_poly_set_coeff_ui(series.denominator, 0, 1);
  series.numerator = multiply(Poly(recurrence.initial), series.denominator,
                              std::ssize(recurrence.initial), job.budget());
  return to_integer(jump(std::move(series), n, job));
}

std::uint64_t nth_term_modulo(const Recurrence& recurrence, std::uint64_t n, std::uint64_t modulus,
                              const Execution& execution) {
  check_modulus(modulus);
  check_initial_terms(recurrence);
  if (modulus == 1) return 0;
  if (n < recurrence.valid_from()) return recurrence.initial[n].modulo(modulus);

  runtime::Job job(execution, "this recurrence");
  job.budget().require(modular_jump_bytes(recurrence.valid_from()));
  std::vector<std::uint64_t> denominator{1};
  for (const Integer& factor : recurrence.signature) {
    denominator.push_back(n_negmod(factor.modulo(modulus), modulus));
  }
  const auto initial = remainders(recurrence.initial, modulus);
  return jump(continue_terms(initial, ModPoly(modulus, denominator)), n, job);
}

}  // namespace accrue::recurrence
