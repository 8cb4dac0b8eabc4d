#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "accrue/tile/board.hpp"
#include "io/text_reader.hpp"

namespace accrue::tile {

/// Layers of rows of marks, perhaps of different lengths.
class Drawing {
 public:
  /// What an empty line between rows means.
  enum class BlankLine : std::uint8_t { kEndsDrawing, kIsDoubtful };

  /// Reads the next drawing; nothing at the end. Throws InputError "FILE:LINE: what is wrong", and
  /// LimitError past kMaxDrawnCells.
  [[nodiscard]] static std::optional<Drawing> read(io::TextReader& reader, Lattice lattice,
                                                   BlankLine blank_line);

  /// Reads rows between slashes and layers between bars, such as "##/#.|#.". Throws InputError
  /// naming the row at fault.
  [[nodiscard]] static Drawing in_one_line(std::string_view text, Lattice lattice);

  /// Reads a whole file as one board.
  [[nodiscard]] static Board read_board(io::Input input, Lattice lattice,
                                        const Execution& execution);

  /// With the short rows and layers filled up with gaps.
  [[nodiscard]] Mask mask() const;
  [[nodiscard]] std::uint64_t first_line() const { return first_line_; }

 private:
  explicit Drawing(Lattice lattice) : lattice_(lattice) {}

  /// These two say what is wrong, if anything is. Columns count from `first_column`.
  [[nodiscard]] std::optional<std::string> add_row(std::string_view row, std::size_t first_column);
  [[nodiscard]] std::optional<std::string> start_layer();
  [[nodiscard]] std::optional<std::string> check_marks(std::string_view row,
                                                       std::size_t first_column);

  Lattice lattice_;
  std::size_t height_ = 0;
  std::size_t width_ = 0;
  std::uint64_t first_line_ = 0;
  std::optional<bool> starts_down_;
  std::vector<bool> is_cell_;
  std::vector<bool> ends_row_;
  /// The rows of each layer.
  std::vector<std::uint32_t> layers_{0};
};

/// The rows of `mask` as they are drawn, with its layers side by side.
[[nodiscard]] std::vector<std::string> drawn_rows(const Mask& mask, Lattice lattice);

}  // namespace accrue::tile
