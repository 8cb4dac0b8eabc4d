#include <algorithm>
#include <bit>
#include <string>
#include <utility>
#include <vector>

#include "accrue/error.hpp"
#include "accrue/recurrence/recurrence.hpp"
#include "recurrence/fit.hpp"
#include "recurrence/series.hpp"
#include "runtime/job.hpp"

namespace accrue::recurrence {
namespace {

/// For the terms, a copy of them, and Berlekamp-Massey's polynomials.
std::uint64_t working_bytes(std::span<const Integer> terms) {
  constexpr std::uint64_t kBytesPerTerm = 400;
  std::uint64_t bytes = kBytesPerTerm * terms.size();
  for (const Integer& term : terms) bytes += 2 * term.bytes().size();
  return bytes;
}

std::optional<Fit> confirmed_fit(std::span<const std::uint64_t> terms, std::uint64_t prime,
                                 std::size_t spare, const runtime::Job& job) {
  if (spare == 0) return some_shortest_fit(terms, prime, &job);
  auto found = fit(terms, prime, &job);
  if (found && terms.size() - 2 * found->length < spare) return std::nullopt;
  return found;
}

Guess make_guess(std::vector<Integer> signature, std::span<const Integer> initial,
                 std::size_t terms) {
  return {{std::move(signature), {initial.begin(), initial.end()}},
          terms - std::min(terms, 2 * initial.size())};
}

/// Checks the lifted recurrence against every term, over the integers.
std::optional<Guess> verify(const Lift& lift, const Poly& terms, std::size_t count,
                            const runtime::MemoryBudget& budget) {
  Series series{multiply(terms, lift.denominator(), static_cast<slong>(count), budget),
                lift.denominator()};
  if (std::cmp_greater(series.numerator.length(), lift.length())) return std::nullopt;
  series.reduce();
  Recurrence found = series.to_recurrence(budget);
  return make_guess(std::move(found.signature), found.initial, count);
}

std::optional<Guess> guess_exactly(std::span<const Integer> terms, std::size_t spare,
                                   const Execution& execution) {
  constexpr int kPrimeBits = 62;
  runtime::Job job(execution, "guessing from these terms");
  job.budget().require(working_bytes(terms));
  const Poly exact(terms);

  Lift lift;
  std::vector<std::uint64_t> residues(terms.size());
  // The primes follow no pattern that terms are likely to be multiples of.
  std::uint64_t prime = 0x5851f42d4c957f2d;
  for (std::uint64_t tried = 0, misses = 0; misses < 3; ++tried) {
    job.report({"prime", tried});
    prime = n_nextprime(prime, /*proved=*/1);
    for (std::size_t n = 0; n < terms.size(); ++n) {
      residues[n] = fmpz_fdiv_ui(exact.coefficient(static_cast<slong>(n)), prime);
    }
    const auto found = confirmed_fit(residues, prime, spare, job);
    if (!found) {
      ++misses;
      continue;
    }
    lift.add(*found);
    if (lift.settled()) {
      if (auto verified = verify(lift, exact, terms.size(), job.budget())) return verified;
    }
    // Past Hadamard's bound on Cramer's rule, the coefficients can only be fractions.
    const std::uint64_t most_bits = found->length * (exact.bits() + std::bit_width(found->length));
    if (tried > most_bits / kPrimeBits + 8) break;
  }
  return std::nullopt;
}

std::optional<Guess> guess_modulo(std::span<const Integer> terms, std::uint64_t prime,
                                  std::size_t spare, const Execution& execution) {
  check_modulus(prime);
  if (n_is_prime(prime) == 0) {
    throw InputError("guessing needs a prime modulus, and " + std::to_string(prime) +
                     " is not one");
  }
  const runtime::Job job(execution, "guessing from these terms");
  job.budget().require(working_bytes(terms));
  const auto residues = remainders(terms, prime);
  const auto found = confirmed_fit(residues, prime, spare, job);
  if (!found) return std::nullopt;

  std::vector<Integer> signature;
  for (slong power = 1; power < found->denominator.length(); ++power) {
    signature.emplace_back(n_negmod(found->denominator.coefficient(power), prime));
  }
  const auto initial = std::span(residues).first(found->length);
  return make_guess(std::move(signature), std::vector<Integer>(initial.begin(), initial.end()),
                    terms.size());
}

}  // namespace

std::optional<Guess> guess(std::span<const Integer> terms, const GuessOptions& options,
                           const Execution& execution) {
  return options.prime ? guess_modulo(terms, *options.prime, options.spare_terms, execution)
                       : guess_exactly(terms, options.spare_terms, execution);
}

}  // namespace accrue::recurrence
