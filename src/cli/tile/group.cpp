#include "cli/tile/group.hpp"

#include "cli/commands.hpp"

namespace accrue::cli {

Command tile_command() {
  return {.name = "tile",
          .summary = "Count and draw polyomino tilings, and prove their recurrences",
          .example = "accrue tile count --tiles pentominoes:once --board 6x10",
          .subcommands = {tile_count_command(), tile_terms_command(), tile_recurrence_command(),
                          tile_sample_command(), tile_show_command()}};
}

Option tiles_option() {
  return {"--tiles", "SET",
          "Families (trominoes), pieces (L4), rectangles (2x3), drawings (##/#.) or @FILE, between "
          "commas; each may end in :one-sided, :fixed or :once",
          true};
}

tile::TileSet tiles_of(const Invocation& call) {
  return tile::TileSet::parse(call.text("--tiles"), call.execution());
}

Option board_option() { return {"--board", "HxW", "A rectangle of H rows and W columns"}; }

Option region_option() {
  return {"--region", "FILE", "A drawn board, with # for a cell and . for none"};
}

tile::Board board_of(const Invocation& call) {
  call.require_one_of("--board", "--region");
  if (call.has("--region")) return tile::Board::read(call.text("--region"), call.execution());
  const auto [height, width] = call.sides("--board", 0, UINT64_MAX);
  return tile::Board::rectangle(height, width);
}

Option height_option() { return {"--height", "H", "The rows of the strip", true}; }

std::uint64_t height_of(const Invocation& call) { return *call.number("--height", 1); }

}  // namespace accrue::cli
