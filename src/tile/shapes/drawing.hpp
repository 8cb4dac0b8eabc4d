#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "accrue/tile/board.hpp"
#include "io/text_reader.hpp"

namespace accrue::tile {

/// Rows of `#` and `.`, perhaps of different lengths, at two bits a mark.
struct Drawing {
  /// What an empty line between rows means.
  enum class BlankLine : std::uint8_t { kEndsDrawing, kIsDoubtful };

  /// Reads the next drawing; nothing at the end. Throws InputError "FILE:LINE: what is wrong", and
  /// LimitError past kMaxDrawnCells.
  [[nodiscard]] static std::optional<Drawing> read(io::TextReader& reader, BlankLine blank_line);

  /// Reads rows between slashes, such as "##/#.". Throws InputError naming the row at fault.
  [[nodiscard]] static Drawing in_one_line(std::string_view text);

  /// Reads a whole file as one board.
  [[nodiscard]] static Board read_board(io::Input input, const Execution& execution);

  void add_row(std::string_view row);
  [[nodiscard]] Mask mask() const;
  /// Row by row, with the short rows filled up with gaps.
  [[nodiscard]] std::vector<bool> padded() const;

  std::size_t height = 0;
  std::size_t width = 0;
  std::uint64_t first_line = 0;
  std::vector<bool> is_cell;
  std::vector<bool> ends_row;
};

}  // namespace accrue::tile
