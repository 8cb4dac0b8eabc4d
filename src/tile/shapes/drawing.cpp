#include "tile/shapes/drawing.hpp"

#include <algorithm>

#include "accrue/error.hpp"
#include "accrue/tile/board.hpp"
#include "io/text.hpp"
#include "runtime/wording.hpp"

namespace accrue::tile {

std::optional<std::string> find_stray_mark(std::string_view row, std::size_t column) {
  const std::size_t at = row.find_first_not_of("#.");
  if (at == std::string_view::npos) return std::nullopt;
  std::size_t end = at + 1;
  while (end < row.size() && (row[end] & 0xc0) == 0x80) ++end;  // The rest of a UTF-8 character.
  return "column " + std::to_string(column + at) + " has " +
         runtime::quoted(row.substr(at, end - at)) + "; draw # for a cell and . for none";
}

std::optional<Drawing> read_drawing(io::TextReader& reader, BlankLine blank_line) {
  Drawing drawing;
  std::size_t first_indent = 0;
  std::uint64_t uneven_line = 0;
  std::size_t width = 0;
  bool is_ragged = false;
  while (const auto line = reader.next_line()) {
    const std::string_view row = io::trim(*line);
    if (row.empty()) {
      if (blank_line == BlankLine::kEndsDrawing && !drawing.rows.empty()) break;
      continue;
    }
    const auto indent = static_cast<std::size_t>(row.data() - line->data());
    if (const auto problem = find_stray_mark(row, indent + 1)) reader.fail(*problem);
    if (drawing.rows.empty()) {
      drawing.first_line = reader.line_number();
      first_indent = indent;
      width = row.size();
    }
    if (indent != first_indent && uneven_line == 0) uneven_line = reader.line_number();
    is_ragged = is_ragged || row.size() != width;
    width = std::max(width, row.size());
    if (width * (drawing.rows.size() + 1) > kMaxDrawnCells) {
      throw LimitError(reader.name() + ": a drawing may span at most " +
                       runtime::with_commas(kMaxDrawnCells) + " cells");
    }
    drawing.rows.emplace_back(row);
  }
  if (drawing.rows.empty()) return std::nullopt;
  // Leading spaces are stray if the rows line up without them and mark their own gaps. Otherwise
  // they may have been meant as gaps.
  const auto marks_gaps = [](const std::string& row) { return row.find('.') != std::string::npos; };
  if (uneven_line != 0 && (is_ragged || std::ranges::none_of(drawing.rows, marks_gaps))) {
    throw InputError(reader.name(), uneven_line,
                     "this row is not indented like the first; draw . for each gap, or remove the "
                     "spaces");
  }
  return drawing;
}

}  // namespace accrue::tile
