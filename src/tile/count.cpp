// Chooses how to count: by sweeping the board, by sweeping a strip's cycle, or by a recurrence.

#include "accrue/tile/count.hpp"

#include <optional>
#include <utility>

#include "accrue/error.hpp"
#include "recurrence/jump.hpp"
#include "tile/proof.hpp"
#include "tile/sweep/board_plan.hpp"
#include "tile/sweep/strip_plan.hpp"

namespace accrue::tile {
namespace {

using Modulus = std::optional<std::uint64_t>;

Big sweep_board(const Pieces& pieces, const Layout& layout, Modulus modulus, Job& job) {
  const BoardPlan plan(pieces, layout, job);
  if (!plan.has_tilings()) return {};
  Tally tally(1, arithmetic_for(plan.frontier().most_moves(), modulus), job, job.workers);
  for (std::size_t cell = 0; cell < plan.cells(); ++cell) plan.advance(tally, cell, job);
  return tally.value(0);
}

/// The counts of a strip for ever more cycles.
class StripSweep {
 public:
  StripSweep(const StripPlan& strip, std::uint64_t last, Modulus modulus, Job& job)
      : strip_(strip),
        last_(last),
        job_(job),
        tally_(strip.states(), arithmetic_for(strip.most_moves(), modulus), job, job.workers) {}

  Big count_at(std::uint64_t cycles) {
    for (; done_ < cycles; ++done_) {
      job_.checkpoint("column", done_ * strip_.step(), last_ * strip_.step(), strip_.states());
      strip_.advance(tally_);
    }
    return tally_.value(strip_.goal());
  }

 private:
  const StripPlan& strip_;
  std::uint64_t last_;
  Job& job_;
  Tally tally_;
  std::uint64_t done_ = 0;
};

/// Tilings can be set side by side, so a short strip gives a lower bound for a long one. That
/// refuses a hopeless term before the work of a proof.
void check_growth(const StripPlan& strip, std::uint64_t cycles, Job& job) {
  constexpr std::uint64_t kSample = 8;
  if (strip.goal() != 0) return;
  const Big sample = StripSweep(strip, kSample, std::nullopt, job).count_at(kSample);
  const std::uint64_t repeats = cycles / kSample;
  const double bits = static_cast<double>(fmpz_bits(sample)) - 1;
  recurrence::check_term_size(bits * static_cast<double>(repeats), job.execution);
}

/// The order is often far below the number of states, so a short trial sweep looks for it.
Big long_strip_exactly(const StripPlan& strip, std::uint64_t cycles, Job& job) {
  check_growth(strip, cycles, job);
  if (likely_order(strip, cycles / 2, job)) {
    return recurrence::jump(prove(strip, job), cycles, job.execution);
  }
  return StripSweep(strip, cycles, std::nullopt, job).count_at(cycles);
}

/// The strip's generating function modulo `modulus`, if finding it beats sweeping `cycles`.
std::optional<recurrence::ModSeries> series_modulo(const StripPlan& strip, std::uint64_t cycles,
                                                   std::uint64_t modulus, Job& job) {
  if (n_is_prime(modulus) != 0) return prove_modulo(strip, modulus, cycles / 3, job);
  // Fitting divides, so a composite modulus takes the proof over the integers, with its many
  // primes.
  const auto order = likely_order(strip, cycles / 16, job);
  if (!order || cycles / (32 + *order / 16) < *order) return std::nullopt;
  const recurrence::Series series = prove(strip, job);
  return recurrence::ModSeries{{series.numerator, modulus}, {series.denominator, modulus}};
}

Big long_strip_modulo(const StripPlan& strip, std::uint64_t cycles, std::uint64_t modulus,
                      Job& job) {
  if (auto series = series_modulo(strip, cycles, modulus, job)) {
    return Big(recurrence::jump(std::move(*series), cycles, job.execution));
  }
  return StripSweep(strip, cycles, modulus, job).count_at(cycles);
}

Big count_board(const TileSet& tiles, const Board& board, Modulus modulus, Job& job) {
  const Layout layout(board);
  const auto pieces = layout.adapt(pieces_for(tiles, layout.rows()));
  if (!pieces || modulus == 1) return {};
  if (layout.area() == 0) return Big(1);
  // A board's own plan also drops the states that its far end rules out, which pays if it is near.
  if (!layout.is_rectangle() || layout.columns() / 4 <= layout.rows()) {
    return sweep_board(*pieces, layout, modulus, job);
  }
  const StripPlan strip(*pieces, layout.rows(), job);
  if (strip.step() == 0 || layout.columns() % strip.step() != 0) return {};
  const std::uint64_t cycles = layout.columns() / strip.step();
  return modulus ? long_strip_modulo(strip, cycles, *modulus, job)
                 : long_strip_exactly(strip, cycles, job);
}

}  // namespace

Integer count(const TileSet& tiles, const Board& board, const Execution& execution) {
  Job job(execution);
  return recurrence::to_integer(count_board(tiles, board, std::nullopt, job));
}

std::uint64_t count_modulo(const TileSet& tiles, const Board& board, std::uint64_t modulus,
                           const Execution& execution) {
  recurrence::check_modulus(modulus);
  Job job(execution);
  return fmpz_get_ui(count_board(tiles, board, modulus, job));
}

void for_each_term(const TileSet& tiles, const Terms& terms,
                   const std::function<void(std::uint64_t n, const Integer& term)>& on_term,
                   const Execution& execution) {
  check_height(terms.height);
  if (terms.step == 0) throw InputError("the step must be at least 1");
  if (terms.modulus) recurrence::check_modulus(*terms.modulus);
  const std::uint64_t widest = runtime::saturating_product(terms.last, terms.step);
  if (widest == UINT64_MAX) throw LimitError("the last board would be over 2^64 - 2 cells wide");

  Job job(execution);
  on_term(0, terms.modulus == 1 ? 0 : 1);
  // Boards that are higher than wide are far cheaper turned round, and very long ones by a jump.
  // The narrowest are counted so in any case, which lets their terms out before the strip is ready.
  constexpr std::uint64_t kLongestSweptStep = 10'000;
  const bool needs_strip = widest > terms.height && terms.step <= kLongestSweptStep;
  const std::uint64_t last_alone = needs_strip ? terms.height / 2 / terms.step : terms.last;
  for (std::uint64_t n = 1; n <= last_alone; ++n) {
    runtime::stop_if_cancelled(execution);
    const Board board = Board::rectangle(terms.height, n * terms.step);
    on_term(n, recurrence::to_integer(count_board(tiles, board, terms.modulus, job)));
  }
  if (!needs_strip) return;

  const StripPlan strip(pieces_for(tiles, terms.height), terms.height, job);
  std::optional<StripSweep> sweep;
  if (strip.step() != 0) sweep.emplace(strip, widest / strip.step(), terms.modulus, job);
  for (std::uint64_t n = last_alone + 1; n <= terms.last; ++n) {
    runtime::stop_if_cancelled(execution);
    const std::uint64_t width = n * terms.step;
    const bool on_cycle = sweep && width % strip.step() == 0;
    on_term(n, on_cycle ? recurrence::to_integer(sweep->count_at(width / strip.step())) : 0);
  }
}

}  // namespace accrue::tile
