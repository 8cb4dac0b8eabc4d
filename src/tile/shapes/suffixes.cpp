#include "tile/shapes/suffixes.hpp"

#include <string>

#include "accrue/error.hpp"
#include "io/text.hpp"
#include "runtime/wording.hpp"

namespace accrue::tile {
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

}  // namespace accrue::tile
