#include "life/search/soup_maker.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <string_view>
#include <utility>

#include "io/text.hpp"
#include "life/rule/rule_spec.hpp"
#include "runtime/wording.hpp"

namespace accrue::life {
namespace {

constexpr std::int64_t kLongestSoupSide = 4096;
constexpr std::int64_t kDigestBits = 256;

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
  /// Of the random part, which has 256 cells.
  std::int64_t width = 16;
};

constexpr SoupSymmetry kSoupSymmetries[] = {
    {"C1", false, false, "xy"},
    {"C2_1", false, false, "xy XY"},
    {"C2_2", true, false, "xy XY"},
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
    {"8x32", false, false, "xy", "xy", 32},
    {"4x64", false, false, "xy", "xy", 64},
    {"2x128", false, false, "xy", "xy", 128},
    {"1x256", false, false, "xy", "xy", 256},
};

constexpr Orientation kMirror{{-1, 0, 0, 1}};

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

/// Catagolue draws a digest from its high bits, and apgsearch from its low ones. That matters only
/// in a rule without the mirror, and apgsearch's soup serves if it still has its symmetry there.
bool needs_mirror(const RuleSpec& rule, const std::vector<Orientation>& images) {
  return !is_symmetry_of(rule, kMirror) && std::ranges::all_of(images, [&](Orientation image) {
    image.matrix[1] *= -1;
    image.matrix[2] *= -1;
    return is_symmetry_of(rule, image);
  });
}

/// The bits of a digest as rows of `width` cells, the high bit of each byte first.
void list_bits(const Sha256& digest, std::int64_t width, Runs& cells) {
  cells.clear();
  Offset at;
  for (std::size_t byte = 0; byte < digest.size(); byte += 2) {
    auto bits = std::uint32_t{digest[byte]} << 24 | std::uint32_t{digest[byte + 1]} << 16;
    for (std::int64_t x = at.dx; bits != 0;) {
      const int dead = std::countl_zero(bits);
      const int alive = std::countl_one(bits << dead);
      cells.push_back({x + dead, at.dy, alive});
      x += dead + alive;
      bits <<= dead + alive;
    }
    at = at.dx + 16 < width ? Offset{at.dx + 16, at.dy} : Offset{0, at.dy + 1};
  }
  if (width > 16) tidy(cells);
}

}  // namespace

std::vector<std::string> soup_symmetries() {
  std::vector<std::string> names;
  for (const SoupSymmetry& symmetry : kSoupSymmetries) names.emplace_back(symmetry.name);
  return names;
}

SoupMaker::SoupMaker(const Search& plan, Sha256Function hash)
    : recipe_(plan.recipe),
      root_(plan.root.substr(plan.root.starts_with('@') ? 1 : 0)),
      hash_(std::move(hash)) {
  const Rule& rule = plan.rule;
  const SoupRecipe& recipe = plan.recipe;
  std::string_view name = io::trim(recipe.symmetry);
  has_first_layout_ = io::to_lower(name).ends_with(kFirstLayout);
  if (has_first_layout_) name.remove_suffix(kFirstLayout.size());
  const SoupSymmetry& symmetry = symmetry_named(name);
  recipe_.symmetry = symmetry.name;
  is_transposed_ = symmetry.name == "C2_2";
  upper_images_ = images_of(symmetry, symmetry.upper);
  lower_images_ = images_of(symmetry, symmetry.lower);
  if (std::min(recipe.width, recipe.height) < 1 ||
      std::max(recipe.width, recipe.height) > kLongestSoupSide) {
    throw InputError("a side of a search's soups must be from 1 to 4,096");
  }
  static_cast<void>(soup({}, recipe.density, 0));  // It checks the density.
  if (recipe.width == 16 && recipe.height == 16) {
    recipe_.width = symmetry.width;
    recipe_.height = kDigestBits / symmetry.width;
    is_usual_ = recipe.density == 0.5;
  } else if (symmetry.width != 16) {
    throw InputError(fmt::format("the soups of {} have their own size", symmetry.name));
  }

  const RuleSpec& spec = spec_of(rule);
  is_mirrored_ = is_usual_ && !has_first_layout_ && needs_mirror(spec, upper_images_);
  for (const Orientation& image : upper_images_) {
    if (!is_mirrored_ && !is_symmetry_of(spec, image)) {
      throw InputError(fmt::format("{}{} lacks the symmetry {}",
                                   spec.notation.is_totalistic ? "the neighbourhood of " : "",
                                   runtime::quoted(rule.text()), symmetry.name));
    }
    if (image.matrix[0] == 0 && recipe.width != recipe.height) {
      throw InputError(fmt::format("the symmetry {} needs a square soup", symmetry.name));
    }
    for (const Offset at : {image({}), image({recipe_.width - 1, recipe_.height - 1})}) {
      whole_ = hull(whole_, {at.dx, at.dy, 1, 1});
    }
  }
  if (!contains(spec.grid, whole_)) {
    throw InputError(fmt::format("a soup of {} x {} cells lies partly outside the {} x {} grid",
                                 whole_.width, whole_.height, spec.grid.width, spec.grid.height));
  }
}

