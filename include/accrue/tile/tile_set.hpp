#pragma once

#include <iosfwd>
#include <memory>
#include <string_view>

#include "accrue/execution.hpp"

namespace accrue::tile {

/// The most rows, and the most columns, that one tile may span.
inline constexpr int kMaxTileSide = 64;

/// The pieces that a tiling may use. Immutable, and cheap to copy.
class TileSet {
 public:
  /// Reads a list such as "I3,L3", "pentominoes:once" or "2x3,##/#.:fixed"; docs/tile.md has the
  /// whole language. An item "@FILE" reads that file's drawings. Throws InputError naming the
  /// item at fault, LimitError for a tile or a set that is too large, and IoError.
  [[nodiscard]] static TileSet parse(std::string_view list, const Execution& execution = {});

  /// Reads drawings between blank lines, as "@FILE" does, and calls the text `name` in messages.
  [[nodiscard]] static TileSet parse_drawings(std::string_view text,
                                              std::string_view name = "input",
                                              const Execution& execution = {});

  /// Opaque outside the library.
  struct Contents;
  [[nodiscard]] const Contents& contents() const { return *contents_; }

 private:
  explicit TileSet(Contents contents);

  std::shared_ptr<const Contents> contents_;
};

/// Draws each piece in every orientation that is in use.
void write_text(const TileSet& tiles, std::ostream& out);

}  // namespace accrue::tile
