#include "tile/shapes/tile_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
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

/// What the suffixes of an item in a list of tiles say.
struct Suffixes {
  std::optional<Freedom> freedom{};
  std::optional<Copies> copies{};
  std::optional<std::uint32_t> colours{};

  /// Takes them off the end of `item`. Throws InputError for one that is unknown or repeated.
  [[nodiscard]] static Suffixes take_from(std::string_view& item);

  /// `usual`, as far as they leave it.
  [[nodiscard]] Use over(const Use& usual) const {
    return {freedom.value_or(usual.freedom), copies.value_or(usual.copies),
            colours.value_or(usual.colours)};
  }
};

namespace {

std::optional<std::uint32_t> small_number(std::string_view text) {
  return io::parse_number<std::uint32_t>(io::trim(text));
}

std::optional<Copies> copies_in(std::string_view suffix) {
  if (suffix == "once") return Copies{1, 1};
  const auto ends = io::split(suffix, '-');
  const auto least = small_number(ends.front());
  const auto most = small_number(ends.back());
  if (ends.size() > 2 || !least || most.value_or(Copies::kAny) == Copies::kAny) return std::nullopt;
  if (*least > *most) throw InputError("a range of copies has its least first, as in :0-2");
  return Copies{*least, *most};
}

std::optional<std::uint32_t> colours_in(std::string_view suffix) {
  const auto sides = io::split(suffix, '=');
  const std::string_view name = io::trim(sides.front());
  if (sides.size() != 2 || (name != "colours" && name != "colors")) return std::nullopt;
  const auto colours = small_number(sides.back());
  if (colours == 0) throw InputError("a piece needs at least one colour");
  return colours;
}

}  // namespace

Suffixes Suffixes::take_from(std::string_view& item) {
  Suffixes found;
  for (auto colon = item.rfind(':'); colon != std::string_view::npos; colon = item.rfind(':')) {
    const std::string suffix = io::to_lower(io::trim(item.substr(colon + 1)));
    if (suffix == "fixed" || suffix == "one-sided") {
      if (found.freedom) throw InputError("choose one of :fixed and :one-sided");
      found.freedom = suffix == "fixed" ? Freedom::kFixed : Freedom::kOneSided;
    } else if (const auto copies = copies_in(suffix)) {
      if (found.copies.value_or(*copies) != *copies) throw InputError("give one number of copies");
      found.copies = copies;
    } else if (const auto colours = colours_in(suffix)) {
      if (found.colours) throw InputError("give one number of colours");
      found.colours = colours;
    } else if (item.starts_with('@')) {
      break;  // The colon is part of a file's name.
    } else {
      throw InputError(
          "the suffixes are :one-sided, :fixed, :once, copies (:3 or :0-2) and :colours=2, not " +
          runtime::quoted(suffix));
    }
    item = io::trim(item.substr(0, colon));
  }
  return found;
}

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
    if (item.starts_with('-')) {
      take_away(io::trim(item.substr(1)), suffixes);
    } else if (const auto sized = sized_family(item)) {
      add_sized(*sized, use);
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

  void add_sized(SizedFamily family, const Use& use) {
    require(Lattice::kSquare);
    for (const SizedItem& earlier : contents_.sized) {
      const bool is_alike = earlier.use.copies.is_limited() == use.copies.is_limited() &&
                            earlier.use.colours == use.colours;
      if (earlier.family != family || is_alike || !earlier.less.empty()) continue;
      throw InputError(fmt::format("{} are listed both with :once and without, or in other colours",
                                   name_of(family)));
    }
    contents_.sized.push_back({family, use});
  }

  [[nodiscard]] Selection selection_of(std::string_view item, const Suffixes& suffixes) const {
    if (suffixes.copies || suffixes.colours) {
      throw InputError("what is taken away has no copies or colours; put those on the family");
    }
    if (item.starts_with('-') || item.starts_with('@') || item.empty()) {
      throw InputError("a minus sign goes before a family, a piece or a drawing");
    }
    ListReader named(contents_.lattice);
    named.add_item(item, suffixes);
    Selection selection;
    for (const SizedItem& sized : named.contents_.sized) selection.families.push_back(sized.family);
    for (const Piece& piece : named.contents_.listed) {
      const Shape& shape = piece.orientations.front();
      const Grid grid{contents_.lattice, shape.sides().layer > 1};
      for (Shape& image : orientations(shape, piece.use.freedom, grid)) {
        selection.shapes.insert(std::move(image));
      }
    }
    return selection;
  }

  void take_away(std::string_view item, const Suffixes& suffixes) {
    const Selection gone = selection_of(item, suffixes);
    std::size_t taken = std::erase_if(
        contents_.listed, [&](const Piece& piece) { return gone.has(piece, contents_.lattice); });
    for (SizedItem& sized : contents_.sized) {
      const auto is_in_it = [&](const Shape& shape) { return is_member(sized.family, shape); };
      if (gone.families.empty() && std::ranges::none_of(gone.shapes, is_in_it)) continue;
      sized.less.push_back(gone);
      ++taken;
    }
    if (taken == 0) throw InputError("it is not among the pieces that are listed before it");
    if (contents_.listed.empty() && contents_.sized.empty()) throw InputError("it leaves no piece");
    settled_ = PieceList({contents_.lattice});
    for (const Piece& piece : contents_.listed) settled_.add(piece);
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
