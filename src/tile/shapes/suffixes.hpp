#pragma once

#include <optional>
#include <string_view>

#include "tile/shapes/pieces.hpp"

namespace accrue::tile {

/// What the suffixes of an item in a list of tiles say.
struct Suffixes {
  std::optional<Freedom> freedom{};
  std::optional<Copies> copies{};
  std::optional<std::uint32_t> colours{};

  /// Takes them off the end of `item`. Throws InputError for one that is unknown or repeated.
  [[nodiscard]] static Suffixes take_from(std::string_view& item);

  /// `usual`, as far as they leave it.
  [[nodiscard]] Use over(const Use& usual) const {
    return {freedom.value_or(usual.freedom), copies.value_or(usual.copies),
            colours.value_or(usual.colours)};
  }
};

}  // namespace accrue::tile
