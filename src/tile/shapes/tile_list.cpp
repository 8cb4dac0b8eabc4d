#include "tile/shapes/tile_list.hpp"

#include <fmt/format.h>

#include <string>
#include <utility>
#include <vector>

#include "accrue/error.hpp"
#include "io/text.hpp"
#include "runtime/wording.hpp"
#include "tile/shapes/catalogue.hpp"
#include "tile/shapes/drawing.hpp"
#include "tile/shapes/masks.hpp"
#include "tile/shapes/suffixes.hpp"

namespace accrue::tile {
namespace {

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

std::optional<Shape> box_shape(std::string_view text) {
  const std::string lower = io::to_lower(text);
  const auto typed = io::split(lower, 'x');
  if (typed.size() != 2 && typed.size() != 3) return std::nullopt;
  Sides sides{1, 1, 1};
  for (std::size_t axis = 0; axis < typed.size(); ++axis) {
    const auto side = io::parse_number<std::uint64_t>(io::trim(typed[axis]));
    if (!side) return std::nullopt;
    sides[axis] = *side;
  }
  if (volume_of(sides) == 0) throw InputError("a rectangle's sides must be at least 1");
  check_tile_sides(sides);
  return Shape::box(
      {static_cast<int>(sides[0]), static_cast<int>(sides[1]), static_cast<int>(sides[2])});
}

class ListReader {
 public:
  explicit ListReader(Lattice lattice) : contents_{lattice}, settled_({lattice}) {}

  void add_item(std::string_view item, const Suffixes& suffixes) {
    const Use use = suffixes.over({});
    if (io::equal_ignoring_case(item, "squares")) {
      add_squares(use);
    } else if (io::equal_ignoring_case(item, "soma")) {
      require(Lattice::kSquare);
      add_all(item, soma_pieces(), suffixes.over({Freedom::kOneSided, {1, 1}}));
    } else if (const auto family = named_family(item)) {
      require(family->grid.lattice);
      add_all(item, family->members(use.freedom), use);
    } else {
      add({std::string(item), {single_shape(item)}, use, std::string(item)});
    }
  }

  void add_drawings(std::string_view item, io::Input input, const Use& use,
                    const Execution& execution) {
    io::TextReader reader(std::move(input), execution);
    const Lattice lattice = contents_.lattice;
    int number = 0;
    while (const auto drawing = Drawing::read(reader, lattice, Drawing::BlankLine::kEndsDrawing)) {
      blame(fmt::format("{}:{}", reader.name(), drawing->first_line()), [&] {
        add({fmt::format("drawing {}", ++number),
             {shape_of(drawing->mask(), lattice)},
             use,
             std::string(item)});
      });
    }
    if (number == 0) throw InputError(reader.name(), 1, "no tile is drawn; use # for a cell");
  }

  [[nodiscard]] TileSet into_set() && { return std::move(contents_).into_set(); }

 private:
  void require(Lattice lattice) const {
    if (lattice == contents_.lattice) return;
    throw InputError(fmt::format("this is for the {} lattice, and the {} lattice is in use",
                                 name_of(lattice), name_of(contents_.lattice)));
  }

  [[nodiscard]] Shape single_shape(std::string_view text) const {
    auto shape = named_shape(text);
    if (!shape) shape = box_shape(text);
    if (shape) {
      require(Lattice::kSquare);
      return std::move(*shape);
    }
    if (text.find_first_of("#^./|") == std::string_view::npos && text != "v") {
      throw InputError(
          "no such tile; give a family (trominoes), a piece (L4), a rectangle (2x3), a drawing "
          "(##/#.) or @FILE");
    }
    return shape_of(Drawing::in_one_line(text, contents_.lattice).mask(), contents_.lattice);
  }

  void add_squares(const Use& use) {
    require(Lattice::kSquare);
    for (const Use& earlier : contents_.squares) {
      if (earlier.copies.is_limited() != use.copies.is_limited() ||
          earlier.colours != use.colours) {
        throw InputError("squares are listed both with :once and without, or in other colours");
      }
    }
    contents_.squares.push_back(use);
  }

  void add_all(std::string_view item, const NamedShapes& shapes, const Use& use) {
    for (const auto& [name, shape] : shapes) add({name, {shape}, use, std::string(item)});
  }

  void add(Piece piece) {
    settled_.add(piece);
    contents_.listed.push_back(std::move(piece));
  }

  TileSet::Contents contents_;
  /// Finds a conflict while its item can still be named.
  PieceList settled_;
};

}  // namespace

TileSet parse_tile_list(std::string_view list,
                        const std::function<io::Input(std::string_view name)>& open,
                        const Execution& execution, Lattice lattice) {
  ListReader reader(lattice);
  int number = 0;
  for (const std::string_view typed : io::split(list, ',')) {
    // In the name of a file, a no-break space is itself.
    const std::string plain =
        io::trim(typed).starts_with('@') ? std::string(typed) : io::with_plain_spaces(typed);
    std::string_view item = io::trim(plain);
    const std::string place = "tile " + std::to_string(++number);
    if (item.empty()) throw InputError(place + " of the set is empty");
    const std::string named_place = place + ", " + runtime::quoted(item);
    Suffixes suffixes;
    blame(named_place, [&] { suffixes = Suffixes::take_from(item); });
    if (item.starts_with('@')) {
      reader.add_drawings(item, open(item.substr(1)), suffixes.over({}), execution);
    } else {
      blame(named_place, [&] { reader.add_item(item, suffixes); });
    }
  }
  return std::move(reader).into_set();
}

TileSet TileSet::parse_drawings(std::string_view text, const DrawingOptions& options,
                                const Execution& execution) {
  const auto [lattice, name] = options;
  ListReader reader(lattice);
  reader.add_drawings(name, io::Input::from_memory(text, std::string(name)), {}, execution);
  return std::move(reader).into_set();
}

}  // namespace accrue::tile
