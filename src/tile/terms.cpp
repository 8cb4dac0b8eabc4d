// The counts of a family: board by board, or by one sweep where a single side grows.
#include <algorithm>
#include <map>

#include "accrue/error.hpp"
#include "accrue/tile/count.hpp"
#include "recurrence/numbers.hpp"
#include "tile/count_board.hpp"
#include "tile/count_directly.hpp"
#include "tile/sweep/growing_box.hpp"

namespace accrue::tile {
namespace {

/// The boards `first`, `first + every()`, ... of a box, in rising order.
class TermSweep {
 public:
  TermSweep(const GrowingBox& box, std::uint64_t first, const TermOptions& options, Job& job)
      : strips_(box.strips(first, job)),
        nothing_(strips_.symmetries, options.modulus),
        sweeps_(strips_.parts.size()) {
    for (std::size_t at = 0; at < sweeps_.size(); ++at) {
      const StripPlan& strip = strips_.parts[at].plan;
      if (strip.step() == 0) continue;
      sweeps_[at].emplace(strip, (options.last - first) / box.every() / strip.step(),
                          nothing_.working_modulus(), job);
    }
  }

  Integer count_at(std::uint64_t k) {
    MeanOverGroup count = nothing_;
    for (std::size_t at = 0; at < sweeps_.size(); ++at) {
      const auto& [weight, strip] = strips_.parts[at];
      const auto cycles = strip.cycles_in(k);
      if (strips_.symmetries == 1) return cycles ? sweeps_[at]->count_at(*cycles) : 0;
      if (cycles) count.add(weight, sweeps_[at]->count_at(*cycles));
    }
    return count.mean();
  }

 private:
  Strips strips_;
  MeanOverGroup nothing_;
  std::vector<std::optional<StripSweep>> sweeps_;
};

/// Whether each board had better be offered to the search, as with counted pieces or large solids.
bool is_packing_puzzle(const Puzzle& puzzle) {
  return volume_of(sides_of(puzzle.board)) <= kMostCellsOfSmallBox &&
         std::ranges::all_of(pieces_of(puzzle), [&](const Piece& piece) {
           return piece.use.copies.is_limited() || (puzzle.board.is_solid() && piece.area() >= 4);
         });
}

/// Boards that are broader than long are far cheaper turned round, and a few long ones by a jump.
bool pays_to_sweep(const GrowingBox& box, const Puzzle& last, const TermOptions& options) {
  constexpr std::uint64_t kMostSweptDimerBreadth = 20;
  constexpr std::uint64_t kSkippedPerTerm = 1000;
  if (options.method == Method::kAuto && is_packing_puzzle(last)) return false;
  return may_sweep(options.method) && box.obstacle() == nullptr && box.has_short_units() &&
         options.modulus != 1 && box.side().at(options.last) > box.breadth() &&
         options.last / 2 >= box.first_regular() &&
         options.first / kSkippedPerTerm <= options.last - options.first &&
         (frontier_of_box(last.board) <= kMostSweptDimerBreadth ||
          options.method == Method::kSweep || !suits_determinant(last, options.modulus));
}

void check_range(const BoardFamily& boards, const TermOptions& options) {
  if (options.modulus) recurrence::check_modulus(*options.modulus);
  if (options.first > options.last) throw InputError("the first term would come after the last");
  for (const auto& side : boards.sides()) {
    if (side.at(options.last) == UINT64_MAX) {
      throw LimitError("the last board would be over 2^64 - 2 cells wide");
    }
  }
}

}  // namespace

void for_each_term(const TileSet& tiles, const BoardFamily& boards, const TermOptions& options,
                   const OnTerm& on_term, const Execution& execution) {
  const PuzzleFamily family{tiles, boards, options.rules};
  check_growth(family.boards);
  check_range(boards, options);
  Job job = tiling_job(execution);
  auto box = GrowingBox::of(family);
  if (box && !pays_to_sweep(*box, family.at(options.last), options)) box.reset();

  std::map<std::uint64_t, TermSweep> sweeps;
  for (std::uint64_t n = options.first; n <= options.last; ++n) {
    job.stop_if_cancelled();
    // The shortest are counted alone in any case, which lets them out before the strip is ready.
    if (!box || n < box->first_regular() || box->side().at(n) <= box->breadth() / 2) {
      on_term(n, count_board(family.at(n), options.modulus, job, options.method));
      continue;
    }
    const std::uint64_t first = box->first_in_strip_of(n);
    TermSweep& sweep = sweeps.try_emplace(first, *box, first, options, job).first->second;
    on_term(n, sweep.count_at((n - first) / box->every()));
  }
}

void for_each_row_by(const TileSet& tiles, const BoardFamily& boards, std::string_view item,
                     const TermOptions& options, const OnRow& on_row, const Execution& execution) {
  if (boards.is_array()) throw InputError("an array of boards cannot also be counted by an item");
  check_growth(boards);
  check_range(boards, options);
  Job job = tiling_job(execution);
  for (std::uint64_t n = options.first; n <= options.last; ++n) {
    job.stop_if_cancelled();
    const CountsByCopies counts = count_directly_by({tiles, boards.at(n), options.rules}, item,
                                                    options.modulus, job, options.method);
    std::vector<Integer> row(counts.empty() ? 1 : counts.rbegin()->first + 1);
    for (const auto& [copies, count] : counts) row[copies] = count;
    on_row(n, row);
  }
}

void for_each_antidiagonal(const TileSet& tiles, const BoardFamily& boards,
                           const TermOptions& options, const OnRow& on_row,
                           const Execution& execution) {
  const auto is_of_n = [](const BoardFamily::Side& side) {
    return side.times > 0 && !side.is_of_k;
  };
  if (!boards.is_array() || std::ranges::none_of(boards.sides(), is_of_n)) {
    throw InputError(boards.to_string() +
                     " is no array of boards; write n in one side and k in another, as in nxk");
  }
  check_range(boards, options);
  Job job = tiling_job(execution);
  for (std::uint64_t last = options.first; last <= options.last; ++last) {
    std::vector<Integer> row;
    for (std::uint64_t n = options.first, k = last; n <= last; ++n, --k) {
      job.stop_if_cancelled();
      row.push_back(count_board({tiles, boards.at(n, k), options.rules}, options.modulus, job,
                                options.method));
    }
    on_row(last, row);
  }
}

}  // namespace accrue::tile
