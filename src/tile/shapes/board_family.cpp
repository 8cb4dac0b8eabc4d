#include "accrue/tile/board_family.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>

#include "accrue/error.hpp"
#include "io/text.hpp"
#include "runtime/wording.hpp"
#include "tile/shapes/lattice.hpp"
#include "tile/shapes/masks.hpp"

namespace accrue::tile {

/// An Aztec diamond, triangle or hexagon, on a lattice that has it. Only a hexagon uses all three
/// `sides`, and its first is the top. Throws LimitError past kMaxDrawnCells.
[[nodiscard]] Board named_board(BoardFamily::Outline outline, const Sides& sides, Lattice lattice);

namespace {

/// The cells of a box for which `holds(row, column)`.
Mask cells_where(int height, int width, const auto& holds) {
  Mask mask{static_cast<std::size_t>(height), static_cast<std::size_t>(width)};
  check_drawn_sides("a named shape", {mask.height, mask.width, 1});
  for (int row = 0; row < height; ++row) {
    for (int column = 0; column < width; ++column) mask.cells.push_back(holds(row, column) ? 1 : 0);
  }
  return mask;
}

/// Each is where three ranges of bands cross. A triangle is a hexagon's corner.
Mask of_triangles(int top, int right, int left, bool is_triangle) {
  // The top left corner is the tip of the triangle in column `left - 1`.
  const int start = left - 1;
  Mask mask = cells_where(is_triangle ? left : left + right,
                          std::max(2 * top + left + right - 1, 0), [&](int row, int column) {
                            const Cell band = bands(Lattice::kTriangle, {row, column - start});
                            return band.column >= 0 && band.column < top + right &&
                                   band.layer > -left && band.layer <= top;
                          });
  mask.starts_down = start % 2 != 0;
  return mask;
}

Mask of_hexagons(int top, int right, int left) {
  if (std::min({top, right, left}) == 0) return {};
  return cells_where(left + right - 1, top + right - 1, [&](int row, int column) {
    return column - row < top && row - column < left;
  });
}

}  // namespace

Board named_board(BoardFamily::Outline outline, const Sides& sides, Lattice lattice) {
  check_drawn_sides("a named shape", {std::ranges::max(sides), 1, 1});
  const auto side = static_cast<int>(sides[0]);
  const auto right = static_cast<int>(sides[1]);
  const auto left = static_cast<int>(sides[2]);
  const bool is_triangle = outline == BoardFamily::Outline::kTriangle;
  Mask mask;
  if (outline == BoardFamily::Outline::kAztec) {
    mask = cells_where(2 * side, 2 * side, [&](int row, int column) {
      return std::abs(2 * (row - side) + 1) + std::abs(2 * (column - side) + 1) <= 2 * side;
    });
  } else if (lattice == Lattice::kTriangle) {
    mask = of_triangles(is_triangle ? 0 : side, right, left, is_triangle);
  } else if (is_triangle) {
    mask = cells_where(side, side, [](int row, int column) { return column <= row; });
  } else {
    mask = of_hexagons(side, right, left);
  }
  return Board::from_mask(mask, lattice);
}

namespace {

using Outline = BoardFamily::Outline;
using Side = BoardFamily::Side;

/// In the order of Outline.
constexpr std::array<std::string_view, 4> kOutlineNames{"", "aztec:", "triangle:", "hexagon:"};

std::optional<Side> parse_side(std::string_view text) {
  const auto number = io::parse_number<std::uint64_t>;
  if (text.starts_with('(') && text.ends_with(')')) text = text.substr(1, text.size() - 2);
  const std::size_t n = text.find_first_of("nk");
  if (n == std::string_view::npos) {
    const auto length = number(text);
    return length ? std::optional(Side{0, *length}) : std::nullopt;
  }
  std::string_view factor = text.substr(0, n);
  if (factor.size() > 1 && factor.ends_with('*')) factor.remove_suffix(1);
  const auto times = factor.empty() ? 1 : number(factor);
  const std::string_view rest = text.substr(n + 1);
  const auto amount = rest.empty() ? 0 : number(rest.substr(1));
  if (times.value_or(0) == 0 || !amount) return std::nullopt;
  const bool is_of_k = text[n] == 'k';
  if (rest.starts_with('-')) return Side{*times, 0, *amount, is_of_k};
  return rest.empty() || rest.starts_with('+') ? std::optional(Side{*times, *amount, 0, is_of_k})
                                               : std::nullopt;
}

/// Lower case, without spaces, and with x for a sign of multiplication.
std::string in_plain_letters(std::string_view text) {
  constexpr std::string_view kTimes = "\xc3\x97";
  std::string plain = io::to_lower(io::with_plain_spaces(text));
  for (auto at = plain.find(kTimes); at != std::string::npos; at = plain.find(kTimes)) {
    plain.replace(at, kTimes.size(), 1, 'x');
  }
  std::string tight;
  for (std::string_view rest = plain; !io::trim(rest).empty();) {
    const std::string_view word = io::take_word(rest);
    // A space within a number is left, to be refused.
    if (!tight.empty() && io::is_digit(tight.back()) && io::is_digit(word.front())) tight += ' ';
    tight += word;
  }
  return tight;
}

bool has_right_sides(Outline outline, std::size_t sides) {
  if (outline == Outline::kBox) return sides == 2 || sides == 3;
  return sides == 1 || (outline == Outline::kHexagon && sides == 3);
}

void check_lattice(Outline outline, std::size_t sides, Lattice lattice) {
  const bool is_square = lattice == Lattice::kSquare;
  if (outline == Outline::kBox && sides == 3 && !is_square) {
    throw InputError(fmt::format("the {} lattice has no layers", name_of(lattice)));
  }
  if (outline == Outline::kAztec && !is_square) {
    throw InputError("an Aztec diamond is made of squares, so it needs the square lattice");
  }
  if (outline == Outline::kHexagon && is_square) {
    throw InputError("squares make no hexagon; it needs the triangle or the hexagon lattice");
  }
}

}  // namespace

std::uint64_t Side::at(std::uint64_t n) const {
  const __uint128_t total = __uint128_t{times} * n + plus;
  if (total < minus) throw InputError(fmt::format("board {} would have a negative side", n));
  if (total - minus > UINT64_MAX) {
    throw LimitError(fmt::format("board {} would be over 2^64 - 1 cells long", n));
  }
  return static_cast<std::uint64_t>(total - minus);
}

BoardFamily BoardFamily::parse(std::string_view text, Lattice lattice, Wrap wrap) {
  BoardFamily family;
  family.lattice_ = lattice;
  family.wrap_ = wrap;
  const std::string plain = in_plain_letters(text);
  std::string_view list = plain;
  for (std::size_t outline = 1; outline < kOutlineNames.size(); ++outline) {
    if (!plain.starts_with(kOutlineNames[outline])) continue;
    family.outline_ = static_cast<Outline>(outline);
    list.remove_prefix(kOutlineNames[outline].size());
  }
  const auto typed = io::split(list, family.outline_ == Outline::kBox ? 'x' : ',');
  for (const std::string_view word : typed) {
    if (const auto side = parse_side(word)) family.sides_.push_back(*side);
  }
  if (family.sides_.size() != typed.size() || !has_right_sides(family.outline_, typed.size())) {
    throw InputError(
        "a board is two or three sides (8x10, 2x3x4, 5x2n+1), aztec:N, triangle:N, hexagon:N or "
        "hexagon:A,B,C, not " +
        runtime::quoted(text));
  }
  check_lattice(family.outline_, typed.size(), lattice);
  return family;
}

BoardFamily::BoardFamily(std::uint64_t height, std::uint64_t step, Lattice lattice, Wrap wrap) {
  if (height == 0) throw InputError("a strip needs at least one row");
  if (step == 0) throw InputError("the step must be at least 1");
  *this = parse(fmt::format("{}x{}n", height, step), lattice, wrap);
}

bool BoardFamily::grows() const {
  return std::ranges::any_of(sides_, [](const Side& side) { return side.times > 0; });
}

bool BoardFamily::is_array() const { return std::ranges::any_of(sides_, &Side::is_of_k); }

std::uint64_t BoardFamily::first() const {
  std::uint64_t n = 0;
  for (const Side& side : sides_) {
    if (side.minus > 0) n = std::max(n, (side.minus - 1) / side.times + 1);
  }
  return n;
}

Board BoardFamily::at(std::uint64_t n, std::uint64_t k) const {
  Sides sides{};
  for (std::size_t axis = 0; axis < sides.size(); ++axis) {
    const Side& side = sides_[axis % sides_.size()];
    sides[axis] = side.at(side.is_of_k ? k : n);
  }
  if (outline_ == Outline::kBox && sides_.size() == 2) sides[2] = 1;
  const Board board = outline_ == Outline::kBox ? box_of(sides, {lattice_, sides_.size() == 3})
                                                : named_board(outline_, sides, lattice_);
  return board.wrapped(wrap_);
}

Board BoardFamily::only() const {
  if (!grows()) return at(0);
  throw InputError(to_string() + " is a family of boards; give a number for " +
                   (is_array() ? "each letter" : "n") + ", or ask for terms");
}

std::string BoardFamily::to_string(std::uint64_t step) const {
  std::string text(kOutlineNames[static_cast<std::size_t>(outline_)]);
  for (const Side& side : sides_) {
    if (&side != &sides_.front()) text += outline_ == Outline::kBox ? 'x' : ',';
    const std::uint64_t times = side.times * step;
    if (times > 1) text += std::to_string(times);
    if (times > 0) text += side.is_of_k ? 'k' : 'n';
    if (times == 0 || side.plus > 0) text += fmt::format("{}{}", times > 0 ? "+" : "", side.plus);
    if (side.minus > 0) text += fmt::format("-{}", side.minus);
  }
  return text;
}

}  // namespace accrue::tile
