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
  const auto is_free = [](const Piece& piece) { return piece.use.freedom == Freedom::kFree; };
  if (std::ranges::all_of(cover.pieces(), is_free)) return true;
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

/// `turn` keeps the tiles.
bool keeps_tally(const Cover& cover, const Motion& turn) {
  return !cover.has_tally() ||
         std::ranges::all_of(cover.orientations(), [&](const Orientation& from) {
           const auto image = cover.find(from.shape->moved(turn));
           return cover.orientations()[*image].is_tallied == from.is_tallied;
         });
}

/// Whether lines that must be cut go to others that must.
bool keeps_rules(const Rules& rules, const Motion& turn) {
  for (int from = 0; from < kAxes; ++from) {
    Cell step;
    step[from] = 2;
    const Cell image = turn(step) - turn({});
    for (int to = 0; to < kAxes; ++to) {
      if (image[to] != 0 && forbids_faults(rules, from) && !forbids_faults(rules, to)) return false;
    }
  }
  return true;
}

/// Whether each piece is still itself after a trip round the board.
bool twist_keeps_pieces(const Cover& cover) {
  if (!is_twisted(cover.space().wrap())) return true;
  const Motion flip = upside_down(cover.space().grid().lattice);
  const auto keeps_its_piece = [&](const Orientation& from) {
    return !cover.pieces()[from.piece].use.copies.is_limited() ||
           cover.orientations()[*cover.find(from.shape->moved(flip))].piece == from.piece;
  };
  return keeps_tiles(cover, flip) && std::ranges::all_of(cover.orientations(), keeps_its_piece);
}

bool twist_keeps_tally(const Cover& cover) {
  const Space& space = cover.space();
  return !is_twisted(space.wrap()) || keeps_tally(cover, upside_down(space.grid().lattice));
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
  const auto stays = [&](Cell cell) { return space.find(motion(cell)) != kNoCell; };
  // A ring has as many symmetries as cells, so each must be quick to check.
  if (space.board().is_rectangle()) {
    // Along any side, the cells that a motion takes furthest are among the two at either end.
    const auto after = [&](int at, int axis) {
      return std::max(at + 1, at == 1 ? space.sides()[axis] - 2 : 0);
    };
    for (Cell at; at.layer < space.sides().layer; at.layer = after(at.layer, 2)) {
      for (at.row = 0; at.row < space.sides().row; at.row = after(at.row, 0)) {
        for (at.column = 0; at.column < space.sides().column; at.column = after(at.column, 1)) {
          if (!stays(space.origin() + at)) return false;
        }
      }
    }
    return true;
  }
  return std::ranges::all_of(space.cells(), [&](CellId id) { return stays(space.cell(id)); });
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

/// The symmetries of the board, the tiles and the rules whose turns pass `admits`, the identity
/// first.
std::vector<Motion> group_where(const Cover& cover, const Job& job, const auto& admits) {
  const Space& space = cover.space();
  const Motion identity(space.grid().lattice);
  if (space.cells().empty()) return {identity};
  // If every piece may be rotated, then the tiles keep all rotations, and all flips or none.
  const auto is_fixed = [](const Piece& piece) { return piece.use.freedom == Freedom::kFixed; };
  const bool all_rotate = std::ranges::none_of(cover.pieces(), is_fixed);
  const bool all_flip =
      all_rotate && keeps_tiles(cover, turns(space.grid(), Freedom::kFree).back());
  const auto& kept =
      turns(space.grid(), all_rotate && !all_flip ? Freedom::kOneSided : Freedom::kFree);

  std::vector<Motion> found;
  for (const Motion& turn : kept) {
    if (!keeps_rules(cover.rules(), turn)) continue;
    const std::size_t before = found.size();
    add_symmetries(space, turn, found, job);
    if (found.size() > before && !((all_rotate || keeps_tiles(cover, turn)) && admits(turn))) {
      found.resize(before, identity);
    }
  }
  std::ranges::sort(found);
  found.erase(std::unique(found.begin(), found.end()), found.end());
  std::iter_swap(found.begin(), std::ranges::find(found, identity));
  return found;
}

/// Adds to `reached` all that repeating `step(motion, generator)` makes of `starts`.
void add_closure(std::vector<Motion> starts, std::span<const Motion> generators, const auto& step,
                 std::set<Motion>& reached) {
  reached.insert(starts.begin(), starts.end());
  while (!starts.empty()) {
    const Motion motion = starts.back();
    starts.pop_back();
    for (const Motion& generator : generators) {
      const Motion next = step(motion, generator);
      if (reached.insert(next).second) starts.push_back(next);
    }
  }
}

/// A few members of which all are products. Each at least doubles what the others make.
std::vector<Motion> generators_of(const Space& space, std::span<const Motion> group) {
  const auto product = [&](const Motion& a, const Motion& b) {
    return brought_home(space, a.after(b));
  };
  std::vector<Motion> generators;
  std::set<Motion> made{group.front()};
  for (const Motion& motion : group) {
    if (made.contains(motion)) continue;
    generators.push_back(motion);
    add_closure({made.begin(), made.end()}, generators, product, made);
  }
  return generators;
}

}  // namespace

