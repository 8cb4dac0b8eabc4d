#include "accrue/tile/board.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "io/text.hpp"
#include "tile/shapes/drawing.hpp"
#include "tile/shapes/masks.hpp"
#include "tile/shapes/wrap.hpp"

namespace accrue::tile {
namespace {

void check_triangles_meet(std::uint64_t height, std::uint64_t width, Wrap wrap) {
  const char* wanted = nullptr;
  if (is_glued(wrap, 0) && height % 2 != 0) {
    wanted = "an even height";
  } else if (is_twisted(wrap)) {
    if (height % 2 != width % 2) wanted = "a height and a width that are both even or both odd";
  } else if (is_glued(wrap, 1) && width % 2 != 0) {
    wanted = "an even width";
  }
  if (wanted == nullptr) return;
  throw InputError(fmt::format(
      "triangles would not meet across the join of a board of {} x {}; this wrap needs {}", height,
      width, wanted));
}

}  // namespace

Board Board::rectangle(std::uint64_t height, std::uint64_t width, Lattice lattice) {
  Board board;
  board.sides_ = {height, width, 1};
  board.lattice_ = lattice;
  return board;
}

Board Board::box(std::uint64_t height, std::uint64_t width, std::uint64_t layers) {
  Board board;
  board.sides_ = {height, width, layers};
  board.is_solid_ = true;
  return board;
}

Board Board::from_mask(const Mask& mask, Lattice lattice) {
  check_mask(mask, lattice);
  Board board = mask.layers == 1 ? rectangle(mask.height, mask.width, lattice)
                                 : box(mask.height, mask.width, mask.layers);
  board.starts_down_ = mask.starts_down && lattice == Lattice::kTriangle;
  if (std::ranges::count(mask.cells, 0) > 0) {
    board.drawn_.assign(mask.cells.begin(), mask.cells.end());
  }
  return board;
}

Board Board::parse(std::string_view drawing, const DrawingOptions& options,
                   const Execution& execution) {
  const auto [lattice, name] = options;
  const std::string_view line = io::trim(drawing);
  if (line.find_first_of("/|") != std::string_view::npos &&
      line.find('\n') == std::string_view::npos) {
    return from_mask(Drawing::in_one_line(line, lattice).mask(), lattice);
  }
  return Drawing::read_board(io::Input::from_memory(drawing, std::string(name)), lattice,
                             execution);
}

Board Board::wrapped(Wrap wrap) const {
  if (lattice_ == Lattice::kHexagon && is_twisted(wrap)) {
    throw InputError(
        "rows of hexagons lean one way, so an edge cannot be glued to the other upside down");
  }
  if (lattice_ == Lattice::kTriangle && volume_of(sides_) > 0) {
    check_triangles_meet(height(), width(), wrap);
  }
  Board board = *this;
  board.wrap_ = wrap;
  return board;
}

Mask Board::mask() const {
  check_drawn_sides("a mask", sides_);
  Mask mask{static_cast<std::size_t>(height()),
            static_cast<std::size_t>(width()),
            {drawn_.begin(), drawn_.end()},
            static_cast<std::size_t>(layers()),
            starts_down_};
  mask.cells.resize(mask.height * mask.width * mask.layers, 1);
  return mask;
}

}  // namespace accrue::tile
