#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "accrue/execution.hpp"
#include "accrue/long_run.hpp"
#include "accrue/recurrence/integer.hpp"
#include "accrue/tile/board.hpp"
#include "accrue/tile/board_family.hpp"
#include "accrue/tile/rules.hpp"
#include "accrue/tile/tile_set.hpp"

namespace accrue::tile {

using recurrence::Integer;

/// How to count. The result does not depend on it.
enum class Method : std::uint8_t {
  kAuto,         ///< Whichever of the others looks quickest.
  kSearch,       ///< Backtracking, in little memory, and even if it would take years.
  kSweep,        ///< A count for each way in which tiles can stick out of a part of the board.
  kDeterminant,  ///< Only for dominoes and lozenges; for other tiles it is an InputError.
};

/// In the order of the enumerators.
inline constexpr std::array<std::string_view, 4> kMethodNames{"auto", "search", "sweep",
                                                              "determinant"};

struct CountOptions {
  Rules rules{};
  /// Any number from 1 to 2^63 - 1; another is an InputError. The long side of a box then costs
  /// only its logarithm.
  std::optional<std::uint64_t> modulus{};
  LongRun long_run{};
  Method method = Method::kAuto;
};

/// The number of ways to cover `board` exactly. A sweep takes time and memory that are exponential
/// in the short side, and a search takes time that is exponential in the area. Dominoes and
/// lozenges on a plane, a cylinder or a torus take polynomial time. Up to symmetry, there is a
/// count for each kind of symmetry. Throws LimitError if the short side is over kMaxShortSide, if a
/// board that is no long box has over kMaxDrawnCells, if the answer would not fit in memory, or if
/// a sweep would not and a search would take over a month.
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
  Method method = Method::kAuto;
};

using OnTerm = std::function<void(std::uint64_t n, const Integer& term)>;

/// Calls `on_term` with what `count` gives for each board, in order and as soon as it is known. If
/// one side of a box grows, one sweep gives them all. Throws as `count` and `BoardFamily::at` do,
/// and InputError if the family does not grow, if it is an array, or if the range is empty.
void for_each_term(const TileSet& tiles, const BoardFamily& boards, const TermOptions& options,
                   const OnTerm& on_term, const Execution& execution = {});

using OnRow = std::function<void(std::uint64_t n, const std::vector<Integer>& row)>;

/// The triangle whose row n has what `count_by` gives for board n, from 0 copies up to the most
/// that a tiling has, and with 0 where no tiling has so many. Throws as `count_by` and
/// `for_each_term` do.
void for_each_row_by(const TileSet& tiles, const BoardFamily& boards, std::string_view item,
                     const TermOptions& options, const OnRow& on_row,
                     const Execution& execution = {});

/// The counts T(n, k) of an array of boards such as "nxk", in which n and k both start at `first`.
/// Antidiagonal d runs from T(`first`, d) to T(d, `first`). Throws as `count` and `BoardFamily::at`
/// do, and InputError if the family lacks n or k, or the range is empty.
void for_each_antidiagonal(const TileSet& tiles, const BoardFamily& boards,
                           const TermOptions& options, const OnRow& on_row,
                           const Execution& execution = {});

}  // namespace accrue::tile