std::vector<Motion> symmetries_of(const Cover& cover, const Job& job) {
  if (!cover.rules().up_to_symmetry || cover.space().cells().empty()) {
    return {Motion(cover.space().grid().lattice)};
  }
  if (!twist_keeps_pieces(cover)) {
    throw InputError(
        "a piece comes back flipped from a trip round a twisted board, so up to symmetry it must "
        "be free to flip");
  }
  return group_where(cover, job, [&](const Motion& turn) {
    if (keeps_tally(cover, turn) && twist_keeps_tally(cover)) return true;
    throw InputError(
        "a symmetry turns the item that is tallied into another, so tilings that are the same "
        "would have different numbers of it");
  });
}

std::vector<Motion> symmetries_of_count(const Cover& cover, const Job& job) {
  if (!twist_keeps_pieces(cover) || !twist_keeps_tally(cover)) {
    return {Motion(cover.space().grid().lattice)};
  }
  return group_where(cover, job, [&](const Motion& turn) { return keeps_tally(cover, turn); });
}

bool is_plainly_never_kept(const Cover& cover, const Motion& symmetry) {
  const Space& space = cover.space();
  // Glued edges may turn a tile over as they bring it home.
  if (space.wrap() != Wrap::kNone) return false;
  const auto can_stay = [&](const Shape& shape) {
    if (shape.moved(symmetry) != shape) return false;
    std::vector<Cell> cells(shape.cells().size());
    return std::ranges::any_of(space.cells(), [&](CellId id) {
      const Cell shift = space.cell(id) - shape.cells().front();
      std::ranges::transform(shape.cells(), cells.begin(), [&](Cell at) { return at + shift; });
      return std::ranges::all_of(cells, [&](Cell cell) {
        return space.find(cell) != kNoCell && std::ranges::binary_search(cells, symmetry(cell));
      });
    });
  };
  for (std::uint32_t piece = 0; piece < cover.pieces().size(); ++piece) {
    const auto& [name, shapes, use, item] = cover.pieces()[piece];
    if (use.copies == Copies{1, 1} && cover.image(piece, symmetry) == piece &&
        std::ranges::none_of(shapes, can_stay)) {
      return true;
    }
  }
  return false;
}

std::vector<SymmetryClass> symmetry_classes(const Cover& cover, const Job& job) {
  const Space& space = cover.space();
  const std::vector<Motion> group = symmetries_of(cover, job);
  const std::vector<Motion> generators = generators_of(space, group);
  const auto conjugate = [&](const Motion& motion, const Motion& other) {
    return brought_home(space, other.after(motion).after(inverse_of(space, other)));
  };
  std::vector<SymmetryClass> classes{{std::nullopt, 1}};
  std::set<Motion> seen;
  for (const Motion& motion : std::span(group).subspan(1)) {
    if (seen.contains(motion)) continue;
    job.stop_if_cancelled();
    const std::vector<Motion> powers = powers_of(space, motion);
    std::vector<Motion> alike;
    for (std::size_t power = 1; power < powers.size(); ++power) {
      if (std::gcd(power, powers.size()) == 1) alike.push_back(powers[power - 1]);
    }
    const std::size_t before = seen.size();
    add_closure(std::move(alike), generators, conjugate, seen);
    classes.push_back({motion, seen.size() - before});
  }
  return classes;
}

}  // namespace accrue::tile
