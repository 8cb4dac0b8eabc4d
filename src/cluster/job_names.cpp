#include "cluster/job_names.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include "cluster/packing.hpp"
#include "io/text.hpp"
#include "tile/cover/cover.hpp"

namespace accrue::cluster {
namespace {

std::string digest_of(const Packer& details) {
  return fmt::format("{:016x}", XXH3_64bits(details.bytes().data(), details.bytes().size()));
}

}  // namespace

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

std::string name_of_search(const life::Search& plan, std::string_view root) {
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

}  // namespace accrue::cluster
