#include "accrue/tile/board.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "accrue/error.hpp"
#include "io/files/open_input.hpp"
#include "io/input.hpp"
#include "tile/shapes/drawing.hpp"

namespace accrue::tile {
namespace {

struct Region {
  std::uint64_t height = 0;
  std::uint64_t width = 0;
  std::vector<bool> cells;
};

Region read_region(io::Input input, const Execution& execution) {
  io::TextReader reader(std::move(input), execution);
  const auto drawing = read_drawing(reader, BlankLine::kIgnored);
  if (!drawing) throw InputError(reader.name(), 1, "no region is drawn; use # for a cell");
  Region region{drawing->rows.size(), 0, {}};
  for (const std::string& row : drawing->rows) region.width = std::max(region.width, row.size());
  for (const std::string& row : drawing->rows) {
    for (const char mark : row) region.cells.push_back(mark == '#');
    region.cells.resize(region.cells.size() + region.width - row.size());
  }
  return region;
}

}  // namespace

Board::Board(std::uint64_t height, std::uint64_t width, std::vector<bool> drawn)
    : height_(height), width_(width), drawn_(std::move(drawn)) {
  if (std::find(drawn_.begin(), drawn_.end(), false) == drawn_.end()) drawn_.clear();
}

Board Board::rectangle(std::uint64_t height, std::uint64_t width) { return {height, width, {}}; }

Board Board::parse(std::string_view drawing, std::string_view name, const Execution& execution) {
  Region region = read_region(io::Input::from_memory(drawing, std::string(name)), execution);
  return {region.height, region.width, std::move(region.cells)};
}

Board Board::read(const std::filesystem::path& path, const Execution& execution) {
  Region region = read_region(io::open_input(path), execution);
  return {region.height, region.width, std::move(region.cells)};
}

}  // namespace accrue::tile