Sha256 SoupMaker::digest_of(std::uint64_t number) const {
  return hash_(root_ + fmt::format_int(number).c_str());
}

std::string SoupMaker::name() const {
  std::string name = recipe_.symmetry + std::string(has_first_layout_ ? kFirstLayout : "");
  if (is_usual_) return name;
  return fmt::format("{}_{}x{}_{}", name, recipe_.width, recipe_.height, recipe_.density);
}

template <class Add>
void SoupMaker::for_each_image(const Run& run, bool transposes, const Add& add) const {
  for (std::int64_t x = run.x; x < run.x + run.length; ++x) {
    const Offset cell = transposes ? Offset{run.y, x} : Offset{x, run.y};
    const auto add_images = [&](const std::vector<Orientation>& images) {
      for (const Orientation& image : images) add(image(cell));
    };
    if (cell.dx >= cell.dy) add_images(upper_images_);
    if (cell.dx <= cell.dy) add_images(lower_images_);
  }
}

void SoupMaker::make_usual(const Sha256& digest, Runs& cells) const {
  list_bits(digest, recipe_.width, cells);
  if (upper_images_.size() == 1 && !is_mirrored_) return;
  // apgsearch transposes the soups of C2_2, except for roots that start "l_".
  const bool transposes = is_transposed_ && (has_first_layout_ || !root_.starts_with("l_"));
  Runs whole;
  for (const Run& run : cells) {
    for_each_image(run, transposes, [&](Offset at) {
      whole.push_back({is_mirrored_ ? whole_.x + whole_.right() - 1 - at.dx : at.dx, at.dy});
    });
  }
  std::ranges::sort(whole, kReadingOrder);
  cells.assign(whole.begin(), std::unique(whole.begin(), whole.end()));
  tidy(cells);
}

Pattern SoupMaker::pattern(std::uint64_t number) const {
  const Sha256 digest = digest_of(number);
  if (is_usual_) {
    Runs cells;
    make_usual(digest, cells);
    return pattern_of(cells);
  }
  std::uint64_t seed = 0;
  for (int i = 0; i < 8; ++i) seed |= std::uint64_t{digest[i]} << 8 * i;
  Box area{0, 0, recipe_.width, recipe_.height};
  if (is_transposed_) std::swap(area.width, area.height);
  Pattern part = soup(area, recipe_.density, seed);
  if (upper_images_.size() == 1) return part;
  Pattern whole;
  part.for_each_run([&](const Run& run) {
    for_each_image(run, is_transposed_, [&](Offset at) { whole.set({at.dx, at.dy}); });
  });
  return whole;
}

void SoupMaker::make(std::uint64_t number, Runs& cells, RunMemory& memory) const {
  is_usual_ ? make_usual(digest_of(number), cells) : memory.list(pattern(number), cells);
}

Pattern search_soup(const Search& plan, std::uint64_t number, const Sha256Function& hash) {
  return SoupMaker(plan, hash).pattern(number);
}

}  // namespace accrue::life
