// A state's count is the sum of the counts of the states that lead to it. So an index below the
// total picks one of them, by cumulative counts, and what is left of the index picks the next.

#include "accrue/tile/tilings.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>
#include <utility>

#include "accrue/error.hpp"
#include "runtime/random.hpp"
#include "runtime/wording.hpp"
#include "tile/sweep/board_plan.hpp"

namespace accrue::tile {
namespace {

/// Exactly uniform below `bound`: draws as many bits as it has, until they come out less.
Big random_below(const fmpz* bound, std::uint64_t seed) {
  runtime::Random random(seed);
  const auto bits = fmpz_bits(bound);
  std::vector<ulong> words(bits / 64 + 1);
  Big draw;
  do {
    for (ulong& word : words) word = random.bits();
    fmpz_set_ui_array(draw, words.data(), std::ssize(words));
    fmpz_fdiv_r_2exp(draw, draw, bits);
  } while (fmpz_cmp(draw, bound) >= 0);
  return draw;
}

void number_in_reading_order(Tiling& tiling, std::uint32_t tiles) {
  std::vector<std::uint32_t> numbers(tiles + 1);
  std::uint32_t seen = 0;
  for (std::uint32_t& tile : tiling.cells) {
    if (tile != 0 && numbers[tile] == 0) numbers[tile] = ++seen;
    tile = numbers[tile];
  }
}

}  // namespace

class Tilings::Index {
 public:
  Index(const TileSet& tiles, Board board, const Execution& execution)
      : job_(execution), board_(std::move(board)), layout_(board_) {
    const auto pieces = layout_.adapt(pieces_for(tiles, layout_.rows()));
    if (!pieces) return;
    const std::uint64_t longest = std::max(board_.height(), board_.width());
    if (std::max(longest, runtime::saturating_product(board_.height(), board_.width())) >
        kMaxDrawnCells) {
      throw LimitError("a tiling can be shown for at most " + runtime::with_commas(kMaxDrawnCells) +
                       " cells");
    }
    if (!plan_.emplace(*pieces, layout_, job_).has_tilings()) return;
    arithmetic_ = arithmetic_for(plan_->frontier().most_moves());
    stride_ = choose_stride();
    Tally tally(1, arithmetic_, job_, job_.workers);
    for (std::size_t cell = 0; cell < plan_->cells(); ++cell) {
      if (cell % stride_ == 0) saved_.emplace_back().assign(tally.counts(), job_.budget);
      plan_->advance(tally, cell, job_);
    }
    total_ = tally.value(0);
  }

  [[nodiscard]] const Big& total() const { return total_; }

  [[nodiscard]] Tiling at(Big index, const Execution& execution) const {
    Job job(execution);
    job.budget.acquire(job_.budget.held());
    Tiling tiling{board_.height(), board_.width(), {}};
    tiling.cells.resize(tiling.height * tiling.width);
    std::uint32_t tiles = 0;
    State state = plan_->frontier().goal();
    Tally tally(1, arithmetic_, job, job.workers);
    std::vector<Counts> later(stride_ - 1);
    for (std::size_t cell = plan_->cells(); cell-- > 0;) {
      const std::size_t offset = cell % stride_;
      if (offset > 0 && (offset + 1 == stride_ || cell + 1 == plan_->cells())) {
        recount(cell - offset, std::span(later).first(offset), tally, job);
      }
      const Counts& counts = offset == 0 ? saved_[cell / stride_] : later[offset - 1];
      if (const Placement* tile = step_back(cell, counts, state, index).placement) {
        paint(*tile, cell, ++tiles, tiling);
      }
    }
    number_in_reading_order(tiling, tiles);
    return tiling;
  }

 private:
  /// Every layer is saved if they are small. Otherwise only one in sqrt(cells) is, and the walk
  /// back recounts one stretch at a time.
  [[nodiscard]] std::size_t choose_stride() const {
    const auto cells = static_cast<double>(plan_->cells());
    double bytes = 0;
    for (std::size_t cell = 0; cell < plan_->cells(); ++cell) {
      const auto states = static_cast<double>(plan_->frontier().sets().size(plan_->layer(cell)));
      bytes += states * (sizeof(Word) + cells / 4);  // A generous guess at the width.
    }
    const double affordable = std::min(256e6, static_cast<double>(job_.budget.limit()) / 4);
    return bytes <= affordable ? 1 : static_cast<std::size_t>(std::sqrt(cells)) + 1;
  }

  /// Fills `layers` with those that follow the one saved at `cell`.
  void recount(std::size_t cell, std::span<Counts> layers, Tally& tally, Job& job) const {
    tally.resume(saved_[cell / stride_]);
    for (Counts& layer : layers) {
      plan_->advance(tally, cell++, job);
      layer.assign(tally.counts(), job.budget);
    }
  }

  /// The state that `move` takes to `state`, if there is one.
  [[nodiscard]] std::optional<State> undo(const Move& move, std::size_t row,
                                          const State& state) const {
    State before(state.size());
    for (std::size_t level = 0; level < state.size(); ++level) {
      before[level] = (level == row ? state[level] << 1 | 1 : state[level]) & ~move.cells[level];
      if (plan_->frontier().apply(level, row, before[level], move.cells[level]) != state[level]) {
        return std::nullopt;
      }
    }
    return before;
  }

  /// Picks the move into `state` at `cell` that `index` falls on, and updates both.
  const Move& step_back(std::size_t cell, const Counts& counts, State& state, Big& index) const {
    const Step& step = plan_->step(cell);
    for (const Move& move : step.moves) {
      auto before = undo(move, step.row, state);
      if (!before) continue;
      const auto rank = plan_->frontier().sets().rank(plan_->layer(cell), *before);
      if (!rank) continue;
      const Big ways = counts.value(*rank, arithmetic_);
      if (fmpz_cmp(index, ways) < 0) {
        state = std::move(*before);
        return move;
      }
      fmpz_sub(index, index, ways);
    }
    throw Error("internal error: a count is more than the sum of its parts");
  }

  void paint(const Placement& tile, std::size_t cell, std::uint32_t number, Tiling& tiling) const {
    for (const Cell offset : tile.offsets) {
      const auto [row, column] = layout_.on_board(cell % layout_.rows() + offset.row,
                                                  cell / layout_.rows() + offset.column);
      tiling.cells[row * tiling.width + column] = number;
    }
  }

  Job job_;
  Board board_;
  Layout layout_;
  std::optional<BoardPlan> plan_;
  Arithmetic arithmetic_;
  std::size_t stride_ = 1;
  std::vector<Counts> saved_;
  Big total_;
};

Tilings::Tilings(const TileSet& tiles, const Board& board, const Execution& execution)
    : index_(std::make_shared<Index>(tiles, board, execution)) {}

recurrence::Integer Tilings::count() const { return recurrence::to_integer(index_->total()); }

Tiling Tilings::at(const recurrence::Integer& index, const Execution& execution) const {
  Big number(index);
  if (fmpz_sgn(number) < 0 || fmpz_cmp(number, index_->total()) >= 0) {
    throw InputError("there is no tiling numbered " + runtime::quoted(index.to_string()));
  }
  return index_->at(std::move(number), execution);
}

Tiling Tilings::sample(std::uint64_t seed, const Execution& execution) const {
  if (fmpz_is_zero(index_->total()) != 0) throw InputError("the board has no tiling");
  return index_->at(random_below(index_->total(), seed), execution);
}

}  // namespace accrue::tile
