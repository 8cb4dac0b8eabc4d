#pragma once

// Tilings of any lattice by plain backtracking. The rules are checked on whole tilings, and
// symmetric ones are told by turning them over.

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <vector>

#include "naive/plane.hpp"

namespace accrue::naive {

using Places = std::vector<Place>;

/// No two of a puzzle have the same size.
struct Piece {
  Places places;
  bool turns = true;
  bool flips = true;
  std::size_t least = 0;
  std::size_t most = SIZE_MAX;
  int colours = 1;
};

struct Puzzle {
  Cells cells = Cells::kSquares;
  Place sides{};
  std::set<Place> board{};
  bool joins_rows = false;
  bool joins_columns = false;
  bool is_twisted = false;
  std::vector<Piece> pieces{};
  bool tatami = false;
  /// By direction, whether each line must cut a tile.
  std::array<bool, 3> fault_free{};
};

class PuzzleSolver {
 public:
  struct Laid {
    std::size_t piece;
    int colour;
    /// Before the edges are glued.
    Places places;
  };
  using Tiling = std::vector<Laid>;

  explicit PuzzleSolver(Puzzle puzzle) : puzzle_(std::move(puzzle)), free_(puzzle_.board) {
    for (std::size_t piece = 0; piece < puzzle_.pieces.size(); ++piece) {
      for (const Places& shape : shapes_of(puzzle_.pieces[piece])) add_placements(piece, shape);
    }
  }

  /// Nothing if that takes too many tries.
  std::optional<std::vector<Tiling>> solve(int tries) {
    tries_ = tries;
    extend();
    return tries_ < 0 ? std::nullopt : std::optional(found_);
  }

  /// One of each class.
  [[nodiscard]] std::vector<Tiling> up_to_symmetry(const std::vector<Tiling>& tilings) const {
    const auto group = symmetries();
    std::set<Pattern> seen;
    std::vector<Tiling> leaders;
    for (const Tiling& tiling : tilings) {
      if (seen.contains(pattern_of(tiling))) continue;
      leaders.push_back(tiling);
      for (const auto& [turn, shift] : group) {
        Tiling image = tiling;
        for (Laid& tile : image) tile.places = moved(tile.places, turn, shift);
        seen.insert(pattern_of(image));
      }
    }
    return leaders;
  }

  /// The cell of the board that `place` is a copy of, or the point if `scale` is 2.
  [[nodiscard]] Place home(Place place, int scale = 1) const {
    const int height = scale * puzzle_.sides[0];
    const int width = scale * puzzle_.sides[1];
    while (puzzle_.joins_columns && (place[1] < 0 || place[1] >= width)) {
      place[1] += place[1] < 0 ? width : -width;
      if (puzzle_.is_twisted) place[0] = height - scale - place[0];
    }
    if (puzzle_.joins_rows) place[0] = (place[0] % height + height) % height;
    return place;
  }

 private:
  /// For each cell, the colour of its tile, and where the rest of that lies as seen from there.
  using Pattern = std::map<Place, std::pair<int, std::set<Place>>>;

  [[nodiscard]] Places moved(Places places, const Turn& turn, const Place& shift = {}) const {
    for (Place& place : places) {
      place = place_at(puzzle_.cells, turn(centre_of(puzzle_.cells, place)));
      for (int axis = 0; axis < 3; ++axis) place[axis] += shift[axis];
    }
    return places;
  }

  [[nodiscard]] bool keeps_lattice(const Place& shift) const {
    return puzzle_.cells != Cells::kTriangles || (shift[0] + shift[1]) % 2 == 0;
  }

  [[nodiscard]] Places normalised(Places places) const {
    std::ranges::sort(places);
    Place shift{-places[0][0], -places[0][1], -places[0][2]};
    if (!keeps_lattice(shift)) ++shift[1];
    return moved(places, turns_[0], shift);
  }

  [[nodiscard]] std::set<Places> shapes_of(const Piece& piece) const {
    std::set<Places> shapes{normalised(piece.places)};
    for (const Turn& turn : turns_) {
      if (turn.flips ? piece.flips : piece.turns)
        shapes.insert(normalised(moved(piece.places, turn)));
    }
    return shapes;
  }

