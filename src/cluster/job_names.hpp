// A job's name is the same however it was typed, and differs if the answer may. Checkpoints hold
// these names, so they must never change.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "accrue/life/search.hpp"
#include "accrue/tile/puzzle.hpp"

namespace accrue::cluster {

/// `item` is empty unless the tilings are told apart by it. Throws as counting the puzzle would.
[[nodiscard]] std::string name_of_count(const tile::Puzzle& puzzle, std::string_view item,
                                        std::optional<std::uint64_t> modulus);

[[nodiscard]] std::string name_of_search(const life::Search& plan, std::string_view root);

}  // namespace accrue::cluster
