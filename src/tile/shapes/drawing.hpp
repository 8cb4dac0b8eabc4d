#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/text_reader.hpp"

namespace accrue::tile {

/// Rows of `#` and `.`, perhaps of different lengths.
struct Drawing {
  std::vector<std::string> rows;
  std::uint64_t first_line = 0;
};

/// Says which character of `row` is neither `#` nor `.`, if one is. Columns count from `column`.
[[nodiscard]] std::optional<std::string> find_stray_mark(std::string_view row,
                                                         std::size_t column = 1);

/// What an empty line between rows means.
enum class BlankLine : std::uint8_t { kEndsDrawing, kIgnored };

/// Reads the next drawing; nothing at the end. Throws InputError "FILE:LINE: what is wrong", and
/// LimitError past kMaxDrawnCells.
[[nodiscard]] std::optional<Drawing> read_drawing(io::TextReader& reader, BlankLine blank_line);

}  // namespace accrue::tile
