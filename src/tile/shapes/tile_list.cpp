#include "tile/shapes/tile_list.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "accrue/error.hpp"
#include "io/text.hpp"
#include "runtime/wording.hpp"
#include "tile/shapes/catalogue.hpp"
#include "tile/shapes/drawing.hpp"
#include "tile/shapes/masks.hpp"
#include "tile/shapes/pieces.hpp"

namespace accrue::tile {
namespace {

/// What an item's suffixes say.
struct Use {
  Freedom freedom = Freedom::kFree;
  bool once = false;

  [[nodiscard]] Piece of(std::string name, const Shape& shape) const {
    return {std::move(name), orientations(shape, freedom), once ? 1 : 0};
  }
};

/// Runs `work`, and puts `place` before the message of any refusal.
void blame(const std::string& place, const auto& work) {
  try {
    work();
  } catch (const InputError& error) {
    throw InputError(place + ": " + error.what());
  } catch (const LimitError& error) {
    throw LimitError(place + ": " + error.what());
  }
}

/// Takes the known suffixes off the end of `item`.
Use take_suffixes(std::string_view& item) {
  Use use;
  for (auto colon = item.rfind(':'); colon != std::string_view::npos; colon = item.rfind(':')) {
    const std::string suffix = io::to_lower(io::trim(item.substr(colon + 1)));
    if (suffix == "once") {
      use.once = true;
    } else if (suffix == "fixed" || suffix == "one-sided") {
      if (use.freedom != Freedom::kFree) throw InputError("choose one of :fixed and :one-sided");
      use.freedom = suffix == "fixed" ? Freedom::kFixed : Freedom::kOneSided;
    } else if (item.starts_with('@')) {
      break;  // The colon is part of a file's name.
    } else {
      throw InputError("the suffixes are :one-sided, :fixed and :once, not " +
                       runtime::quoted(suffix));
    }
    item = io::trim(item.substr(0, colon));
  }
  return use;
}

std::optional<Shape> rectangle_shape(std::string_view text) {
  const std::string lower = io::to_lower(text);
  const auto sides = io::split(lower, 'x');
  if (sides.size() != 2) return std::nullopt;
  const auto height = io::parse_number<std::uint64_t>(io::trim(sides[0]));
  const auto width = io::parse_number<std::uint64_t>(io::trim(sides[1]));
  if (!height || !width) return std::nullopt;
  if (*height == 0 || *width == 0) throw InputError("a rectangle's sides must be at least 1");
  check_tile_sides(*height, *width);
  return Shape::rectangle(static_cast<int>(*height), static_cast<int>(*width));
}

Shape single_shape(std::string_view text) {
  if (auto shape = named_shape(text)) return std::move(*shape);
  if (auto shape = rectangle_shape(text)) return std::move(*shape);
  if (text.find_first_of("#./") == std::string_view::npos) {
    throw InputError(
        "no such tile; give a family (trominoes), a piece (L4), a rectangle (2x3), a drawing "
        "(##/#.) or @FILE");
  }
  return shape_of(Drawing::in_one_line(text).mask());
}

void add_family(int size, const Use& use, PieceList& list) {
  int number = 0;
  for (const Shape& shape : polyominoes(size, use.freedom)) {
    const std::string unnamed = std::to_string(size) + "-omino " + std::to_string(++number);
    list.add(use.of(name_of(shape, use.freedom).value_or(unnamed), shape));
  }
}

void add_item(std::string_view text, const Use& use, TileSet::Contents& contents) {
  if (io::equal_ignoring_case(text, "squares")) {
    if (contents.squares && (*contents.squares > 0) != use.once) {
      throw InputError("squares are listed both with :once and without");
    }
    contents.squares = contents.squares.value_or(0) + (use.once ? 1 : 0);
  } else if (const auto size = family_size(text)) {
    add_family(*size, use, contents.listed);
  } else {
    contents.listed.add(use.of(std::string(text), single_shape(text)));
  }
}

void add_drawings(io::Input input, const Use& use, PieceList& list, const Execution& execution) {
  io::TextReader reader(std::move(input), execution);
  int number = 0;
  while (const auto drawing = Drawing::read(reader, Drawing::BlankLine::kEndsDrawing)) {
    blame(reader.name() + ':' + std::to_string(drawing->first_line), [&] {
      list.add(use.of("drawing " + std::to_string(++number), shape_of(drawing->mask())));
    });
  }
  if (number == 0) throw InputError(reader.name(), 1, "no tile is drawn; use # for a cell");
}

}  // namespace

TileSet parse_tile_list(std::string_view list,
                        const std::function<io::Input(std::string_view name)>& open,
                        const Execution& execution) {
  TileSet::Contents contents;
  int number = 0;
  for (const std::string_view typed : io::split(list, ',')) {
    // In the name of a file, a no-break space is itself.
    const std::string plain =
        io::trim(typed).starts_with('@') ? std::string(typed) : io::with_plain_spaces(typed);
    std::string_view item = io::trim(plain);
    const std::string place = "tile " + std::to_string(++number);
    if (item.empty()) throw InputError(place + " of the set is empty");
    const std::string named_place = place + ", " + runtime::quoted(item);
    Use use;
    blame(named_place, [&] { use = take_suffixes(item); });
    if (item.starts_with('@')) {
      add_drawings(open(item.substr(1)), use, contents.listed, execution);
    } else {
      blame(named_place, [&] { add_item(item, use, contents); });
    }
  }
  return std::move(contents).into_set();
}

TileSet TileSet::parse_drawings(std::string_view text, std::string_view name,
                                const Execution& execution) {
  Contents contents;
  add_drawings(io::Input::from_memory(text, std::string(name)), {}, contents.listed, execution);
  return std::move(contents).into_set();
}

}  // namespace accrue::tile
