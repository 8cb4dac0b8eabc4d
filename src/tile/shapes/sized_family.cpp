#include "tile/shapes/sized_family.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "accrue/error.hpp"
#include "io/text.hpp"
#include "runtime/wording.hpp"

namespace accrue::tile {
namespace {

/// In the order of SizedFamily.
constexpr std::array<std::string_view, 5> kSizedNames{"squares", "rectangles", "bars", "cubes",
                                                      "bricks"};

Sides descending(Sides sides) {
  std::ranges::sort(sides, std::greater());
  return sides;
}

bool has_proportions(SizedFamily family, const Sides& sides) {
  const auto [longest, middle, shortest] = descending(sides);
  switch (family) {
    case SizedFamily::kSquares: return longest == middle && shortest == 1;
    case SizedFamily::kRectangles: return shortest == 1;
    case SizedFamily::kBars: return middle == 1;
    case SizedFamily::kCubes: return longest == shortest;
    case SizedFamily::kBricks: break;
  }
  return true;
}

}  // namespace

std::optional<SizedFamily> sized_family(std::string_view name) {
  for (std::size_t at = 0; at < kSizedNames.size(); ++at) {
    if (io::equal_ignoring_case(name, kSizedNames[at])) return static_cast<SizedFamily>(at);
  }
  return std::nullopt;
}

std::string_view name_of(SizedFamily family) {
  return kSizedNames.at(static_cast<std::size_t>(family));
}

void check_dimensions(SizedFamily family, bool is_board_solid) {
  if (family == SizedFamily::kBars || is_solid(family) == is_board_solid) return;
  const SizedFamily flat = spans_board(family) ? SizedFamily::kRectangles : SizedFamily::kSquares;
  const SizedFamily solid = spans_board(family) ? SizedFamily::kBricks : SizedFamily::kCubes;
  throw InputError(fmt::format("{} are for a flat board, and {} for a board with layers; use {}",
                               name_of(flat), name_of(solid),
                               name_of(is_board_solid ? solid : flat)));
}

bool is_member(SizedFamily family, const Shape& shape) {
  const Sides sides = sides_of(shape.sides());
  return volume_of(sides) == shape.cells().size() && has_proportions(family, sides);
}

NamedShapes members_of(SizedFamily family, Sides room, Freedom freedom) {
  if (volume_of(room) == 0) return {};
  if (family == SizedFamily::kSquares)
    room = {std::min(room[0], room[1]), std::min(room[0], room[1]), 1};
  if (family == SizedFamily::kCubes) room.fill(std::ranges::min(room));
  if (family == SizedFamily::kRectangles) room[2] = 1;
  if (std::ranges::max(room) > kMaxTileSide) {
    throw LimitError(fmt::format("{} would include a tile of side {}, and the limit is {}",
                                 name_of(family), std::ranges::max(room), kMaxTileSide));
  }
  NamedShapes members;
  std::set<Sides> seen;
  std::uint64_t cells = 0;
  for (std::uint64_t at = 0; at < volume_of(room); ++at) {
    const Sides sides{at / room[1] % room[0] + 1, at % room[1] + 1, at / room[1] / room[0] + 1};
    if (!has_proportions(family, sides)) continue;
    if (freedom != Freedom::kFixed && !seen.insert(descending(sides)).second) continue;
    cells += volume_of(sides);
    if (cells > kMostCellsInSet) {
      throw LimitError(fmt::format("{} would have over {} cells in all", name_of(family),
                                   runtime::with_commas(kMostCellsInSet)));
    }
    const bool has_layers = is_solid(family) || sides[2] > 1;
    members.emplace_back(
        fmt::format("{}x{}{}", sides[0], sides[1], has_layers ? fmt::format("x{}", sides[2]) : ""),
        Shape::box(
            {static_cast<int>(sides[0]), static_cast<int>(sides[1]), static_cast<int>(sides[2])}));
  }
  return members;
}

}  // namespace accrue::tile
