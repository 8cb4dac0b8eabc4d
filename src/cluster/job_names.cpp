#include "cluster/job_names.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "cluster/packing.hpp"
#include "io/text.hpp"
#include "life/search/soup_maker.hpp"
#include "tile/cover/cover.hpp"

namespace accrue::cluster {
namespace {

std::string digest_of(const Packer& details) {
  return fmt::format("{:016x}", XXH3_64bits(details.bytes().data(), details.bytes().size()));
}

std::set<tile::Shape> tallied_shapes(const CountJob& job) {
  std::set<tile::Shape> shapes;
  if (job.item.empty()) return shapes;
  const tile::Cover cover(job.puzzle, job.item);
  for (const tile::Orientation& orientation : cover.orientations()) {
    if (orientation.is_tallied) shapes.insert(*orientation.shape);
  }
  return shapes;
}

/// The orientations by the least of all their images, and then in the order of that one's turns.
/// The families of polyforms come in this order, so their jobs keep the names that they have had.
using Rank = std::pair<tile::Shape, std::size_t>;

std::map<tile::Shape, Rank> ranks_of(const tile::Pieces& pieces, tile::Grid grid) {
  std::map<tile::Shape, Rank> ranks;
  for (const tile::Piece& piece : pieces) {
    for (const tile::Shape& shape : piece.orientations) {
      if (ranks.contains(shape)) continue;
      const tile::Shape least = std::ranges::min(orientations(shape, tile::Freedom::kFree, grid));
      std::size_t turn = 0;
      for (const tile::Shape& image : orientations(least, tile::Freedom::kFree, grid)) {
        ranks.emplace(image, Rank{least, turn++});
      }
    }
  }
  return ranks;
}

}  // namespace

CountJob standard_form(const CountJob& job) {
  const tile::Pieces given = tile::pieces_of(job.puzzle);
  const tile::Grid grid{job.puzzle.tiles.lattice(), job.puzzle.board.is_solid()};
  const std::map<tile::Shape, Rank> ranks = ranks_of(given, grid);
  const auto rank_of = [&](const tile::Shape& shape) -> const Rank& { return ranks.at(shape); };
  const std::set<tile::Shape> tallied = tallied_shapes(job);

  // Only a piece with a limit ties its orientations together. The others are grouped afresh.
  std::map<std::tuple<Rank, std::uint32_t, bool>, tile::Piece> groups;
  for (const tile::Piece& piece : given) {
    const tile::Shape first = std::ranges::min(piece.orientations, {}, rank_of);
    const bool is_limited = piece.use.copies.is_limited();
    for (const tile::Shape& shape : piece.orientations) {
      // No list of pieces can tally a part of such a piece.
      if (is_limited && tallied.contains(shape) != tallied.contains(first)) return job;
      const Rank rank = is_limited ? rank_of(first) : Rank{rank_of(shape).first, SIZE_MAX};
      tile::Piece& group = groups[{rank, piece.use.colours, tallied.contains(shape)}];
      group.name = piece.name;
      group.use = {tile::Freedom::kFixed, piece.use.copies, piece.use.colours};
      group.orientations.push_back(shape);
    }
  }

  std::string item;
  tile::TileSet::Contents tiles{.lattice = grid.lattice};
  for (auto& [key, piece] : groups) {
    if (std::get<bool>(key)) item += fmt::format("#{}", tiles.listed.size());
    std::ranges::sort(piece.orientations, {}, rank_of);
    tiles.listed.push_back(std::move(piece));
  }
  if (tiles.listed.empty() || item.empty() != job.item.empty()) return job;
  for (tile::Piece& piece : tiles.listed) {
    if (tallied.contains(piece.orientations.front())) piece.item = item;
  }
  return {{std::move(tiles).into_set(), job.puzzle.board, job.puzzle.rules}, item};
}

std::string name_of_count(const tile::Puzzle& puzzle, std::string_view item,
                          std::optional<std::uint64_t> modulus) {
  const auto& [tiles, board, rules] = puzzle;
  const tile::Pieces pieces = tile::pieces_of(puzzle);
  Packer details;
  for (const tile::Piece& piece : pieces) {
    const auto& [freedom, copies, colours] = piece.use;
    details.numbers(std::array<std::uint64_t, 4>{piece.orientations.size(), copies.least,
                                                 copies.most, colours});
    for (const tile::Shape& shape : piece.orientations) {
      details.number(shape.cells().size());
      for (const auto [row, column, layer] : shape.cells())
        details.number(row).number(column).number(layer);
    }
  }
  if (!board.is_rectangle()) {
    const tile::Mask mask = board.mask();
    details.text(std::string(mask.cells.begin(), mask.cells.end()));
  }
  details.text(io::to_lower(item)).number(modulus.value_or(0));
  details.number(static_cast<int>(board.lattice())).number(static_cast<int>(board.wrap()));
  for (const bool flag : {board.is_solid(), board.starts_down(), rules.tatami, rules.fault_free,
                          rules.up_to_symmetry}) {
    details.number(flag ? 1 : 0);
  }
  return fmt::format("tilings of {}x{}{} by {} piece(s), with details {}", board.height(),
                     board.width(), board.is_solid() ? fmt::format("x{}", board.layers()) : "",
                     pieces.size(), digest_of(details));
}

std::string former_name_of_search(const life::Search& plan, std::string_view root) {
  const auto& [symmetry, width, height, density] = plan.recipe;
  Packer details;
  details.text(io::to_lower(symmetry))
      .number(width)
      .number(height)
      .number(std::bit_cast<std::uint64_t>(density));
  details.number(plan.limits.max_generations).number(plan.limits.max_population);
  return fmt::format("{} soups of {} from number {} of the root {}, with details {}", plan.soups,
                     plan.rule.text(), plan.first, root, digest_of(details));
}

std::string name_of_search(const life::Search& plan, std::string_view root) {
  return former_name_of_search(plan, root) + ", as in apgsearch";
}

bool take_former_soups(life::Search& plan, std::string& root) {
  const std::string former_root = root.starts_with('@') ? '@' + root : root;
  life::SoupRecipe former = plan.recipe;
  former.symmetry += life::kFirstLayout;
  const life::Digest digest = life::digests_of_root(former_root)(plan.first);
  const bool has_same_layout =
      search_soup(plan.rule, former, digest) == search_soup(plan.rule, plan.recipe, digest);
  if (!has_same_layout) plan.recipe = former;
  return std::exchange(root, former_root) != former_root || !has_same_layout;
}

}  // namespace accrue::cluster
