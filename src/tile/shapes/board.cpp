#include "accrue/tile/board.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "tile/shapes/drawing.hpp"
#include "tile/shapes/masks.hpp"

namespace accrue::tile {

Board::Board(std::uint64_t height, std::uint64_t width, std::vector<bool> drawn)
    : height_(height), width_(width), drawn_(std::move(drawn)) {
  if (std::find(drawn_.begin(), drawn_.end(), false) == drawn_.end()) drawn_ = std::vector<bool>();
}

Board Board::rectangle(std::uint64_t height, std::uint64_t width) { return {height, width, {}}; }

Board Board::from_mask(const Mask& mask) {
  check_mask(mask);
  return {mask.height, mask.width, {mask.cells.begin(), mask.cells.end()}};
}

Board Board::parse(std::string_view drawing, std::string_view name, const Execution& execution) {
  return Drawing::read_board(io::Input::from_memory(drawing, std::string(name)), execution);
}

Mask Board::mask() const {
  check_drawn_sides("a mask", height_, width_);
  Mask mask{static_cast<std::size_t>(height_),
            static_cast<std::size_t>(width_),
            {drawn_.begin(), drawn_.end()}};
  mask.cells.resize(mask.height * mask.width, 1);
  return mask;
}

}  // namespace accrue::tile
