// Chooses how to count one board: cell by cell, by sweeping a strip's cycle, or by a recurrence.

#include "accrue/tile/count.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <sstream>
#include <utility>

#include "accrue/error.hpp"
#include "io/files/long_job.hpp"
#include "recurrence/composite_fit.hpp"
#include "recurrence/jump.hpp"
#include "tile/count_board.hpp"
#include "tile/count_directly.hpp"
#include "tile/dimers/dimers.hpp"
#include "tile/job_name.hpp"
#include "tile/proof/proof.hpp"
#include "tile/sweep/growing_box.hpp"

namespace accrue::tile {
namespace {

/// Tilings can be set side by side, so a short strip gives a lower bound for a long one. That
/// refuses a hopeless term before the work of a proof.
void check_term_growth(const StripPlan& strip, std::uint64_t cycles, Job& job) {
  constexpr std::uint64_t kSample = 8;
  if (!strip.is_all_cycle()) return;
  const recurrence::Big sample(StripSweep(strip, kSample, std::nullopt, job).count_at(kSample));
  const std::uint64_t repeats = cycles / kSample;
  const double bits = static_cast<double>(fmpz_bits(sample)) - 1;
  recurrence::check_term_size(bits * static_cast<double>(repeats), job);
}

/// The order is often far below the number of states, so a short trial sweep looks for it.
Integer long_strip_exactly(const StripPlan& strip, std::uint64_t cycles, Job& job) {
  check_term_growth(strip, cycles, job);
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

/// The board as a box, if it is one but for its margins.
std::optional<Board> as_box(const Board& board) {
  if (board.is_rectangle()) return board.starts_down() ? std::nullopt : std::optional(board);
  if (board.wrap() != Wrap::kNone || board.lattice() == Lattice::kTriangle) return std::nullopt;
  const Space space(board);
  const Sides sides = sides_of(space.tight_sides());
  if (volume_of(sides) != space.cells().size()) return std::nullopt;
  return box_of(sides, space.grid());
}

/// Nothing if the box is better swept as a whole. Its own plan also drops the states that its far
/// end rules out, which pays if that is near.
std::optional<Integer> count_as_strip(const Puzzle& puzzle, Modulus modulus, Method method,
                                      Job& job) {
  const Sides sides = sides_of(puzzle.board);
  const auto* longest = std::ranges::max_element(sides);
  const std::uint64_t length = *longest;
  const GrowingBox box(puzzle, static_cast<int>(longest - sides.begin()), {1});
  if (length / 4 <= box.breadth() || length / 4 < box.first_regular() ||
      box.obstacle() != nullptr ||
      (method == Method::kAuto && suits_determinant(puzzle, modulus))) {
    return std::nullopt;
  }
  // Only the sweep of a whole board can be shared or saved, which matters if it has many states.
  constexpr std::uint64_t kLeastSharedSlice = 8;
  constexpr std::uint64_t kLongestShared = 5000;
  if (job.is_shared_or_saved() && length <= kLongestShared &&
      volume_of(sides) / length >= kLeastSharedSlice) {
    return std::nullopt;
  }
  const std::uint64_t first = box.first_in_strip_of(length);
  const Strips strips = box.strips(first, job);
  MeanOverGroup count(strips.symmetries, modulus);
  const Modulus working = count.working_modulus();
  for (const auto& [weight, strip] : strips.parts) {
    const auto cycles = strip.cycles_in((length - first) / box.every());
    if (!cycles) continue;
    count.add(weight, working ? long_strip_modulo(strip, *cycles, *working, job)
                              : long_strip_exactly(strip, *cycles, job));
  }
  return count.mean();
}

/// A plain count is the entry 0.
CountsByCopies counts_in(const CountJob& asked, const CountOptions& options, Job& job) {
  const auto& [puzzle, item] = asked;
  if (!item.empty()) return count_directly_by(puzzle, item, options.modulus, job, options.method);
  return {{0, count_board(puzzle, options.modulus, job, options.method)}};
}

CountsByCopies counts_for(const CountJob& asked, const CountOptions& options,
                          const Execution& execution) {
  const Modulus modulus = options.modulus;
  if (modulus) recurrence::check_modulus(*modulus);
  Job job = tiling_job(execution);
  if (options.long_run.is_plain()) return counts_in(asked, options, job);

  // A checkpoint of release 1.1 names its job, and swept it, with the tiles in the order typed.
  const std::string former_name = name_of_count(asked.puzzle, asked.item, modulus);
  const CountJob standard = standard_form(asked);
  io::LongJob long_job(options.long_run, name_of_count(standard.puzzle, standard.item, modulus),
                       former_name, job.execution());
  io::Checkpoint* checkpoint = long_job.checkpoint();
  job.join(long_job.team(), checkpoint);
  if (checkpoint == nullptr) return counts_in(standard, options, job);

  std::istringstream lines(checkpoint->result([&] {
    std::ostringstream text;
    for (const auto& [copies, count] :
         counts_in(checkpoint->job() == former_name ? asked : standard, options, job)) {
      text << std::to_string(copies) << ' ' << count << '\n';
    }
    return std::move(text).str();
  }));
  CountsByCopies counts;
  std::string digits;
  for (std::uint64_t copies = 0; lines >> copies >> digits;) counts.emplace(copies, digits);
  return counts;
}

}  // namespace

StripSweep::StripSweep(const StripPlan& strip, std::uint64_t last, Modulus modulus, Job& job)
    : strip_(strip),
      last_(last),
      job_(job),
      running_(strip.start(arithmetic_for(strip.fan_in(), modulus), job)) {}

Integer StripSweep::count_at(std::uint64_t cycles) {
  for (; done_ < cycles; ++done_) {
    report(job_, "column", done_ * strip_.step(), last_ * strip_.step(), strip_.states());
    strip_.advance(running_);
  }
  return strip_.value(running_, job_);
}

std::uint64_t frontier_of_box(const Board& board) {
  const auto doubled_if_folded = [&](std::uint64_t side, int along) {
    return runtime::saturating_product(side, is_folded(board.wrap(), along) ? 2 : 1);
  };
  return std::min(doubled_if_folded(board.height(), 1), doubled_if_folded(board.width(), 0));
}

// A strip takes about the time of proving its recurrence, however long it is. A determinant takes a
// pivot for each tile, and for all the digits it takes them again for each prime. The constants
// were fitted to timings.
bool suits_determinant(const Puzzle& puzzle, Modulus modulus) {
  const Board& board = puzzle.board;
  const std::uint64_t cells = volume_of(sides_of(board));
  if (frontier_of_box(board) < kLeastDeterminantWidth || cells > kMaxDrawnCells) return false;
  const auto frontier = static_cast<double>(frontier_of_box(board));
  // A flat strip has a high order, and one that is too short to show it is swept from end to end.
  const double length_bits = std::log2(std::max(board.height(), board.width()));
  const double flat_factor = length_bits < frontier / 2 + 3 ? 4 : 1;
  const double strip_seconds = std::exp2(1.5 * frontier - 25) * (modulus ? 0.2 : 1) *
                               (board.wrap() == Wrap::kNone ? flat_factor : 0.4);
  const double tiles = static_cast<double>(cells) / 2;
  const double pfaffians = (modulus ? 1 : tiles / 62) * (board.wrap() == Wrap::kTorus ? 4 : 1);
  return pfaffians * tiles * (350e-9 + 0.25e-9 * frontier * frontier) < strip_seconds &&
         has_only_dimers(pieces_of(puzzle), board, puzzle.rules);
}

Integer count_board(const Puzzle& puzzle, Modulus modulus, Job& job, Method method) {
  const auto box = may_sweep(method) ? as_box(puzzle.board) : std::nullopt;
  if (!box) return count_directly(puzzle, modulus, job, method);
  const Puzzle boxed{puzzle.tiles, *box, puzzle.rules};
  if (volume_of(sides_of(*box)) > kMostCellsOfSmallBox) {
    if (is_plainly_untileable(boxed) || modulus == 1) return 0;
    if (auto count = count_as_strip(boxed, modulus, method, job)) return std::move(*count);
  }
  return count_directly(boxed, modulus, job, method);
}

Integer count(const TileSet& tiles, const Board& board, const CountOptions& options,
              const Execution& execution) {
  return counts_for({{tiles, board, options.rules}, ""}, options, execution)[0];
}

CountsByCopies count_by(const TileSet& tiles, const Board& board, std::string_view item,
                        const CountOptions& options, const Execution& execution) {
  if (item.empty()) throw InputError("the item to count by has no name");
  return counts_for({{tiles, board, options.rules}, std::string(item)}, options, execution);
}

}  // namespace accrue::tile
