#include "life/objects/orientation.hpp"

#include <bit>

namespace accrue::life {
namespace {

using Matrix = std::array<int, 4>;

Matrix product(const Matrix& a, const Matrix& b) {
  return {a[0] * b[0] + a[1] * b[2], a[0] * b[1] + a[1] * b[3], a[2] * b[0] + a[3] * b[2],
          a[2] * b[1] + a[3] * b[3]};
}

std::vector<Orientation> lattice_orientations(Lattice lattice) {
  std::vector<Orientation> all;
  if (lattice == Lattice::kTriangular) {
    for (int thirds = 0; thirds < 3; ++thirds) {
      for (const int across : {1, -1}) {
        all.push_back({{across, 0, 0, 1}, {0, 0}, thirds});
        all.push_back({{across, 0, 0, -1}, {0, -1}, thirds});
      }
    }
    return all;
  }
  const Matrix least_turn = lattice == Lattice::kSquare ? Matrix{0, -1, 1, 0} : Matrix{1, -1, 1, 0};
  Matrix turn = Orientation{}.matrix;
  do {
    all.push_back({turn});
    all.push_back({product(turn, {0, 1, 1, 0})});
    turn = product(turn, least_turn);
  } while (turn != Orientation{}.matrix);
  return all;
}

int weight_between(const Neighbourhood& shape, Offset cell, Offset other) {
  const bool is_upside_down = shape.alternates() && ((cell.dx ^ cell.dy) & 1) != 0;
  const std::int64_t dy = other.dy - cell.dy;
  return shape.weight({other.dx - cell.dx, is_upside_down ? -dy : dy});
}

/// The weights of a non-totalistic rule only name its neighbours, and have no symmetry.
bool keeps_transitions(const RuleSpec& rule, const Orientation& turn) {
  const Neighbourhood& shape = rule.neighbourhood;
  const Offset centre = turn({});
  bool keeps = true;
  for (std::int64_t sum = 0; sum <= rule.possible.most && keeps; ++sum) {
    std::int64_t turned = 0;
    shape.for_each_offset([&](Offset at) {
      const Offset image = turn(at);
      if ((sum & shape.weight(at)) != 0)
        turned += shape.weight({image.dx - centre.dx, image.dy - centre.dy});
    });
    keeps =
        std::popcount(static_cast<unsigned>(sum)) == std::popcount(static_cast<unsigned>(turned)) &&
        holds(rule.stated_birth, sum) == holds(rule.stated_birth, turned) &&
        holds(rule.stated_survival, sum) == holds(rule.stated_survival, turned);
  }
  return keeps;
}

}  // namespace

Offset Orientation::operator()(Offset cell) const {
  for (int turned = 0; turned < thirds; ++turned) {
    // A triangle lies in one strip of each of three directions, and the turn permutes them.
    const auto [x, y] = cell;
    const std::array strips{-y, floor_div(x + y + 1, 2), floor_div(y - x + 1, 2)};
    cell = {strips[2] - strips[0], -strips[1]};
  }
  return {matrix[0] * cell.dx + matrix[1] * cell.dy + shift.dx,
          matrix[2] * cell.dx + matrix[3] * cell.dy + shift.dy};
}

bool is_symmetry_of(const RuleSpec& rule, const Orientation& turn) {
  if (!rule.notation.is_totalistic) return keeps_transitions(rule, turn);
  const Neighbourhood& shape = rule.neighbourhood;
  bool keeps_weights = true;
  for (Offset cell; cell.dx < (shape.alternates() ? 2 : 1); ++cell.dx) {
    const Offset image = turn(cell);
    shape.for_each_offset([&](Offset at) {
      const Offset other{cell.dx + at.dx, at.dy};
      keeps_weights = keeps_weights && weight_between(shape, cell, other) ==
                                           weight_between(shape, image, turn(other));
    });
  }
  return keeps_weights;
}

std::vector<Orientation> orientations_of(const RuleSpec& rule) {
  std::vector<Orientation> all = lattice_orientations(rule.neighbourhood.lattice());
  std::erase_if(all, [&](const Orientation& turn) { return !is_symmetry_of(rule, turn); });
  return all;
}

}  // namespace accrue::life
