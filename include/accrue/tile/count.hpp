#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string_view>

#include "accrue/execution.hpp"
#include "accrue/long_run.hpp"
#include "accrue/recurrence/integer.hpp"
#include "accrue/tile/board.hpp"
#include "accrue/tile/board_family.hpp"
#include "accrue/tile/rules.hpp"
#include "accrue/tile/tile_set.hpp"

namespace accrue::tile {

using recurrence::Integer;

struct CountOptions {
  Rules rules{};
  /// Any number from 1 to 2^63 - 1; another is an InputError. The long side of a box then costs
  /// only its logarithm.
  std::optional<std::uint64_t> modulus{};
  LongRun long_run{};
};

/// The number of ways to cover `board` exactly. Time and memory are exponential in the short side,
/// but dominoes and lozenges in a plane take polynomial time. Up to symmetry, there is a count for
/// each kind of symmetry. Throws LimitError if the short side is over kMaxShortSide, if a board
/// that is no long box has over kMaxDrawnCells, or if the work or the answer would not fit in
/// memory.
[[nodiscard]] Integer count(const TileSet& tiles, const Board& board,
                            const CountOptions& options = {}, const Execution& execution = {});

/// For each k, the tilings that use `item` k times, unless there is none. `item` names an item of
/// the list that made the set, or a piece. The states are as many times those of `count` as there
/// are values of k. Throws as `count` does, and InputError if the set lacks the item.
[[nodiscard]] std::map<std::uint64_t, Integer> count_by(const TileSet& tiles, const Board& board,
                                                        std::string_view item,
                                                        const CountOptions& options = {},
                                                        const Execution& execution = {});

/// Asks for a(`first`), ..., a(`last`) of a family.
struct TermOptions {
  std::uint64_t first = 0;
  std::uint64_t last = 0;
  Rules rules{};
  /// As in CountOptions.
  std::optional<std::uint64_t> modulus{};
};

using OnTerm = std::function<void(std::uint64_t n, const Integer& term)>;

/// Calls `on_term` with what `count` gives for each board, in order and as soon as it is known. If
/// one side of a box grows, one sweep gives them all. Throws as `count` and `BoardFamily::at` do,
/// and InputError if the family does not grow or the range is empty.
void for_each_term(const TileSet& tiles, const BoardFamily& boards, const TermOptions& options,
                   const OnTerm& on_term, const Execution& execution = {});

}  // namespace accrue::tile
