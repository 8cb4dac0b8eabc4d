#include "tile/cover/symmetries.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "accrue/error.hpp"

namespace accrue::tile {
namespace {

bool are_interchangeable(const Use& a, const Use& b) {
  return a.copies == b.copies && a.colours == b.colours;
}

/// Counted pieces must stay whole, but may swap with others that have the same limits.
bool keeps_tiles(const Cover& cover, const Motion& turn) {
  std::map<std::uint32_t, std::uint32_t> piece_images;
  return std::ranges::all_of(cover.orientations(), [&](const Orientation& from) {
    const auto image = cover.find(from.shape->moved(turn));
    const Use& use = cover.pieces()[from.piece].use;
    if (!image || !are_interchangeable(use, cover.use_of(*image))) return false;
    const std::uint32_t piece = cover.orientations()[*image].piece;
    return !use.copies.is_limited() ||
           (piece_images.emplace(from.piece, piece).first->second == piece &&
            cover.pieces()[piece].orientations.size() ==
                cover.pieces()[from.piece].orientations.size());
  });
}

void check_tally_is_kept(const Cover& cover, const Motion& turn) {
  for (const Orientation& from : cover.orientations()) {
    if (cover.orientations()[*cover.find(from.shape->moved(turn))].is_tallied != from.is_tallied) {
      throw InputError(
          "a symmetry turns the item that is tallied into another, so tilings that are the same "
          "would have different numbers of it");
    }
  }
}

void check_twist_keeps_pieces(const Cover& cover) {
  const Motion flip = upside_down(cover.space().grid().lattice);
  const auto keeps_its_piece = [&](const Orientation& from) {
    return !cover.pieces()[from.piece].use.copies.is_limited() ||
           cover.orientations()[*cover.find(from.shape->moved(flip))].piece == from.piece;
  };
  if (!keeps_tiles(cover, flip) || !std::ranges::all_of(cover.orientations(), keeps_its_piece)) {
    throw InputError(
        "a piece comes back flipped from a trip round a twisted board, so up to symmetry it must "
        "be free to flip");
  }
  check_tally_is_kept(cover, flip);
}

/// Motions that differ by a trip round the board are the same. This picks one of them.
Motion brought_home(const Space& space, const Motion& motion) {
  return space.homeward(motion(space.cell(space.cells().front()))).after(motion);
}

bool keeps_board(const Space& space, const Motion& motion) {
  for (int axis = 0; axis < 2; ++axis) {
    if (!is_glued(space.wrap(), axis)) continue;
    Cell next_copy = space.origin();
    next_copy[axis] += space.sides()[axis];
    if (brought_home(space, motion.after(space.homeward(next_copy))) != motion) return false;
  }
  return std::ranges::all_of(
      space.cells(), [&](CellId id) { return space.find(motion(space.cell(id))) != kNoCell; });
}

/// A symmetry takes the cell that comes out first to the first. If edges are glued, then one of
/// those that differ by trips round the board takes the first cell to some cell in the box.
void add_symmetries(const Space& space, const Motion& turn, std::vector<Motion>& found,
                    const Job& job) {
  Cell first = turn(space.cell(space.cells().front()));
  std::size_t targets = space.cells().size();
  if (space.wrap() == Wrap::kNone) {
    for (const CellId id : space.cells()) first = std::min(first, turn(space.cell(id)));
    targets = 1;
  }
  for (const CellId target : std::span(space.cells()).first(targets)) {
    job.stop_if_cancelled();
    const Cell shift = space.cell(target) - first;
    if (space.grid().lattice == Lattice::kTriangle && !shift.is_even()) continue;
    const Motion motion = brought_home(space, turn.shifted(shift));
    if (keeps_board(space, motion)) found.push_back(motion);
  }
}

/// `motion`, its square, and so on up to the identity.
std::vector<Motion> powers_of(const Space& space, const Motion& motion) {
  std::vector<Motion> powers{motion};
  while (powers.back() != Motion(space.grid().lattice)) {
    powers.push_back(brought_home(space, motion.after(powers.back())));
  }
  return powers;
}

Motion inverse_of(const Space& space, const Motion& motion) {
  const Cell start = space.cell(space.cells().front());
  const auto& all = turns(space.grid(), Freedom::kFree);
  const Motion back = *std::ranges::find(
      all, all.front(), [&](const Motion& turn) { return turn.after(motion).turn(); });
  return back.shifted(start - back(motion(start)));
}

}  // namespace

std::vector<Motion> symmetries_of(const Cover& cover, const Job& job) {
  const Space& space = cover.space();
  const Motion identity(space.grid().lattice);
  if (!cover.rules().up_to_symmetry || space.cells().empty()) return {identity};
  if (is_twisted(space.wrap())) check_twist_keeps_pieces(cover);
  std::vector<Motion> found;
  for (const Motion& turn : turns(space.grid(), Freedom::kFree)) {
    if (!keeps_tiles(cover, turn)) continue;
    const std::size_t before = found.size();
    add_symmetries(space, turn, found, job);
    if (found.size() > before) check_tally_is_kept(cover, turn);
  }
  std::ranges::sort(found);
  found.erase(std::unique(found.begin(), found.end()), found.end());
  std::iter_swap(found.begin(), std::ranges::find(found, identity));
  return found;
}

std::vector<SymmetryClass> symmetry_classes(const Cover& cover, const Job& job) {
  const Space& space = cover.space();
  const std::vector<Motion> group = symmetries_of(cover, job);
  std::vector<SymmetryClass> classes{{std::nullopt, 1}};
  std::set<Motion> seen;
  for (const Motion& motion : std::span(group).subspan(1)) {
    if (seen.contains(motion)) continue;
    const std::size_t before = seen.size();
    const std::vector<Motion> powers = powers_of(space, motion);
    for (std::size_t power = 1; power < powers.size(); ++power) {
      if (std::gcd(power, powers.size()) != 1 || seen.contains(powers[power - 1])) continue;
      job.stop_if_cancelled();
      for (const Motion& other : group) {
        seen.insert(
            brought_home(space, other.after(powers[power - 1]).after(inverse_of(space, other))));
      }
    }
    classes.push_back({motion, seen.size() - before});
  }
  return classes;
}

}  // namespace accrue::tile
