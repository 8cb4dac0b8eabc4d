#include <string>
#include <utility>
#include <vector>

#include "accrue/error.hpp"
#include "accrue/recurrence/recurrence.hpp"
#include "recurrence/jump.hpp"

namespace accrue::recurrence {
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
