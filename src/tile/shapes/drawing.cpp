#include "tile/shapes/drawing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "accrue/error.hpp"
#include "io/text.hpp"
#include "runtime/wording.hpp"
#include "tile/shapes/masks.hpp"

namespace accrue::tile {
namespace {

constexpr std::string_view kEmptyLayer = "a layer has no rows; draw . for one without cells";

std::string describe_stray_mark(std::string_view rest, std::size_t column, Lattice lattice) {
  std::size_t end = 1;
  while (end < rest.size() && (rest[end] & 0xc0) == 0x80) ++end;  // The rest of a UTF-8 character.
  const bool is_triangle = rest.front() == '^' || rest.front() == 'v';
  return fmt::format("column {} has {}{}; draw {} and . for none", column,
                     runtime::quoted(rest.substr(0, end)),
                     is_triangle ? ", which is for the triangle lattice" : "",
                     lattice == Lattice::kTriangle ? "^ or v for a triangle" : "# for a cell");
}

}  // namespace

std::optional<Drawing> Drawing::read(io::TextReader& reader, Lattice lattice,
                                     BlankLine blank_line) {
  const std::string what = reader.name() + ": a drawing";
  Drawing drawing(lattice);
  std::size_t first_indent = 0;
  std::uint64_t uneven_line = 0;
  std::uint64_t last_line = 0;
  bool marks_gaps = false;
  std::vector<std::uint64_t> lines_after_blanks;
  while (const auto line = reader.next_line()) {
    const std::string_view row = io::trim(*line);
    if (row.empty()) {
      if (blank_line == BlankLine::kEndsDrawing && drawing.height_ > 0) break;
      continue;
    }
    const bool follows_blank = std::exchange(last_line, reader.line_number()) + 1 != last_line;
    if (row.find_first_not_of('-') == std::string_view::npos) {
      if (const auto problem = drawing.start_layer()) reader.fail(*problem);
      continue;
    }
    const auto indent = static_cast<std::size_t>(row.data() - line->data());
    if (drawing.height_ == 0) {
      drawing.first_line_ = last_line;
      first_indent = indent;
    }
    const bool is_joined = follows_blank && drawing.layers_.back() > 0;
    if (const auto problem = drawing.add_row(row, indent + 1)) reader.fail(*problem);
    check_drawn_sides(what, {drawing.height_, drawing.width_, drawing.layers_.size()});
    if (is_joined) lines_after_blanks.push_back(last_line);
    if (indent != first_indent && uneven_line == 0) uneven_line = last_line;
    marks_gaps |= row.find('.') != std::string_view::npos;
  }
  if (drawing.height_ == 0) return std::nullopt;
  if (drawing.layers_.back() == 0) throw InputError(reader.name(), last_line, kEmptyLayer);
  const std::size_t rows = std::reduce(drawing.layers_.begin(), drawing.layers_.end());
  const std::size_t blanks = lines_after_blanks.size();
  const bool is_double_spaced = blanks > 1 && blanks == rows - drawing.layers_.size();
  if (blanks > 0 && !is_double_spaced) {
    throw InputError(reader.name(), lines_after_blanks.front(),
                     "a blank line comes before this row; draw a row of . for a gap or a line of - "
                     "for another layer, or remove it");
  }
  // Leading spaces are stray if the rows line up without them and mark their own gaps. Otherwise
  // they may have been meant as gaps.
  const bool is_ragged = drawing.is_cell_.size() != rows * drawing.width_;
  if (uneven_line != 0 && (is_ragged || !marks_gaps)) {
    throw InputError(reader.name(), uneven_line,
                     "this row is not indented like the first; draw . for each gap, or remove the "
                     "spaces");
  }
  return drawing;
}

Drawing Drawing::in_one_line(std::string_view text, Lattice lattice) {
  Drawing drawing(lattice);
  const auto layers = io::split(text, '|');
  for (std::size_t layer = 0; layer < layers.size(); ++layer) {
    if (const auto problem = layer > 0 ? drawing.start_layer() : std::nullopt) {
      throw InputError(*problem);
    }
    for (const std::string_view row : io::split(layers[layer], '/')) {
      const std::string place =
          fmt::format("{}row {}", layers.size() > 1 ? fmt::format("layer {}, ", layer + 1) : "",
                      drawing.layers_.back() + 1);
      if (row.empty()) throw InputError(place + " is empty");
      if (const auto problem = drawing.add_row(row, 1)) throw InputError(place + ", " + *problem);
    }
  }
  check_drawn_sides("a drawing", {drawing.height_, drawing.width_, layers.size()});
  return drawing;
}

Board Drawing::read_board(io::Input input, Lattice lattice, const Execution& execution) {
  io::TextReader reader(std::move(input), execution);
  const auto drawing = read(reader, lattice, BlankLine::kIsDoubtful);
  if (!drawing) throw InputError(reader.name(), 1, "no region is drawn; use # for a cell");
  return Board::from_mask(drawing->mask(), lattice);
}

std::optional<std::string> Drawing::check_marks(std::string_view row, std::size_t first_column) {
  const std::size_t stray = row.find_first_not_of(lattice_ == Lattice::kTriangle ? "^vV." : "#.");
  if (stray != std::string_view::npos) {
    return describe_stray_mark(row.substr(stray), first_column + stray, lattice_);
  }
  for (std::size_t at = 0; at < row.size() && lattice_ == Lattice::kTriangle; ++at) {
    if (row[at] == '.') continue;
    const bool starts_down = (row[at] != '^') == ((layers_.back() + at) % 2 == 0);
    if (!starts_down_) starts_down_ = starts_down;
    if (starts_down_ == starts_down) continue;
    return fmt::format(
        "column {} has {} where the triangles before it put {}; ^ and v take turns, along a row "
        "and down a column",
        first_column + at, row[at], row[at] == '^' ? 'v' : '^');
  }
  return std::nullopt;
}

std::optional<std::string> Drawing::add_row(std::string_view row, std::size_t first_column) {
  if (auto problem = check_marks(row, first_column)) return problem;
  for (const char mark : row) {
    is_cell_.push_back(mark != '.');
    ends_row_.push_back(false);
  }
  ends_row_.back() = true;
  width_ = std::max(width_, row.size());
  height_ = std::max<std::size_t>(height_, ++layers_.back());
  return std::nullopt;
}

std::optional<std::string> Drawing::start_layer() {
  if (lattice_ != Lattice::kSquare) {
    return fmt::format("the {} lattice has no layers", name_of(lattice_));
  }
  if (layers_.back() == 0) return std::string(kEmptyLayer);
  layers_.push_back(0);
  return std::nullopt;
}

Mask Drawing::mask() const {
  Mask mask{height_, width_, std::vector<std::uint8_t>(height_ * width_ * layers_.size()),
            layers_.size(), starts_down_.value_or(false)};
  std::size_t mark = 0;
  for (std::size_t layer = 0; layer < layers_.size(); ++layer) {
    for (std::size_t row = 0; row < layers_[layer]; ++row) {
      std::size_t at = (layer * height_ + row) * width_;
      do {
        mask.cells[at++] = is_cell_[mark] ? 1 : 0;
      } while (!ends_row_[mark++]);
    }
  }
  return mask;
}

std::vector<std::string> drawn_rows(const Mask& mask, Lattice lattice) {
  std::vector<std::string> rows(mask.height);
  for (std::size_t at = 0; at < mask.cells.size(); ++at) {
    const std::size_t row = at / mask.width % mask.height;
    const std::size_t column = at % mask.width;
    const char triangle = ((row + column) % 2 == 0) == mask.starts_down ? 'v' : '^';
    if (column == 0 && !rows[row].empty()) rows[row] += '|';
    rows[row] += mask.cells[at] == 0 ? '.' : lattice == Lattice::kTriangle ? triangle : '#';
  }
  return rows;
}

}  // namespace accrue::tile
