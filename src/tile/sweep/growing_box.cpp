#include "tile/sweep/growing_box.hpp"

#include <algorithm>
#include <numeric>

#include "accrue/error.hpp"
#include "tile/cover/symmetries.hpp"
#include "tile/states/schedule.hpp"

namespace accrue::tile {
namespace {

void append_copies(std::vector<const Step*>& steps, std::span<const Step* const> part,
                   std::uint64_t copies) {
  while (copies-- > 0) steps.insert(steps.end(), part.begin(), part.end());
}

/// The step at which a slice begins.
std::size_t start_of(std::uint64_t slice, const CellOrder& order, const Schedule& schedule) {
  const auto found = std::ranges::find_if(schedule.visits(), [&](CellId id) {
    return id < order.cover().space().places() && std::cmp_greater_equal(order.slice_of(id), slice);
  });
  return found - schedule.visits().begin();
}

/// Each term takes the tail once, so whatever of it goes on as the unit does is moved to the head.
void shorten_tail(StripSteps& steps) {
  auto& [head, unit, tail] = steps;
  std::size_t same = 0;
  while (same < tail.size() && tail[same] == unit[same % unit.size()]) head.push_back(tail[same++]);
  tail.erase(tail.begin(), tail.begin() + static_cast<std::ptrdiff_t>(same));
  std::ranges::rotate(unit, unit.begin() + static_cast<std::ptrdiff_t>(same % unit.size()));
}

}  // namespace

GrowingBox::GrowingBox(Puzzle puzzle, int axis, BoardFamily::Side side)
    : puzzle_(std::move(puzzle)), axis_(axis), side_(side) {
  const auto& [tiles, board, rules] = puzzle_;
  for (int other = 0; other < kAxes; ++other) {
    if (other != axis) breadth_ = std::max(breadth_, sides_of(board)[other]);
  }
  if (tiles.depends_on_board()) reach_ = std::max(reach_, breadth_);
  for (const Piece& piece : pieces_for(tiles, {}, board.is_solid())) {
    for (const Shape& shape : piece.orientations) {
      reach_ = std::max<std::uint64_t>(reach_, shape.sides()[axis]);
    }
  }
  const bool has_triangles = board.lattice() == Lattice::kTriangle;
  // Then a slice of the sweep may hold one from each end.
  const std::uint64_t fold = is_folded(board.wrap(), axis) || rules.up_to_symmetry ? 2 : 1;
  stride_ = fold * (has_triangles ? 2 : 1);
  has_ends_ = fold == 2 || rules.tatami || forbids_faults(rules);
  if (has_ends_) {
    // A point is visited after the last tile that can touch it, which the far end may rule out.
    // Tiles a whole reach earlier touch that point too. A slanted line spans the breadth.
    const std::uint64_t slant = has_triangles && rules.fault_free ? 2 * breadth_ + 2 : 0;
    head_slices_ = reach_ + 1 + slant;
    least_length_ = fold * (head_slices_ + 2 * reach_ + 1 + slant);
  }
  // A short box may have other symmetries, and lacks the larger squares or cubes.
  const bool counts_squares = std::ranges::any_of(
      tiles.contents().sized,
      [&](const SizedItem& item) { return has_ends_ || item.use.copies.least > 0; });
  if (rules.up_to_symmetry || counts_squares) least_length_ = std::max(least_length_, breadth_ + 1);
}

std::optional<GrowingBox> GrowingBox::of(const PuzzleFamily& family) {
  const auto& sides = family.boards.sides();
  const auto grows = [](const BoardFamily::Side& side) { return side.times > 0; };
  if (family.boards.outline() != BoardFamily::Outline::kBox ||
      std::ranges::count_if(sides, grows) != 1) {
    return std::nullopt;
  }
  const auto side = std::ranges::find_if(sides, grows);
  return GrowingBox(family.at(family.boards.first()), static_cast<int>(side - sides.begin()),
                    *side);
}

const char* GrowingBox::obstacle() const {
  const Board& board = puzzle_.board;
  if (volume_of(sides_of(unwrapped(1))) == 0) return "a side that does not grow is 0";
  for (const SizedItem& item : puzzle_.tiles.contents().sized) {
    if (!spans_board(item.family)) continue;
    return "a longer board has longer pieces, so no one sweep serves them all; list the pieces, or "
           "ask for terms";
  }
  if (!puzzle_.rules.up_to_symmetry) return nullptr;
  if (is_glued(board.wrap(), axis_)) {
    return "the side that grows is wrapped, so its symmetries grow too, and counts up to symmetry "
           "follow no linear recurrence";
  }
  if (board.wrap() != Wrap::kNone && board.lattice() != Lattice::kSquare) {
    return "up to symmetry, a wrapped board has a proven recurrence only on the square lattice";
  }
  return nullptr;
}

std::uint64_t GrowingBox::every() const { return stride_ / std::gcd(stride_, side_.times); }

std::uint64_t GrowingBox::first_regular() const {
  const __uint128_t needed = __uint128_t{least_length_} + side_.minus;
  if (needed <= side_.plus) return 0;
  return static_cast<std::uint64_t>((needed - side_.plus + side_.times - 1) / side_.times);
}

Strips GrowingBox::strips(std::uint64_t first, Job& job) const {
  check_breadth(breadth_);
  const std::uint64_t length = side_.at(first);
  // The model has two strides between its ends, or one before the far end can be felt.
  const std::uint64_t model_length =
      has_ends_ ? least_length_ + (length - least_length_) % stride_ + 2 * stride_
                : std::max(reach_ + stride_, puzzle_.tiles.depends_on_board() ? breadth_ : 0);
  const Cover model(with_length(model_length));
  Strips strips;
  for (const SymmetryClass& each : symmetry_classes(model, job)) {
    strips.symmetries += each.size;
    strips.parts.push_back({each.size, has_ends_
                                           ? strip_with_ends(model, each.symmetry(), length, job)
                                           : endless_strip(model, length, job)});
  }
  return strips;
}

Board GrowingBox::unwrapped(std::uint64_t length) const {
  Sides sides = sides_of(puzzle_.board);
  sides[axis_] = length;
  return box_of(sides, {puzzle_.board.lattice(), puzzle_.board.is_solid()});
}

Puzzle GrowingBox::with_length(std::uint64_t length) const {
  return {puzzle_.tiles, unwrapped(length).wrapped(puzzle_.board.wrap()), puzzle_.rules};
}

// A sweep may stop after any slice: its state is blank just if no tile sticks out.
StripPlan GrowingBox::endless_strip(const Cover& model, std::uint64_t length, Job& job) const {
  const CellOrder order(model, straight_route(model.space(), axis_), nullptr);
  Schedule schedule(order, Tracks::Sharing::kForbidden, job);
  const auto stride = schedule.steps().first(start_of(stride_, order, schedule));
  StripSteps steps;
  append_copies(steps.head, stride, length / stride_);
  append_copies(steps.unit, stride, side_.times * every() / stride_);
  append_copies(steps.tail, stride.first(start_of(length % stride_, order, schedule)), 1);
  append_copies(steps.tail, schedule.steps().subspan(schedule.visits().size()), 1);
  return {schedule.frontier(), steps, job};
}

StripPlan GrowingBox::strip_with_ends(const Cover& model, const Motion* symmetry,
                                      std::uint64_t length, Job& job) const {
  const CellOrder order(model, straight_route(model.space(), axis_), symmetry);
  Schedule schedule(order, Tracks::Sharing::kForbidden, job);
  const bool is_halved = order.is_folded() || (symmetry != nullptr && symmetry->reverses(axis_));
  const std::size_t begin = start_of(head_slices_, order, schedule);
  const std::size_t size =
      start_of(head_slices_ + stride_ / (is_halved ? 2 : 1), order, schedule) - begin;
  const auto all = schedule.steps();
  const auto stride = all.subspan(begin, size);
  if (all.size() < begin + 2 * size ||
      !std::ranges::equal(stride, all.subspan(begin + size, size))) {
    throw LimitError("the pieces reach too far for this board's slices to be swept alike");
  }
  StripSteps steps;
  append_copies(steps.head, all.first(begin), 1);
  append_copies(steps.head, stride, (length - least_length_) / stride_);
  append_copies(steps.unit, stride, side_.times * every() / stride_);
  append_copies(steps.tail, all.subspan(begin + 2 * size), 1);
  shorten_tail(steps);
  return {schedule.frontier(), steps, job};
}

void check_growth(const BoardFamily& boards) {
  if (boards.is_array()) {
    throw InputError(boards.to_string() +
                     " has a k, so its counts form an array and no sequence; "
                     "ask for its antidiagonals, or give k a value");
  }
  if (boards.grows()) return;
  throw InputError(boards.to_string() +
                   " is one board, and does not grow; write n in a side, as in 4xn or 2nx2n");
}

}  // namespace accrue::tile