  static Place least_of(const Places& places) {
    Place least = places[0];
    for (const Place& place : places) {
      for (int axis = 0; axis < 3; ++axis) least[axis] = std::min(least[axis], place[axis]);
    }
    return least;
  }

  /// Each shift that takes the least corner of `places` into the box.
  [[nodiscard]] Places shifts_into_box(const Places& places) const {
    const Place least = least_of(places);
    const auto [height, width, layers] = puzzle_.sides;
    Places shifts;
    for (int at = 0; at < height * width * layers; ++at) {
      const Place shift{at % height - least[0], at / height % width - least[1],
                        at / height / width - least[2]};
      if (keeps_lattice(shift)) shifts.push_back(shift);
    }
    return shifts;
  }

  [[nodiscard]] bool lies_on_board(const Places& places) const {
    std::set<Place> covered;
    return std::ranges::all_of(places, [&](const Place& place) {
      return puzzle_.board.contains(home(place)) && covered.insert(home(place)).second;
    });
  }

  void add_placements(std::size_t piece, const Places& shape) {
    for (const Place& shift : shifts_into_box(shape)) {
      const Places places = moved(shape, turns_[0], shift);
      if (!lies_on_board(places)) continue;
      for (int colour = 0; colour < puzzle_.pieces[piece].colours; ++colour) {
        for (const Place& place : places)
          placements_[home(place)].push_back({piece, colour, places});
      }
    }
  }

  void extend() {
    if (--tries_ < 0) return;
    if (free_.empty()) {
      if (has_right_copies() && is_tatami() && is_fault_free()) found_.push_back(tiling_);
      return;
    }
    for (const Laid& tile : placements_[*free_.begin()]) {
      const auto is_free = [&](const Place& place) { return free_.contains(home(place)); };
      if (!std::ranges::all_of(tile.places, is_free)) continue;
      for (const Place& place : tile.places) free_.erase(home(place));
      tiling_.push_back(tile);
      extend();
      tiling_.pop_back();
      for (const Place& place : tile.places) free_.insert(home(place));
    }
  }

  [[nodiscard]] bool has_right_copies() const {
    for (std::size_t piece = 0; piece < puzzle_.pieces.size(); ++piece) {
      const std::size_t copies = std::ranges::count(tiling_, piece, &Laid::piece);
      if (copies < puzzle_.pieces[piece].least || copies > puzzle_.pieces[piece].most) return false;
    }
    return true;
  }

  [[nodiscard]] bool is_tatami() const {
    if (!puzzle_.tatami) return true;
    std::map<Place, int> meeting;
    for (const Laid& tile : tiling_) {
      std::set<Place> corners;
      for (const Place& place : tile.places) {
        for (const Place& corner : doubled_corners_of(puzzle_.cells, place)) corners.insert(corner);
      }
      for (const Place& corner : corners) {
        if (++meeting[home(corner, 2)] == 4) return false;
      }
    }
    return true;
  }

  /// The lines that have some of `places` on each side.
  [[nodiscard]] std::set<std::pair<int, int>> lines_through(const Places& places) const {
    std::set<std::pair<int, int>> lines;
    for (int direction = 0; direction < 3; ++direction) {
      std::set<int> bands;
      for (const Place& place : places) bands.insert(lines_before(puzzle_.cells, place)[direction]);
      const int length = puzzle_.sides[direction];
      const bool is_joined =
          direction == 0 ? puzzle_.joins_rows : direction == 1 && puzzle_.joins_columns;
      for (int line = *bands.begin() + 1; line <= *bands.rbegin(); ++line) {
        const int at = is_joined ? (line % length + length) % length : line;
        lines.emplace(direction,
                      direction == 0 && puzzle_.is_twisted ? std::min(at, length - at) : at);
      }
    }
    return lines;
  }

  [[nodiscard]] bool is_fault_free() const {
    Places whole(puzzle_.board.begin(), puzzle_.board.end());
    const Place first = whole[0];
    if (puzzle_.joins_rows) whole.push_back({first[0] + puzzle_.sides[0], first[1], first[2]});
    if (puzzle_.joins_columns) whole.push_back({first[0], first[1] + puzzle_.sides[1], first[2]});
    if (puzzle_.is_twisted) whole.push_back({puzzle_.sides[0] - 1 - first[0], first[1], first[2]});
    auto faults = lines_through(whole);
    for (const Laid& tile : tiling_) {
      for (const auto& line : lines_through(tile.places)) faults.erase(line);
    }
    return std::ranges::none_of(faults, [&](auto line) { return puzzle_.fault_free[line.first]; });
  }

