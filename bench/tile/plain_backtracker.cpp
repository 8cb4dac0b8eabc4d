// The usual program for a packing puzzle, as a baseline: it fills the first empty cell, on bit
// masks. The first piece, which is the most awkward, is kept to one placement of each orbit of the
// board's symmetries. A lone piece may be used again and again, and the same is done at the middle
// cell. It prints the number of all the tilings.
//
// Usage: tile_plain_backtracker (pentominoes | Y5 | soma) A B C, with A <= B <= C
//        tile_plain_backtracker hexiamonds A B, for a parallelogram with those sides

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace {

/// A cube. Or a triangle, by its distances from three lines, which add up to -1 or 1.
using Point = std::array<int, 3>;
using Points = std::vector<Point>;

const std::map<std::string_view, std::vector<std::string_view>> kDrawings{
    {"pentominoes",
     {".#./###/.#.", ".##/##./.#.", "#####", "####/#...", "##../.###", "###/##.", "###/.#./.#.",
      "#.#/###", "#../#../###", "#../##./.##", "####/.#..", "##./.#./.##"}},
    {"Y5", {"####/.#.."}},
    {"soma", {"##/#.|#", "##/#.", "###/#..", "###/.#.", "##./.##", "##/#.|.#", "##/#.|./#"}},
    {"hexiamonds",
     {"###/###", "######", "#####/#", "#####/..#", "####/##", "####/#.#", "####/.##", "####/..##",
      "###/..###", "#/##/###", "#/##/##/#", ".###/.###"}}};

Point triangle_at(int row, int column) {
  return {2 * row - 1, 1 - 2 * ((row + column) >> 1), 2 * ((column - row + 1) >> 1) - 1};
}

Points drawn(std::string_view drawing, bool has_triangles) {
  Points points;
  Point at{};
  for (const char mark : drawing) {
    if (mark == '#') points.push_back(has_triangles ? triangle_at(at[0], at[1]) : at);
    ++at[1];
    if (mark == '/') at = {at[0] + 1, 0, at[2]};
    if (mark == '|') at = {0, 0, at[2] + 1};
  }
  return points;
}

/// `points` under each turn of the lattice, and each reflection if they `may_flip`.
std::vector<Points> images_of(const Points& points, bool has_triangles, bool may_flip) {
  std::vector<Points> images;
  Point axes{0, 1, 2};
  do {
    for (unsigned signs = 0; signs < 8; signs += has_triangles ? 7 : 1) {
      const bool flips = (axes[1] == (axes[0] + 1) % 3) != (std::popcount(signs) % 2 == 0);
      if (flips && !may_flip) continue;
      for (Point& point : images.emplace_back(points)) {
        point = {point[axes[0]], point[axes[1]], point[axes[2]]};
        for (int axis = 0; axis < 3; ++axis) point[axis] *= (signs >> axis & 1) != 0 ? -1 : 1;
      }
    }
  } while (std::ranges::next_permutation(axes).found);
  return images;
}

/// Shifted so that `from` comes to `to`.
Points shifted(Points points, Point from, Point to) {
  for (Point& point : points) {
    for (int axis = 0; axis < 3; ++axis) point[axis] += to[axis] - from[axis];
  }
  return points;
}

int lowest_bit(std::uint64_t mask) { return std::countr_zero(mask); }
int lowest_bit(__uint128_t mask) {
  const auto low = static_cast<std::uint64_t>(mask);
  return low != 0 ? lowest_bit(low) : 64 + lowest_bit(static_cast<std::uint64_t>(mask >> 64));
}

template <class Mask>
class Packer {
 public:
  Packer(std::string_view set, Points board)
      : has_triangles_(set == "hexiamonds"), may_flip_(set != "soma"), board_(std::move(board)) {
    for (const Point& point : board_) numbers_.emplace(point, numbers_.size());
    for (const std::string_view drawing : kDrawings.at(set)) add_piece(drawing);
    for (Points image : images_of(board_, has_triangles_, may_flip_)) {
      image = shifted(image, std::ranges::min(image), std::ranges::min(board_));
      if (mask_of(image) != 0) symmetries_.push_back(std::move(image));
    }
  }

  std::uint64_t count() {
    const bool is_lone = placements_.size() == 1;
    const unsigned others = (1U << placements_.size()) - 2;
    std::uint64_t total = 0;
    for (const Mask mask : placements_.front()) {
      if (is_lone && (mask >> board_.size() / 2 & 1) == 0) continue;
      const std::set<Mask> orbit = orbit_of(mask);
      if (mask != *orbit.begin()) continue;
      total += orbit.size() * (is_lone ? fill<true>(mask, 1) : fill<false>(mask, others));
    }
    return total;
  }

 private:
  /// 0 if a point is off the board.
  [[nodiscard]] Mask mask_of(const Points& points) const {
    Mask mask = 0;
    for (const Point& point : points) {
      const auto number = numbers_.find(point);
      if (number == numbers_.end()) return 0;
      mask |= Mask{1} << number->second;
    }
    return mask;
  }

  void add_piece(std::string_view drawing) {
    std::set<Points> shapes;
    for (Points image : images_of(drawn(drawing, has_triangles_), has_triangles_, may_flip_)) {
      std::ranges::sort(image);
      shapes.insert(shifted(image, image.front(), {}));
    }
    const std::size_t piece = placements_.size();
    placements_.emplace_back();
    for (const Points& shape : shapes) {
      for (const Point& point : board_) {
        const Mask mask = mask_of(shifted(shape, {}, point));
        if (mask == 0) continue;
        placements_[piece].push_back(mask);
        starts_[lowest_bit(mask)][piece].push_back(mask);
      }
    }
  }

  [[nodiscard]] std::set<Mask> orbit_of(Mask mask) const {
    std::set<Mask> orbit;
    for (const Points& image : symmetries_) {
      Points points;
      for (Mask left = mask; left != 0; left &= left - 1) points.push_back(image[lowest_bit(left)]);
      orbit.insert(mask_of(points));
    }
    return orbit;
  }

  template <bool kIsLone>
  [[nodiscard]] std::uint64_t fill(Mask covered, unsigned left) const {
    const int cell = lowest_bit(~covered);
    if (kIsLone ? cell == std::ssize(board_) : left == 0) return 1;
    std::uint64_t ways = 0;
    for (unsigned pieces = left; pieces != 0; pieces &= pieces - 1) {
      const int piece = std::countr_zero(pieces);
      for (const Mask mask : starts_[cell][piece]) {
        if ((mask & covered) != 0) continue;
        ways += fill<kIsLone>(covered | mask, kIsLone ? left : left ^ 1U << piece);
      }
    }
    return ways;
  }

  bool has_triangles_;
  bool may_flip_;
  Points board_;
  std::map<Point, std::size_t> numbers_;
  /// Each as the image of every cell.
  std::vector<Points> symmetries_;
  /// By piece, and by first cell and piece.
  std::vector<std::vector<Mask>> placements_;
  std::array<std::array<std::vector<Mask>, 12>, 8 * sizeof(Mask)> starts_;
};

}  // namespace

int main(int count, char** words) {
  if (count < 4 || !kDrawings.contains(words[1])) return 2;
  const Point sides{std::atoi(words[2]), std::atoi(words[3]), count > 4 ? std::atoi(words[4]) : 2};
  Points board;
  for (int at = 0; at < sides[0] * sides[1] * sides[2]; ++at) {
    const int row = at / (2 * sides[0]);
    board.push_back(count > 4
                        ? Point{at % sides[0], at / sides[0] % sides[1], at / sides[0] / sides[1]}
                        : triangle_at(row, at % (2 * sides[0]) - row));
  }
  if (board.size() >= 128) return 2;
  const std::uint64_t total = board.size() < 64 ? Packer<std::uint64_t>(words[1], board).count()
                                                : Packer<__uint128_t>(words[1], board).count();
  std::puts(std::to_string(total).c_str());
}
