#include "cli/tile/group.hpp"

#include <algorithm>

#include "cli/commands.hpp"

namespace accrue::cli {
namespace {

Option wrap_option() {
  return {.names = "--wrap",
          .value = "EDGES",
          .help =
              "Glue top to bottom (height), left to right (width) or both (torus); moebius "
              "glues left to right upside down, and klein also top to bottom",
          .choices = {"none", "height", "width", "torus", "moebius", "klein"}};
}

/// The choices of such an option are in the order of its enumeration, and the first is the default.
template <class Choice>
Choice choice_of(const Invocation& call, const Option& option) {
  const auto& names = option.choices;
  return static_cast<Choice>(std::ranges::find(names, call.text(option.key(), names.front())) -
                             names.begin());
}

tile::Lattice lattice_of(const Invocation& call) {
  return choice_of<tile::Lattice>(call, lattice_option());
}

tile::Wrap wrap_of(const Invocation& call) { return choice_of<tile::Wrap>(call, wrap_option()); }

tile::Rules tiling_rules_of(const Invocation& call) {
  const auto rules = call.texts("--rule");
  return {std::ranges::count(rules, "tatami") > 0, std::ranges::count(rules, "fault-free") > 0,
          call.has("--up-to-symmetry")};
}

tile::BoardFamily boards_of(const Invocation& call) {
  return tile::BoardFamily::parse(call.text("--board"), lattice_of(call), wrap_of(call));
}

std::vector<Option> question_options(const std::vector<Option>& boards,
                                     const std::vector<Option>& own) {
  std::vector<Option> options{tiles_option()};
  options.insert(options.end(), boards.begin(), boards.end());
  options.insert(
      options.end(),
      {lattice_option(),
       wrap_option(),
       {.names = "--rule",
        .value = "RULE",
        .help = "No four tiles meet at a point (tatami), or every inner line cuts a tile "
                "(fault-free); may be repeated",
        .choices = {"tatami", "fault-free"},
        .repeats = true},
       {"--up-to-symmetry", "", "Take tilings as the same if a symmetry maps one to the other"}});
  options.insert(options.end(), own.begin(), own.end());
  return options;
}

}  // namespace

Command tile_command() {
  return {.name = "tile",
          .summary = "Count and draw tilings, and prove their recurrences",
          .example = "accrue tile count --tiles pentominoes:once --board 6x10",
          .subcommands = {tile_count_command(), tile_terms_command(), tile_recurrence_command(),
                          tile_sample_command(), tile_list_command(), tile_find_command(),
                          tile_show_command()}};
}

Option tiles_option() {
  return {"--tiles", "SET",
          "Families (trominoes), pieces (L4), rectangles (2x3), drawings (##/#.) or @FILE, between "
          "commas; each may end in :one-sided, :fixed, :once, :3, :0-2 or :colours=2",
          true};
}

Option lattice_option() {
  return {.names = "--lattice",
          .value = "CELL",
          .help = "The shape of the cells (default: square)",
          .choices = {"square", "triangle", "hexagon"}};
}

tile::TileSet tiles_of(const Invocation& call) {
  return tile::TileSet::parse(lattice_of(call), call.text("--tiles"), call.execution());
}

std::vector<Option> puzzle_options(const std::vector<Option>& own) {
  return question_options(
      {{"--board", "BOARD",
        "Rows by columns (8x10), a box (2x3x4), aztec:N, triangle:N, hexagon:N or hexagon:A,B,C"},
       {"--region", "FILE", "A drawn board, with # for a cell and . for none"}},
      own);
}

tile::Puzzle puzzle_of(const Invocation& call) {
  auto tiles = tiles_of(call);
  call.require_one_of("--board", "--region");
  const tile::Board board =
      call.has("--board")
          ? boards_of(call).only()
          : tile::Board::read(lattice_of(call), call.text("--region"), call.execution())
                .wrapped(wrap_of(call));
  return {std::move(tiles), board, tiling_rules_of(call)};
}

std::vector<Option> family_options(const std::vector<Option>& own) {
  return question_options(
      {{"--board", "FAMILY", "Boards that grow with n, such as 4xn, 2x3xn, 2n+1x2n+1 or hexagon:n"},
       {"--height", "H", "The strip of H rows, as --board Hxn"}},
      own);
}

tile::PuzzleFamily family_of(const Invocation& call) {
  call.require_one_of("--board", "--height");
  call.forbid_both("--board", "--step");
  const tile::BoardFamily boards =
      call.has("--board") ? boards_of(call)
                          : tile::BoardFamily::strip(*call.number("--height", 1),
                                                     call.number("--step", 1).value_or(1),
                                                     lattice_of(call), wrap_of(call));
  return {tiles_of(call), boards, tiling_rules_of(call)};
}

}  // namespace accrue::cli