  [[nodiscard]] Pattern pattern_of(const Tiling& tiling) const {
    Pattern pattern;
    for (const auto& [piece, colour, places] : tiling) {
      for (const Place& from : places) {
        auto& [paint, seen] = pattern[home(from)];
        paint = colour;
        for (const Place& to : places) seen.insert(step_at_home(from, to));
      }
    }
    return pattern;
  }

  /// The way from one place to another, as it looks from the board's own copy of the first.
  [[nodiscard]] Place step_at_home(const Place& from, const Place& to) const {
    const int trips = (from[1] - home(from)[1]) / puzzle_.sides[1];
    const int down = puzzle_.is_twisted && trips % 2 != 0 ? -1 : 1;
    return {down * (to[0] - from[0]), to[1] - from[1], to[2] - from[2]};
  }

  /// Whether the board goes to itself, and the copies of an arrow on it to the copies of another.
  [[nodiscard]] bool keeps_board(const Turn& turn, const Place& shift) const {
    const auto image_of_arrow = [&](const Place& from, int down) {
      const Places ends = moved({from, {from[0] + 2 * down, from[1] + 6, from[2]}}, turn, shift);
      return std::pair(home(ends[0]), step_at_home(ends[0], ends[1]));
    };
    const auto keeps_copies = [&](const Place& place) {
      const auto [row, column, layer] = place;
      const Place below{row + puzzle_.sides[0], column, layer};
      const Place beside{puzzle_.is_twisted ? puzzle_.sides[0] - 1 - row : row,
                         column + puzzle_.sides[1], layer};
      const auto image = image_of_arrow(place, 1);
      return (!puzzle_.joins_rows || image_of_arrow(below, 1) == image) &&
             (!puzzle_.joins_columns ||
              image_of_arrow(beside, puzzle_.is_twisted ? -1 : 1) == image);
    };
    return lies_on_board(moved({puzzle_.board.begin(), puzzle_.board.end()}, turn, shift)) &&
           std::ranges::all_of(puzzle_.board, keeps_copies);
  }

  /// Whether a long tile across only the lines that may be faults is still so when it is turned.
  [[nodiscard]] bool keeps_lines(const Turn& turn) const {
    const auto crosses_a_rule = [&](const Places& places) {
      return std::ranges::any_of(lines_through(places),
                                 [&](auto line) { return puzzle_.fault_free[line.first]; });
    };
    return std::ranges::all_of(Places{{2, 0, 0}, {0, 2, 0}, {0, 0, 2}}, [&](const Place& end) {
      const Places ends{{}, end};
      return (end[2] > 0 && puzzle_.cells != Cells::kCubes) ||
             crosses_a_rule(ends) == crosses_a_rule(moved(ends, turn));
    });
  }

  [[nodiscard]] std::vector<std::pair<Turn, Place>> symmetries() const {
    std::vector<std::pair<Turn, Place>> group;
    for (const Turn& turn : turns_) {
      const bool keeps_pieces = std::ranges::all_of(puzzle_.pieces, [&](const Piece& piece) {
        const auto shapes = shapes_of(piece);
        return std::ranges::all_of(shapes, [&](const Places& shape) {
          return shapes.contains(normalised(moved(shape, turn)));
        });
      });
      if (!keeps_pieces || !keeps_lines(turn)) continue;
      for (const Place& shift : shifts_into_box(moved({*puzzle_.board.begin()}, turn))) {
        if (keeps_board(turn, shift)) group.emplace_back(turn, shift);
      }
    }
    return group;
  }

  Puzzle puzzle_;
  std::vector<Turn> turns_ = turns_of(puzzle_.cells);
  std::set<Place> free_;
  std::map<Place, std::vector<Laid>> placements_;
  Tiling tiling_;
  std::vector<Tiling> found_;
  int tries_ = 0;
};

}  // namespace accrue::naive
