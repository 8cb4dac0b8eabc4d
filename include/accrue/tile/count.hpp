#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string_view>

#include "accrue/execution.hpp"
#include "accrue/recurrence/integer.hpp"
#include "accrue/tile/board.hpp"
#include "accrue/tile/puzzle.hpp"
#include "accrue/tile/tile_set.hpp"

namespace accrue::tile {

using recurrence::Integer;

/// The number of ways to cover `board` exactly. Time and memory are exponential in the short side;
/// a very long rectangle is reached through its recurrence. Throws LimitError if the short side
/// is over kMaxShortSide, or if the work or the answer would not fit in memory.
[[nodiscard]] Integer count(const TileSet& tiles, const Board& board,
                            const Execution& execution = {});

/// As `count`, modulo any number from 1 to 2^63 - 1 (another is an InputError). The long side of a
/// rectangle then costs only its logarithm.
[[nodiscard]] std::uint64_t count_modulo(const TileSet& tiles, const Board& board,
                                         std::uint64_t modulus, const Execution& execution = {});

/// Asks for a(0), ..., a(`last`), where a(n) counts the tilings of `height` x `step` * n.
struct Terms {
  std::uint64_t height = 1;
  std::uint64_t last = 0;
  std::uint64_t step = 1;
  std::optional<std::uint64_t> modulus{};
};

/// Calls `on_term` with each term, in order and as soon as it is known. Each is what `count` gives
/// for its board, a(0) included, but one sweep gives them all. Throws as `count_modulo` does, and
/// InputError if the height or the step is 0.
void for_each_term(const TileSet& tiles, const Terms& terms,
                   const std::function<void(std::uint64_t n, const Integer& term)>& on_term,
                   const Execution& execution = {});

/// As `count`, on any lattice and under any rules. Dominoes and lozenges in a plane take only
/// polynomial time, whatever the region. Up to symmetry, there is a count for each kind of
/// symmetry. Also throws LimitError for over kMaxDrawnCells, unless the board is a long box.
[[nodiscard]] Integer count(const Puzzle& puzzle, const Execution& execution = {});
[[nodiscard]] std::uint64_t count_modulo(const Puzzle& puzzle, std::uint64_t modulus,
                                         const Execution& execution = {});

/// For each k, the tilings that use `item` k times, unless there is none. `item` names an item of
/// the list that made the set, or a piece. The states are as many times those of `count` as there
/// are values of k. Throws as `count_modulo` does, and InputError if the set lacks the item.
[[nodiscard]] std::map<std::uint64_t, Integer> count_by(const Puzzle& puzzle, std::string_view item,
                                                        std::optional<std::uint64_t> modulus = {},
                                                        const Execution& execution = {});

/// Asks for a(`first`), ..., a(`last`) of a family.
struct TermRange {
  std::uint64_t first = 0;
  std::uint64_t last = 0;
  std::optional<std::uint64_t> modulus{};
};

using OnTerm = std::function<void(std::uint64_t n, const Integer& term)>;

/// Calls `on_term` with what `count` gives for each board, in order and as soon as it is known. If
/// one side of a box grows, one sweep gives them all. Throws as `count_modulo` and
/// `BoardFamily::at` do, and InputError if the family does not grow or the range is empty.
void for_each_term(const PuzzleFamily& family, const TermRange& range, const OnTerm& on_term,
                   const Execution& execution = {});

}  // namespace accrue::tile
