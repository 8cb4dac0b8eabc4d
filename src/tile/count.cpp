// Chooses how to count: by sweeping the board, by sweeping a strip's cycle, or by a recurrence.

#include "accrue/tile/count.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "accrue/error.hpp"
#include "recurrence/composite_fit.hpp"
#include "recurrence/jump.hpp"
#include "tile/count_board.hpp"
#include "tile/proof/proof.hpp"
#include "tile/sweep/board_plan.hpp"
#include "tile/sweep/strip_plan.hpp"

namespace accrue::tile {
namespace {

using Modulus = std::optional<std::uint64_t>;

/// The counts of a strip for ever more cycles.
class StripSweep {
 public:
  StripSweep(const StripPlan& strip, std::uint64_t last, Modulus modulus, Job& job)
      : strip_(strip),
        last_(last),
        job_(job),
        running_(strip.states(), arithmetic_for(strip.most_moves(), modulus), job) {}

  Integer count_at(std::uint64_t cycles) {
    for (; done_ < cycles; ++done_) {
      report(job_, "column", done_ * strip_.step(), last_ * strip_.step(), strip_.states());
      strip_.advance(running_);
    }
    return running_.value(strip_.goal());
  }

 private:
  const StripPlan& strip_;
  std::uint64_t last_;
  Job& job_;
  RunningCounts running_;
  std::uint64_t done_ = 0;
};

/// Tilings can be set side by side, so a short strip gives a lower bound for a long one. That
/// refuses a hopeless term before the work of a proof.
void check_growth(const StripPlan& strip, std::uint64_t cycles, Job& job) {
  constexpr std::uint64_t kSample = 8;
  if (strip.goal() != 0) return;
  const recurrence::Big sample(StripSweep(strip, kSample, std::nullopt, job).count_at(kSample));
  const std::uint64_t repeats = cycles / kSample;
  const double bits = static_cast<double>(fmpz_bits(sample)) - 1;
  recurrence::check_term_size(bits * static_cast<double>(repeats), job);
}

/// The order is often far below the number of states, so a short trial sweep looks for it.
Integer long_strip_exactly(const StripPlan& strip, std::uint64_t cycles, Job& job) {
  check_growth(strip, cycles, job);
  if (likely_order(strip, cycles / 2, job)) {
    return recurrence::to_integer(
        recurrence::jump(prove(strip, job), cycles, recurrence::exact_term_job(job.execution())));
  }
  return StripSweep(strip, cycles, std::nullopt, job).count_at(cycles);
}

Integer long_strip_modulo(const StripPlan& strip, std::uint64_t cycles, std::uint64_t modulus,
                          Job& job) {
  // A proof sweeps three cycles for each term that it fits, and a prime power makes the fit dearer.
  std::uint64_t cost_per_term = 3;
  for (const auto factor : recurrence::factors_of(modulus)) cost_per_term += factor.exponent / 2;
  if (auto series = prove_modulo(strip, modulus, cycles / cost_per_term, job)) {
    return recurrence::jump(std::move(*series), cycles, job);
  }
  return StripSweep(strip, cycles, modulus, job).count_at(cycles);
}

}  // namespace

Integer count_board(const TileSet& tiles, const Board& board, Modulus modulus, Job& job) {
  const Layout layout(board);
  const auto pieces = layout.adapt(pieces_for(tiles, layout.rows()));
  if (!pieces || modulus == 1) return {};
  if (layout.area() == 0) return 1;
  // A board's own plan also drops the states that its far end rules out, which pays if it is near.
  if (!layout.is_rectangle() || layout.columns() / 4 <= layout.rows()) {
    return BoardPlan(*pieces, layout, job).count(modulus, job);
  }
  const StripPlan strip(*pieces, layout.rows(), job);
  if (strip.step() == 0 || layout.columns() % strip.step() != 0) return {};
  const std::uint64_t cycles = layout.columns() / strip.step();
  return modulus ? long_strip_modulo(strip, cycles, *modulus, job)
                 : long_strip_exactly(strip, cycles, job);
}

Integer count(const TileSet& tiles, const Board& board, const Execution& execution) {
  Job job = tiling_job(execution);
  return count_board(tiles, board, std::nullopt, job);
}

std::uint64_t count_modulo(const TileSet& tiles, const Board& board, std::uint64_t modulus,
                           const Execution& execution) {
  recurrence::check_modulus(modulus);
  Job job = tiling_job(execution);
  return count_board(tiles, board, modulus, job).modulo(modulus);
}

void for_each_term(const TileSet& tiles, const Terms& terms,
                   const std::function<void(std::uint64_t n, const Integer& term)>& on_term,
                   const Execution& execution) {
  check_height(terms.height);
  if (terms.step == 0) throw InputError("the step must be at least 1");
  if (terms.modulus) recurrence::check_modulus(*terms.modulus);
  const std::uint64_t widest = runtime::saturating_product(terms.last, terms.step);
  if (widest == UINT64_MAX) throw LimitError("the last board would be over 2^64 - 2 cells wide");

  Job job = tiling_job(execution);
  // Boards that are higher than wide are far cheaper turned round, and very long ones by a jump.
  // The narrowest are counted so in any case, which lets their terms out before the strip is ready.
  constexpr std::uint64_t kLongestSweptStep = 10'000;
  const bool needs_strip = widest > terms.height && terms.step <= kLongestSweptStep;
  const std::uint64_t widest_alone =
      std::max(terms.height / 2, first_regular_width(tiles, terms.height) - 1);
  const std::uint64_t last_alone = needs_strip ? widest_alone / terms.step : terms.last;
  for (std::uint64_t n = 0; n <= last_alone; ++n) {
    job.stop_if_cancelled();
    const Board board = Board::rectangle(terms.height, n * terms.step);
    on_term(n, count_board(tiles, board, terms.modulus, job));
  }
  if (!needs_strip) return;

  const StripPlan strip(pieces_for(tiles, terms.height), terms.height, job);
  std::optional<StripSweep> sweep;
  if (strip.step() != 0) sweep.emplace(strip, widest / strip.step(), terms.modulus, job);
  for (std::uint64_t n = last_alone + 1; n <= terms.last; ++n) {
    job.stop_if_cancelled();
    const std::uint64_t width = n * terms.step;
    const bool on_cycle = sweep && terms.modulus != 1 && width % strip.step() == 0;
    on_term(n, on_cycle ? sweep->count_at(width / strip.step()) : 0);
  }
}

}  // namespace accrue::tile
