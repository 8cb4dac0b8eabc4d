// A job's name differs if the answer may. Checkpoints hold these names, so one that a release has
// given must go on being recognised.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "tile/puzzle.hpp"

namespace accrue::tile {

struct CountJob {
  Puzzle puzzle;
  /// Empty unless the tilings are told apart by it.
  std::string item;
};

/// The same job, in one form for every order and spelling of its tiles. A sweep follows the order
/// of the pieces, so a job that takes this form's name must also run in it. Throws as counting
/// would.
[[nodiscard]] CountJob standard_form(const CountJob& job);

/// `item` is empty unless the tilings are told apart by it. Throws as counting the puzzle would.
[[nodiscard]] std::string name_of_count(const Puzzle& puzzle, std::string_view item,
                                        std::optional<std::uint64_t> modulus);

}  // namespace accrue::tile
