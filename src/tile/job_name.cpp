#include "tile/job_name.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "io/files/checkpoint_file.hpp"
#include "io/text.hpp"
#include "tile/cover/cover.hpp"

namespace accrue::tile {
namespace {

std::set<Shape> tallied_shapes(const CountJob& job) {
  std::set<Shape> shapes;
  if (job.item.empty()) return shapes;
  const Cover cover(job.puzzle, job.item);
  for (const Orientation& orientation : cover.orientations()) {
    if (orientation.is_tallied) shapes.insert(*orientation.shape);
  }
  return shapes;
}

/// The orientations by the least of all their images, and then in the order of that one's turns.
/// The families of polyforms come in this order, so their jobs keep the names that they have had.
using Place = std::pair<Shape, std::size_t>;

std::map<Shape, Place> places_of(const Pieces& pieces, Grid grid) {
  std::map<Shape, Place> places;
  for (const Piece& piece : pieces) {
    for (const Shape& shape : piece.orientations) {
      if (places.contains(shape)) continue;
      const Shape least = std::ranges::min(orientations(shape, Freedom::kFree, grid));
      std::size_t turn = 0;
      for (const Shape& image : orientations(least, Freedom::kFree, grid)) {
        places.emplace(image, Place{least, turn++});
      }
    }
  }
  return places;
}

}  // namespace

CountJob standard_form(const CountJob& job) {
  const Pieces given = pieces_of(job.puzzle);
  const Grid grid{job.puzzle.tiles.lattice(), job.puzzle.board.is_solid()};
  const std::map<Shape, Place> places = places_of(given, grid);
  const auto place_of = [&](const Shape& shape) -> const Place& { return places.at(shape); };
  const std::set<Shape> tallied = tallied_shapes(job);

  // Only a piece with a limit ties its orientations together. The others are grouped afresh.
  std::map<std::tuple<Place, std::uint32_t, bool>, Piece> groups;
  for (const Piece& piece : given) {
    const Shape first = std::ranges::min(piece.orientations, {}, place_of);
    const bool is_limited = piece.use.copies.is_limited();
    for (const Shape& shape : piece.orientations) {
      // No list of pieces can tally a part of such a piece.
      if (is_limited && tallied.contains(shape) != tallied.contains(first)) return job;
      const Place place = is_limited ? place_of(first) : Place{place_of(shape).first, SIZE_MAX};
      Piece& group = groups[{place, piece.use.colours, tallied.contains(shape)}];
      group.name = piece.name;
      group.use = {Freedom::kFixed, piece.use.copies, piece.use.colours};
      group.orientations.push_back(shape);
    }
  }

  std::string item;
  TileSet::Contents tiles{.lattice = grid.lattice};
  for (auto& [key, piece] : groups) {
    if (std::get<bool>(key)) item += fmt::format("#{}", tiles.listed.size());
    std::ranges::sort(piece.orientations, {}, place_of);
    tiles.listed.push_back(std::move(piece));
  }
  if (tiles.listed.empty() || item.empty() != job.item.empty()) return job;
  for (Piece& piece : tiles.listed) {
    if (tallied.contains(piece.orientations.front())) piece.item = item;
  }
  return {{std::move(tiles).into_set(), job.puzzle.board, job.puzzle.rules}, item};
}

std::string name_of_count(const Puzzle& puzzle, std::string_view item,
                          std::optional<std::uint64_t> modulus) {
  const auto& [tiles, board, rules] = puzzle;
  const Pieces pieces = pieces_of(puzzle);
  io::Packer details;
  for (const Piece& piece : pieces) {
    const auto& [freedom, copies, colours] = piece.use;
    details.numbers(std::array<std::uint64_t, 4>{piece.orientations.size(), copies.least,
                                                 copies.most, colours});
    for (const Shape& shape : piece.orientations) {
      details.number(shape.cells().size());
      for (const auto [row, column, layer] : shape.cells())
        details.number(row).number(column).number(layer);
    }
  }
  if (!board.is_rectangle()) {
    const Mask mask = board.mask();
    details.text(std::string(mask.cells.begin(), mask.cells.end()));
  }
  details.text(io::to_lower(item)).number(modulus.value_or(0));
  details.number(static_cast<int>(board.lattice())).number(static_cast<int>(board.wrap()));
  for (const bool flag : {board.is_solid(), board.starts_down(), rules.tatami, rules.fault_free,
                          rules.up_to_symmetry}) {
    details.number(flag ? 1 : 0);
  }
  if (rules.no_horizontal_faults) details.text("no horizontal faults");
  if (rules.no_vertical_faults) details.text("no vertical faults");
  return fmt::format("tilings of {}x{}{} by {} piece(s), with details {}", board.height(),
                     board.width(), board.is_solid() ? fmt::format("x{}", board.layers()) : "",
                     pieces.size(), io::digest_of(details));
}

}  // namespace accrue::tile
