#include "tile/shapes/drawing.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "accrue/error.hpp"
#include "io/text.hpp"
#include "runtime/wording.hpp"
#include "tile/shapes/masks.hpp"

namespace accrue::tile {
namespace {

/// Says which character of `row` is neither `#` nor `.`, if one is. Columns count from `column`.
std::optional<std::string> find_stray_mark(std::string_view row, std::size_t column) {
  const std::size_t at = row.find_first_not_of("#.");
  if (at == std::string_view::npos) return std::nullopt;
  std::size_t end = at + 1;
  while (end < row.size() && (row[end] & 0xc0) == 0x80) ++end;  // The rest of a UTF-8 character.
  return "column " + std::to_string(column + at) + " has " +
         runtime::quoted(row.substr(at, end - at)) + "; draw # for a cell and . for none";
}

}  // namespace

std::optional<Drawing> Drawing::read(io::TextReader& reader, BlankLine blank_line) {
  const std::string what = reader.name() + ": a drawing";
  Drawing drawing;
  std::size_t first_indent = 0;
  std::uint64_t uneven_line = 0;
  bool marks_gaps = false;
  bool has_warned = false;
  while (const auto line = reader.next_line()) {
    const std::string_view row = io::trim(*line);
    if (row.empty()) {
      if (blank_line == BlankLine::kEndsDrawing && drawing.height > 0) break;
      continue;
    }
    const auto indent = static_cast<std::size_t>(row.data() - line->data());
    if (const auto problem = find_stray_mark(row, indent + 1)) reader.fail(*problem);
    if (drawing.height == 0) {
      drawing.first_line = reader.line_number();
      first_indent = indent;
    }
    if (reader.line_number() != drawing.first_line + drawing.height &&
        !std::exchange(has_warned, true)) {
      reader.warn(
          "this row is joined to the one above the blank line; draw a row of . to part them");
    }
    if (indent != first_indent && uneven_line == 0) uneven_line = reader.line_number();
    marks_gaps = marks_gaps || row.find('.') != std::string_view::npos;
    check_drawn_sides(what, drawing.height + 1, std::max(drawing.width, row.size()));
    drawing.add_row(row);
  }
  if (drawing.height == 0) return std::nullopt;
  // Leading spaces are stray if the rows line up without them and mark their own gaps. Otherwise
  // they may have been meant as gaps.
  const bool is_ragged = drawing.is_cell.size() != drawing.height * drawing.width;
  if (uneven_line != 0 && (is_ragged || !marks_gaps)) {
    throw InputError(reader.name(), uneven_line,
                     "this row is not indented like the first; draw . for each gap, or remove the "
                     "spaces");
  }
  return drawing;
}

Drawing Drawing::in_one_line(std::string_view text) {
  Drawing drawing;
  for (const std::string_view row : io::split(text, '/')) {
    const std::string place = "row " + std::to_string(drawing.height + 1);
    if (row.empty()) throw InputError(place + " is empty");
    if (const auto stray = find_stray_mark(row, 1)) throw InputError(place + ", " + *stray);
    drawing.add_row(row);
  }
  check_drawn_sides("a drawing", drawing.height, drawing.width);
  return drawing;
}

Board Drawing::read_board(io::Input input, const Execution& execution) {
  io::TextReader reader(std::move(input), execution);
  const auto drawing = read(reader, BlankLine::kIsDoubtful);
  if (!drawing) throw InputError(reader.name(), 1, "no region is drawn; use # for a cell");
  return {drawing->height, drawing->width, drawing->padded()};
}

void Drawing::add_row(std::string_view row) {
  for (const char mark : row) {
    is_cell.push_back(mark == '#');
    ends_row.push_back(false);
  }
  ends_row.back() = true;
  width = std::max(width, row.size());
  ++height;
}

std::vector<bool> Drawing::padded() const {
  std::vector<bool> cells(height * width);
  for (std::size_t mark = 0, row = 0, column = 0; mark < is_cell.size(); ++mark) {
    cells[row * width + column] = is_cell[mark];
    row += ends_row[mark] ? 1 : 0;
    column = ends_row[mark] ? 0 : column + 1;
  }
  return cells;
}

Mask Drawing::mask() const {
  const std::vector<bool> cells = padded();
  return {height, width, {cells.begin(), cells.end()}};
}

}  // namespace accrue::tile
