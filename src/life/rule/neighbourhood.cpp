#include "life/rule/neighbourhood.hpp"

#include <fmt/format.h>

#include "accrue/error.hpp"
#include "io/text.hpp"
#include "runtime/wording.hpp"

namespace accrue::life {
namespace {

constexpr std::string_view kShapeNames = "mnc2bd+x*#ha3lg";

/// The weight of the offset (x, y) in a named shape of range r.
std::int64_t named_weight(char name, std::int64_t x, std::int64_t y, std::int64_t r) {
  using std::abs;
  switch (name) {
    case 'n': return abs(x) + abs(y) <= r;
    case 'c': return x * x + y * y <= r * r + r;
    case '2': return x * x + y * y <= r * r;
    case 'b': return (x + y) % 2 != 0;
    case 'd': return (x + y) % 2 == 0;
    case '+': return x == 0 || y == 0;
    case 'x': return abs(x) == abs(y);
    case '*': return x == 0 || y == 0 || abs(x) == abs(y);
    case '#': return abs(x) == 1 || abs(y) == 1;
    case 'h': return abs(x - y) <= r;
    case 'a': return x == 0 || y == 0 || x == y;
    case '3': return (x == 0 && y < 0) || (y == 0 && x < 0) || (x == y && x > 0);
    case 'l': return abs(x) <= 2 * r - abs(y) + (y < 0 ? 1 : 0);
    case 'g': return (r + 1 - abs(x)) * (r + 1 - abs(y));
    default: return 1;
  }
}

}  // namespace

int hex_digit(char digit) {
  const std::size_t value = std::string_view("0123456789abcdef").find(digit);
  if (value == std::string_view::npos) {
    throw InputError(runtime::quoted({&digit, 1}) + " is not a hexadecimal digit");
  }
  return static_cast<int>(value);
}

Neighbourhood::Neighbourhood(std::string_view name, int range) : radius_{range, range} {
  if (name.starts_with('@') || name.starts_with('w')) {
    if (name.ends_with('h')) lattice_ = Lattice::kHexagonal;
    if (name.ends_with('l')) lattice_ = Lattice::kTriangular;
    std::string_view digits = name.substr(1);
    if (lattice_ != Lattice::kSquare) digits.remove_suffix(1);
    name.front() == '@' ? fill_custom(digits) : fill_weighted(digits);
  } else if (name.size() == 1 && kShapeNames.find(name) != std::string_view::npos) {
    fill_named(name.front(), range);
  } else {
    throw InputError("N takes one of M N C 2 B D + X * # H A 3 L G @ W as the neighbourhood, not " +
                     runtime::quoted(io::to_upper(name)));
  }
  for (const int weight : weights_) {
    most_ += std::max(weight, 0);
    least_ += std::min(weight, 0);
    is_mask_ &= weight == 0 || weight == 1;
  }
}

Neighbourhood Neighbourhood::upside_down() const {
  Neighbourhood turned = *this;
  for_each_offset(
      [&](Offset at) { turned.weights_[index(at)] = weights_[index({at.dx, -at.dy})]; });
  return turned;
}

Neighbourhood Neighbourhood::numbered() const {
  Neighbourhood shape = *this;
  shape.weights_[index({0, 0})] = 0;
  shape.filled_centre_ = 0;
  shape.is_mask_ = false;
  shape.most_ = 0;
  for (auto weight = shape.weights_.rbegin(); weight != shape.weights_.rend(); ++weight) {
    if (*weight != 0) shape.most_ += * weight = static_cast<std::int16_t>(shape.most_ + 1);
  }
  return shape;
}

void Neighbourhood::fill_named(char name, int range) {
  if (name == 'l' && range > 250) throw InputError("the triangular NL takes R up to 250");
  if (name == 'g' && range > 50) throw InputError("the Gaussian NG takes R up to 50");
  if (name == 'h' || name == 'a' || name == '3') lattice_ = Lattice::kHexagonal;
  if (name == 'l') lattice_ = Lattice::kTriangular;
  if (alternates()) radius_.dx *= 2;
  weights_.resize(index(radius_) + 1);
  for_each_offset([&](Offset at) {
    weights_[index(at)] = static_cast<std::int16_t>(named_weight(name, at.dx, at.dy, range));
  });
  filled_centre_ = name == 'g' ? 0 : weight({0, 0});
}

void Neighbourhood::fill_custom(std::string_view digits) {
  const std::size_t centre = index({0, 0});
  if (digits.size() != centre / 2) {
    throw InputError(fmt::format("N@ takes {} hexadecimal digits at this range, not {}", centre / 2,
                                 digits.size()));
  }
  for (const char digit : digits) {
    for (int bit = 3; bit >= 0; --bit) {
      if (weights_.size() == centre) weights_.push_back(0);
      weights_.push_back(static_cast<std::int16_t>(hex_digit(digit) >> bit & 1));
    }
  }
}

void Neighbourhood::fill_weighted(std::string_view digits) {
  const std::size_t cells = index(radius_) + 1;
  if (digits.size() != cells && digits.size() != 2 * cells) {
    throw InputError(fmt::format("NW takes {} or {} hexadecimal digits at this range, not {}",
                                 cells, 2 * cells, digits.size()));
  }
  const std::size_t width = digits.size() / cells;
  const int sign = width == 1 ? 0x8 : 0x80;
  for (; !digits.empty(); digits.remove_prefix(width)) {
    const int value =
        width == 1 ? hex_digit(digits[0]) : 16 * hex_digit(digits[0]) + hex_digit(digits[1]);
    weights_.push_back(static_cast<std::int16_t>(value >= sign ? sign - value : value));
  }
}

}  // namespace accrue::life
