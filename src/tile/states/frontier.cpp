#include "tile/states/frontier.hpp"

#include <algorithm>
#include <bit>
#include <string>
#include <utility>

#include "accrue/error.hpp"
#include "accrue/tile/board.hpp"
#include "tile/states/search.hpp"

namespace accrue::tile {
namespace {

constexpr std::uint64_t kBytesPerMapEntry = 80;

Placement placement_of(const Shape& shape, Digit once_bit) {
  const Cell first = std::ranges::min(
      shape.cells(), {}, [](const Cell& cell) { return std::pair(cell.column, cell.row); });
  Placement placement{shape.cells(), first.row, shape.height() - 1 - first.row, shape.width() - 1,
                      once_bit};
  for (Cell& offset : placement.offsets) offset.row -= first.row;
  return placement;
}

}  // namespace

Frontier::Frontier(const Pieces& pieces, std::uint64_t rows, Job& job)
    : job_(job), reserved_(job.budget()), rows_(rows), sets_(job.budget()) {
  if (rows > kMaxShortSide) {
    throw LimitError("the short side of a board may be at most " + std::to_string(kMaxShortSide) +
                     " cells, not " + std::to_string(rows));
  }
  for (const Piece& piece : pieces) {
    for (int copy = 0; copy < std::max(piece.copies, 1); ++copy) {
      if (piece.copies > 0 && all_once_ == UINT64_MAX) {
        throw LimitError("at most 64 pieces can be marked :once");
      }
      const Digit once_bit = piece.copies > 0 ? all_once_ + 1 : 0;
      all_once_ |= once_bit;
      if (copy > 0) later_copies_ |= once_bit;
      for (const Shape& shape : piece.orientations) {
        if (std::cmp_greater(shape.height(), rows)) continue;
        reserved_.add(sizeof(Placement) + sizeof(Cell) * shape.cells().size());
        placements_.push_back(placement_of(shape, once_bit));
      }
    }
  }
  gaps_.resize(rows);
  blanks_.resize(rows + (all_once_ != 0 ? 2 : 1), StateSets::kEnd);
  for (std::size_t level = levels(); level-- > 0;) {
    blanks_[level] = sets_.make(std::array{Branch{0, blanks_[level + 1]}});
  }
}

State Frontier::goal(Once once) const {
  State state(levels());
  if (has_once_pieces() && once == Once::kTracked) state.back() = all_once_;
  return state;
}

const Step& Frontier::step(std::size_t row, const std::function<bool(const Placement&)>& fit,
                           Once once) {
  std::vector<bool> fitting;
  fitting.reserve(placements_.size());
  for (const Placement& placement : placements_) {
    fitting.push_back(std::cmp_less_equal(placement.rows_above, row) &&
                      row + placement.rows_below < rows_ && fit(placement));
  }
  const Step*& known = steps_by_fit_[{row, once, fitting}];
  if (known != nullptr) return *known;

  reserved_.add(2 * kBytesPerMapEntry + fitting.size() / 8);
  std::vector<Move> moves{{State(levels())}};
  for (std::size_t index = 0; index < placements_.size(); ++index) {
    if (!fitting[index]) continue;
    reserved_.add(sizeof(Move) + sizeof(Digit) * levels());
    moves.push_back(move_of(placements_[index], row, once));
  }
  known = &keep(row, std::move(moves));
  return *known;
}

const Step& Frontier::gap(std::size_t row) {
  if (gaps_[row] == nullptr) {
    Move fill{State(levels())};
    fill.cells[row] = 1;
    gaps_[row] = &keep(row, {fill});
  }
  return *gaps_[row];
}

Move Frontier::move_of(const Placement& placement, std::size_t row, Once once) const {
  Move move{State(levels()), &placement};
  for (const Cell offset : placement.offsets) {
    // The rows above have had their turn in this column.
    move.cells[row + offset.row] |= Digit{1} << (offset.column - (offset.row < 0 ? 1 : 0));
  }
  if (has_once_pieces() && once == Once::kTracked) move.cells.back() = placement.once_bit;
  return move;
}

const Step& Frontier::keep(std::size_t row, std::vector<Move> moves) {
  std::vector<State> strings;
  strings.reserve(moves.size());
  for (const Move& move : moves) strings.push_back(move.cells);
  steps_.push_back({row, std::move(moves), sets_.make(std::move(strings))});
  return steps_.back();
}

Set Frontier::successors(Set from, const Step& step, Set filter) {
  const auto [known, is_new] =
      successors_.try_emplace({static_cast<std::uint32_t>(step.row), step.move_set, from, filter});
  if (is_new && from != StateSets::kEmpty) {
    reserved_.add(kBytesPerMapEntry);
    Search search(*this, sets_, step.row, job_);
    known->second = search.forward({&from, 1}, step.move_set, filter);
    work_ += search.work();
    refuse_if_hopeless(known->second);
  }
  return known->second;
}

Set Frontier::predecessors(Set from, const Step& step, Set to) {
  const auto [known, is_new] =
      predecessors_.try_emplace({static_cast<std::uint32_t>(step.row), step.move_set, from, to});
  if (is_new && to != StateSets::kEmpty) {
    reserved_.add(kBytesPerMapEntry);
    known->second = Search(*this, sets_, step.row, job_).backward(from, step.move_set, to);
  }
  return known->second;
}

Set Frontier::unite(std::vector<Set> sets) {
  std::erase(sets, StateSets::kEmpty);
  if (sets.empty()) return StateSets::kEmpty;
  // A move that covers nothing, in no row, leaves each state as it is.
  return Search(*this, sets_, levels(), job_).forward(sets, blank(), kAnything);
}

void Frontier::refuse_if_hopeless(Set reached) const {
  // Most states reached may turn out to be dead, so their number alone proves nothing. It counts
  // only when it is far too large, and the sets themselves have become slow to work with.
  constexpr std::uint64_t kSlowWork = 30'000'000;
  constexpr std::uint64_t kStatesPerByte = 64;
  const std::uint64_t states = sets_.size(reached);
  if (work_ < kSlowWork || states / kStatesPerByte <= job_.budget().limit()) return;
  throw too_many_states(states, "far too many to hold", job_.budget());
}

}  // namespace accrue::tile
