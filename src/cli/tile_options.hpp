// The options that say which tilings a command is about.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "accrue/tile/board_family.hpp"
#include "accrue/tile/rules.hpp"
#include "accrue/tile/tile_set.hpp"
#include "cli/command.hpp"

namespace accrue::cli {

class TileSetAction : public Action {
 protected:
  void declare_tiles(Options& options) {
    options
        .text("--tiles", "SET",
              "Families (trominoes), pieces (L4), rectangles (2x3), drawings (##/#.) or @FILE, "
              "between commas; each may end in :one-sided, :fixed, :once, :3, :0-2 or :colours=2, "
              "and -X5 takes a piece away",
              list_)
        .required();
    options.choice<tile::Lattice>("--lattice", "CELL", "The shape of the cells (default: square)",
                                  lattice, tile::kLatticeNames);
  }

  [[nodiscard]] tile::TileSet tiles(const Invocation& call) const {
    return tile::TileSet::parse(list_, lattice, call.execution());
  }

  tile::Lattice lattice = tile::Lattice::kSquare;

 private:
  std::string list_;
};

class TilingAction : public TileSetAction {
 protected:
  void declare_rules(Options& options) {
    options.choice<tile::Wrap>(
        "--wrap", "EDGES",
        "Glue top to bottom (height), left to right (width) or both (torus); moebius "
        "glues left to right upside down, and klein also top to bottom",
        wrap, tile::kWrapNames);
    options.choice<Rule>(
        "--rule", "RULE",
        "No four tiles meet at a point (tatami), or every inner line cuts a tile "
        "(fault-free), or every line of one direction does; may be repeated",
        rules_, std::array{"tatami", "fault-free", "no-horizontal-faults", "no-vertical-faults"});
    options.flag("--up-to-symmetry", "Take tilings as the same if a symmetry maps one to the other",
                 up_to_symmetry_);
  }

  [[nodiscard]] tile::Rules rules() const {
    const auto has = [&](Rule rule) { return std::ranges::count(rules_, rule) > 0; };
    return {has(Rule::kTatami), has(Rule::kFaultFree), up_to_symmetry_,
            has(Rule::kNoHorizontalFaults), has(Rule::kNoVerticalFaults)};
  }

  tile::Wrap wrap = tile::Wrap::kNone;

 private:
  enum class Rule : std::uint8_t { kTatami, kFaultFree, kNoHorizontalFaults, kNoVerticalFaults };

  std::vector<Rule> rules_;
  bool up_to_symmetry_ = false;
};

/// A command about one board.
class BoardAction : public TilingAction {
 protected:
  void declare_board(Options& options) {
    declare_tiles(options);
    options.text(
        "--board", "BOARD",
        "Rows by columns (8x10), a box (2x3x4), aztec:N, triangle:N, hexagon:N or hexagon:A,B,C",
        name_);
    options.text("--region", "FILE", "A drawn board, with # for a cell and . for none", region_);
    options.one_of(name_, region_);
    declare_rules(options);
  }

  [[nodiscard]] tile::Board board(const Invocation& call) const {
    if (name_) return tile::BoardFamily::parse(*name_, lattice, wrap).only();
    if (call.team().size() > 1 && region_ == "-") {
      throw InputError(
          "only one rank has standard input, so --region needs a file that all can read");
    }
    return tile::Board::read(region_, lattice, call.execution()).wrapped(wrap);
  }

 private:
  std::optional<std::string> name_;
  std::string region_;
};

/// A command about boards that grow.
class FamilyAction : public TilingAction {
 protected:
  void declare_family(Options& options) {
    declare_tiles(options);
    options.text("--board", "FAMILY",
                 "Boards that grow with n, such as 4xn, 2x3xn, 2n+1x2n+1 or hexagon:n; terms also "
                 "takes an array such as nxk",
                 name_);
    options.number("--height", "H", "The strip of H rows, as --board Hxn", height_, {1});
    options.number("--step", "K", "With --height, board n has the width K*n (default: 1)", step_,
                   {1});
    options.one_of(name_, height_);
    options.excludes(name_, step_);
    declare_rules(options);
  }

  [[nodiscard]] tile::BoardFamily boards() const {
    return name_ ? tile::BoardFamily::parse(*name_, lattice, wrap)
                 : tile::BoardFamily(height_, step_, lattice, wrap);
  }

 private:
  std::optional<std::string> name_;
  std::uint64_t height_ = 1;
  std::uint64_t step_ = 1;
};

}  // namespace accrue::cli
