#include "tile/shapes/catalogue.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "accrue/tile/tile_set.hpp"
#include "io/text.hpp"
#include "tile/shapes/drawing.hpp"
#include "tile/shapes/masks.hpp"

namespace accrue::tile {
namespace {

struct Family {
  std::string_view name;
  int size;
};

constexpr std::array<Family, 9> kFamilies{{{"monomino", 1},
                                           {"domino", 2},
                                           {"tromino", 3},
                                           {"triomino", 3},
                                           {"tetromino", 4},
                                           {"pentomino", 5},
                                           {"hexomino", 6},
                                           {"heptomino", 7},
                                           {"octomino", 8}}};

struct NamedPiece {
  std::string_view name;
  std::string_view drawing;
};

constexpr std::array<NamedPiece, 24> kNamedPieces{{
    {"I1", "#"},           {"I2", "##"},          {"I3", "###"},         {"L3", "#./##"},
    {"V3", "#./##"},       {"I4", "####"},        {"O4", "##/##"},       {"T4", "###/.#."},
    {"S4", ".##/##."},     {"Z4", "##./.##"},     {"L4", "#./#./##"},    {"J4", ".#/.#/##"},
    {"F5", ".##/##./.#."}, {"I5", "#####"},       {"L5", "#./#./#./##"}, {"N5", "##../.###"},
    {"P5", "##/##/#."},    {"T5", "###/.#./.#."}, {"U5", "#.#/###"},     {"V5", "#../#../###"},
    {"W5", "#../##./.##"}, {"X5", ".#./###/.#."}, {"Y5", "..#./####"},   {"Z5", "##./.#./.##"},
}};

Shape drawn(const NamedPiece& piece) {
  return shape_of(Drawing::in_one_line(piece.drawing).mask());
}

}  // namespace

std::optional<int> family_size(std::string_view name) {
  for (const Family& family : kFamilies) {
    for (const char* plural : {"", "s", "es"}) {
      if (io::equal_ignoring_case(name, std::string(family.name) + plural)) return family.size;
    }
  }
  return std::nullopt;
}

std::optional<Shape> named_shape(std::string_view name) {
  for (const NamedPiece& piece : kNamedPieces) {
    if (io::equal_ignoring_case(name, piece.name)) return drawn(piece);
  }
  if (name.empty() || io::to_lower(name.front()) != 'i') return std::nullopt;
  const auto length = io::parse_number<std::uint64_t>(name.substr(1));
  if (length.value_or(0) == 0) return std::nullopt;
  check_tile_sides(1, *length);
  return Shape::rectangle(1, static_cast<int>(*length));
}

std::optional<std::string> name_of(const Shape& shape, Freedom freedom) {
  const std::vector<Shape> images = orientations(shape, freedom);
  for (const NamedPiece& piece : kNamedPieces) {
    if (std::cmp_not_equal(piece.name.back() - '0', shape.cells().size())) continue;
    if (std::ranges::count(images, drawn(piece)) > 0) return std::string(piece.name);
  }
  return std::nullopt;
}

}  // namespace accrue::tile
