#include "accrue/error.hpp"
#include "io/text.hpp"
#include "life/formats/draft.hpp"
#include "life/formats/run_decoder.hpp"
#include "runtime/wording.hpp"

namespace accrue::life {
namespace {

/// Takes "`key` =" off the front of `text`, if it is there.
bool take_key(std::string_view& text, std::string_view key) {
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos) return false;
  if (!io::equal_ignoring_case(io::trim(text.substr(0, equals)), key)) return false;
  text = io::trim(text.substr(equals + 1));
  return true;
}

std::int64_t take_side(const Draft& draft, std::string_view& header, std::string_view key) {
  if (!take_key(header, key)) draft.reader().fail("the header must start as in \"x = 3, y = 3\"");
  const std::string_view side = header.substr(0, header.find_first_of(", \t"));
  header = io::trim(header.substr(side.size()));
  if (header.starts_with(',')) header.remove_prefix(1);
  return draft.number(side, "the header's " + std::string(key), 0);
}

/// Returns the size that the header claims.
Offset read_header(Draft& draft, std::string_view header) {
  const Offset size{take_side(draft, header, "x"), take_side(draft, header, "y")};
  if (take_key(header, "rule")) {
    if (!header.empty()) draft.set_rule(header);
  } else if (!header.empty()) {
    draft.reader().fail("expected \"rule = \" at " + runtime::quoted(io::trim(header)));
  }
  return size;
}

/// Reads what follows "#CXRLE": "Pos=-3,4 Gen=100".
void read_extension(Draft& draft, std::string_view line, std::optional<Offset>& corner) {
  const std::string text = io::to_lower(line);
  const std::size_t position = text.find("pos");
  const std::size_t generation = text.find("gen");
  const auto value_at = [&](std::size_t start, std::size_t other, std::string_view key) {
    std::string_view value = line.substr(start, other > start ? other - start : line.size());
    if (!take_key(value, key)) draft.reader().fail("expected Pos=x,y or Gen=n after #CXRLE");
    return value;
  };
  if (position < text.size()) corner = draft.position(value_at(position, generation, "pos"));
  if (generation < text.size()) {
    const std::string_view value = value_at(generation, position, "gen");
    const auto number = io::parse_number<std::uint64_t>(value);
    if (!number)
      draft.reader().fail("Gen must be from 0 to 2^64 - 1, not " + runtime::quoted(value));
    draft.set_generation(*number);
  }
}

/// Where Golly puts a pattern that does not say.
Offset default_corner(const Rule& rule, Offset size) {
  if (rule.topology() == Topology::kUnbounded) return {};
  const Box box = centred(size.dx, size.dy);
  const Box place = !box.empty() && contains(rule.grid(), box) ? box : rule.grid();
  return {place.x, place.y};
}

}  // namespace

bool is_rle_header(std::string_view line) { return take_key(line, "x"); }

void read_rle(Draft& draft) {
  io::TextReader& reader = draft.reader();
  std::optional<Offset> corner;
  auto line = reader.next_filled_line();
  for (; line && line->starts_with('#'); line = reader.next_filled_line()) {
    const std::string_view tag = io::take_word(*line);
    if (tag == "#CXRLE") read_extension(draft, *line, corner);
    // XLife keeps the rule here, and Golly obeys it unless the header has one.
    if (tag == "#r" && line->find('/') < line->size()) draft.set_rule(*line);
  }
  if (!line) throw InputError(reader.name() + ": the file holds no pattern");
  if (is_rle_header(*line)) {
    const Offset size = read_header(draft, *line);
    if (!corner) corner = default_corner(draft.rule(), size);
    line = reader.next_filled_line();
  }

  RunDecoder decoder(reader, RunDecoder::Prefixes::kRle, corner.value_or(Offset{}),
                     [&](const Run& run) { corner ? draft.add(run) : draft.add_unplaced(run); });
  while (line && (line->starts_with('#') || decoder.decode(*line))) {
    line = reader.next_filled_line();
  }
  decoder.finish();
  if (!corner)
    draft.move(default_corner(draft.rule(), {draft.box().right(), draft.box().bottom()}));
}

}  // namespace accrue::life
