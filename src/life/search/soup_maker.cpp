#include "life/search/soup_maker.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <string_view>

#include "io/text.hpp"
#include "life/rule/rule_spec.hpp"
#include "runtime/wording.hpp"

namespace accrue::life {
namespace {

constexpr std::int64_t kLongestSoupSide = 4096;

/// A symmetry as the images of the random part, each spelt by where it sends the two coordinates:
/// "x" and "y" as they are, and a capital for one that is reflected.
struct SoupSymmetry {
  std::string_view name;
  /// Whether x, and y, are reflected between two cells and not in one.
  bool even_x;
  bool even_y;
  std::string_view upper;
  /// The images of the half below the diagonal, if they differ.
  std::string_view lower = upper;
  /// The symmetry that all this has, if the images do not show it.
  std::string_view group = upper;
};

constexpr SoupSymmetry kSoupSymmetries[] = {
    {"C1", false, false, "xy"},
    {"C2_1", false, false, "xy XY"},
    {"C2_2", true, false, "yx YX", "yx YX", "XY"},
    {"C2_4", true, true, "xy XY"},
    {"C4_1", false, false, "xy Yx XY yX"},
    {"C4_4", true, true, "xy Yx XY yX"},
    {"D2_+1", false, false, "xy xY"},
    {"D2_+2", false, true, "xy xY"},
    {"D2_x", false, false, "xy yx", ""},
    {"D4_+1", false, false, "xy xY Xy XY"},
    {"D4_+2", true, false, "xy xY Xy XY"},
    {"D4_+4", true, true, "xy xY Xy XY"},
    {"D4_x1", false, false, "xy yx XY YX", "xY yX Xy Yx"},
    {"D4_x4", true, true, "xy yx XY YX", "xY yX Xy Yx"},
    {"D8_1", false, false, "xy yx xY yX Xy Yx XY YX", ""},
    {"D8_4", true, true, "xy yx xY yX Xy Yx XY YX", ""},
};

const SoupSymmetry& symmetry_named(std::string_view name) {
  for (const SoupSymmetry& symmetry : kSoupSymmetries) {
    if (io::equal_ignoring_case(io::trim(name), symmetry.name)) return symmetry;
  }
  throw InputError(fmt::format("there is no symmetry {}; choose from {}", runtime::quoted(name),
                               fmt::join(soup_symmetries(), ", ")));
}

std::vector<Orientation> images_of(const SoupSymmetry& symmetry, std::string_view words) {
  std::vector<Orientation> images;
  while (!words.empty()) {
    const std::string_view word = io::take_word(words);
    Orientation& image = images.emplace_back(Orientation{.matrix = {}});
    for (int axis = 0; axis < 2; ++axis) {
      image.matrix[2 * axis + io::to_lower(word[axis]) - 'x'] = word[axis] < 'a' ? -1 : 1;
    }
    image.shift = {word[0] < 'a' && symmetry.even_x ? -1 : 0,
                   word[1] < 'a' && symmetry.even_y ? -1 : 0};
  }
  return images;
}

}  // namespace

std::vector<std::string> soup_symmetries() {
  std::vector<std::string> names;
  for (const SoupSymmetry& symmetry : kSoupSymmetries) names.emplace_back(symmetry.name);
  return names;
}

SoupMaker::SoupMaker(const Rule& rule, const SoupRecipe& recipe)
    : recipe_(recipe),
      is_usual_(recipe.width == 16 && recipe.height == 16 && recipe.density == 0.5) {
  const SoupSymmetry& symmetry = symmetry_named(recipe.symmetry);
  recipe_.symmetry = symmetry.name;
  upper_images_ = images_of(symmetry, symmetry.upper);
  lower_images_ = images_of(symmetry, symmetry.lower);
  if (std::min(recipe.width, recipe.height) < 1 ||
      std::max(recipe.width, recipe.height) > kLongestSoupSide) {
    throw InputError("a side of a search's soups must be from 1 to 4,096");
  }
  static_cast<void>(soup({}, recipe.density, 0));  // It checks the density.

  const RuleSpec& spec = spec_of(rule);
  for (const Orientation& turn : images_of(symmetry, symmetry.group)) {
    if (!is_symmetry_of(spec.neighbourhood, turn)) {
      throw InputError(fmt::format("the neighbourhood of {} lacks the symmetry {}",
                                   runtime::quoted(rule.text()), symmetry.name));
    }
    if (turn.matrix[0] == 0 && recipe.width != recipe.height) {
      throw InputError(fmt::format("the symmetry {} needs a square soup", symmetry.name));
    }
  }
  // Images that swap the axes are taken of a part with its sides swapped.
  if (upper_images_[0].matrix[0] == 0) std::swap(recipe_.width, recipe_.height);
  Box whole;
  for (const Orientation& image : upper_images_) {
    for (const Offset at : {image({}), image({recipe_.width - 1, recipe_.height - 1})}) {
      whole = hull(whole, {at.dx, at.dy, 1, 1});
    }
  }
  require_on_grid(spec, whole);
}

std::string SoupMaker::name() const {
  if (is_usual_) return recipe_.symmetry;
  const bool is_swapped = upper_images_[0].matrix[0] == 0;
  return fmt::format("{}_{}x{}_{}", recipe_.symmetry, is_swapped ? recipe_.height : recipe_.width,
                     is_swapped ? recipe_.width : recipe_.height, recipe_.density);
}

void SoupMaker::make_random_part(const Digest& digest, Runs& cells) const {
  if (!is_usual_) {
    std::uint64_t seed = 0;
    for (int i = 0; i < 8; ++i) seed |= std::uint64_t{digest[i]} << 8 * i;
    cells = runs_of(soup({0, 0, recipe_.width, recipe_.height}, recipe_.density, seed));
    return;
  }
  cells.clear();
  for (std::size_t y = 0; y < 16; ++y) {
    std::uint32_t row = std::uint32_t{digest[2 * y]} << 24 | std::uint32_t{digest[2 * y + 1]} << 16;
    for (int x = 0; row != 0;) {
      const int dead = std::countl_zero(row);
      const int alive = std::countl_one(row << dead);
      cells.push_back({x + dead, static_cast<std::int64_t>(y), alive});
      x += dead + alive;
      row <<= dead + alive;
    }
  }
}

void SoupMaker::make(const Digest& digest, Runs& cells) const {
  make_random_part(digest, cells);
  if (upper_images_.size() == 1) return;
  Runs whole;
  for (const Run& run : cells) {
    const auto add_images = [&](Offset cell, const std::vector<Orientation>& images) {
      for (const Orientation& image : images) whole.push_back({image(cell).dx, image(cell).dy});
    };
    for (Offset cell{run.x, run.y}; cell.dx < run.x + run.length; ++cell.dx) {
      if (cell.dx >= cell.dy) add_images(cell, upper_images_);
      if (cell.dx <= cell.dy) add_images(cell, lower_images_);
    }
  }
  std::ranges::sort(whole, kReadingOrder);
  cells.assign(whole.begin(), std::unique(whole.begin(), whole.end()));
  tidy(cells);
}

Pattern search_soup(const Rule& rule, const SoupRecipe& recipe, const Digest& digest) {
  Runs cells;
  SoupMaker(rule, recipe).make(digest, cells);
  return pattern_of(cells);
}

}  // namespace accrue::life
