#include "tile/shapes/catalogue.hpp"

#include <fmt/format.h>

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

/// A family's name is a number and the name of its cell, both from Greek.
struct Sized {
  std::string_view prefix;
  int size;
};
constexpr std::array<Sized, 8> kSizes{{{"mono", 1},
                                       {"di", 2},
                                       {"tri", 3},
                                       {"tetra", 4},
                                       {"penta", 5},
                                       {"hexa", 6},
                                       {"hepta", 7},
                                       {"octa", 8}}};

struct Form {
  std::string_view ending;
  Grid grid;
  int largest;
};
constexpr std::array<Form, 4> kForms{{{"omino", {}, 8},
                                      {"iamond", {Lattice::kTriangle}, 8},
                                      {"hex", {Lattice::kHexagon}, 8},
                                      {"cube", {Lattice::kSquare, true}, 7}}};

constexpr std::array<std::pair<std::string_view, Family>, 3> kOtherNames{
    {{"triomino", {{}, 3}},
     {"lozenge", {{Lattice::kTriangle}, 2}},
     {"rhombus", {{Lattice::kTriangle}, 2}}}};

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

constexpr std::array<NamedPiece, 7> kSomaPieces{{{"V", "##/#."},
                                                 {"L", "###/#.."},
                                                 {"T", "###/.#."},
                                                 {"Z", "##./.##"},
                                                 {"A", "##/#.|.#"},
                                                 {"B", "##/#.|./#"},
                                                 {"P", "##/#.|#"}}};

Shape drawn(const NamedPiece& piece) {
  return shape_of(Drawing::in_one_line(piece.drawing, Lattice::kSquare).mask());
}

/// The customary name of a polyomino that `freedom` can move onto `shape`, if there is one.
std::optional<std::string> customary_name(const Shape& shape, Freedom freedom) {
  const std::vector<Shape> images = orientations(shape, freedom);
  for (const NamedPiece& piece : kNamedPieces) {
    if (std::cmp_not_equal(piece.name.back() - '0', shape.cells().size())) continue;
    if (std::ranges::count(images, drawn(piece)) > 0) return std::string(piece.name);
  }
  return std::nullopt;
}

}  // namespace

NamedShapes Family::members(Freedom freedom) const {
  const Form& form = *std::ranges::find_if(kForms, [&](const Form& each) {
    return each.grid.lattice == grid.lattice && each.grid.is_solid == grid.is_solid;
  });
  NamedShapes named;
  for (Shape& shape : polyforms(size, freedom, grid)) {
    const auto name = &form == &kForms.front() ? customary_name(shape, freedom) : std::nullopt;
    named.emplace_back(name.value_or(fmt::format("{}-{} {}", size, form.ending, named.size() + 1)),
                       std::move(shape));
  }
  return named;
}

std::optional<Family> named_family(std::string_view name) {
  const auto is_called = [lower = io::to_lower(name)](const std::string& singular) {
    return lower == singular || lower == singular + 's' || lower == singular + "es";
  };
  for (const auto& [other, family] : kOtherNames) {
    if (is_called(std::string(other))) return family;
  }
  for (const Form& form : kForms) {
    for (const auto& [prefix, size] : kSizes) {
      // The number drops its vowel before another.
      const std::size_t kept = prefix.size() - (form.ending.find_first_of("io") == 0 ? 1 : 0);
      if (size <= form.largest && is_called(std::string(prefix, 0, kept).append(form.ending))) {
        return Family{form.grid, size};
      }
    }
  }
  return std::nullopt;
}

NamedShapes soma_pieces() {
  NamedShapes named;
  for (const NamedPiece& piece : kSomaPieces) {
    named.emplace_back(fmt::format("Soma {}", piece.name), drawn(piece));
  }
  return named;
}

std::optional<Shape> named_shape(std::string_view name) {
  for (const NamedPiece& piece : kNamedPieces) {
    if (io::equal_ignoring_case(name, piece.name)) return drawn(piece);
  }
  if (name.empty() || io::to_lower(name.front()) != 'i') return std::nullopt;
  const auto length = io::parse_number<std::uint64_t>(name.substr(1));
  if (length.value_or(0) == 0) return std::nullopt;
  check_tile_sides({1, *length, 1});
  return Shape::box({1, static_cast<int>(*length), 1});
}

}  // namespace accrue::tile
