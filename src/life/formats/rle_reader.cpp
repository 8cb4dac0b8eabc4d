#include <fmt/format.h>

#include "accrue/error.hpp"
#include "io/text.hpp"
#include "life/formats/readers.hpp"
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

/// Takes a value off the front of a header. A rule may hold commas and spaces, so a value ends only
/// where the next key starts.
std::string_view take_value(std::string_view& header) {
  const std::string_view to_equals = io::trim(header.substr(0, header.find('=')));
  const std::size_t gap = to_equals.find_last_of(", \t");
  const bool is_last = header.find('=') > header.size() || gap > to_equals.size();
  std::string_view value = header.substr(0, is_last ? header.size() : gap + 1);
  header.remove_prefix(value.size());
  value = io::trim(value);
  return value.substr(0, value.size() - value.ends_with(','));
}

/// Returns the size that the header claims.
Offset read_header(UniverseBuilder& builder, std::string_view header) {
  const auto take_side = [&](std::string_view key) {
    if (!take_key(header, key))
      builder.reader().fail("the header must start as in \"x = 3, y = 3\"");
    return builder.number(take_value(header), "the header's " + std::string(key), 0);
  };
  const Offset size{take_side("x"), take_side("y")};
  while (!header.empty()) {
    const std::string_view key = io::trim(header.substr(0, header.find('=')));
    take_key(header, key);
    const std::string_view value = take_value(header);
    if (io::equal_ignoring_case(key, "rule")) {
      if (!value.empty()) builder.set_rule(value);
    } else if (!io::parse_number<std::int64_t>(value)) {
      // Older programs keep a position in "h" and "v". Anything else may be a misspelt rule.
      builder.reader().warn("the header's " + runtime::quoted(key) + " is ignored");
    }
  }
  return size;
}

/// Reads what follows "#CXRLE": "Pos=-3,4 Gen=100".
void read_extension(UniverseBuilder& builder, std::string_view line,
                    std::optional<Offset>& corner) {
  const std::string text = io::to_lower(line);
  const std::size_t position = text.find("pos");
  const std::size_t generation = text.find("gen");
  const auto value_at = [&](std::size_t start, std::size_t other, std::string_view key) {
    std::string_view value = line.substr(start, other > start ? other - start : line.size());
    if (!take_key(value, key)) builder.reader().fail("expected Pos=x,y or Gen=n after #CXRLE");
    return value;
  };
  if (position < text.size()) corner = builder.position(value_at(position, generation, "pos"));
  if (generation < text.size()) {
    const std::string_view value = value_at(generation, position, "gen");
    const auto number = io::parse_number<std::uint64_t>(value);
    if (!number)
      builder.reader().fail("Gen must be from 0 to 2^64 - 1, not " + runtime::quoted(value));
    builder.set_generation(*number);
  }
}

/// Where Golly puts a pattern that does not say.
Offset default_corner(const Rule& rule, Offset size) {
  if (rule.topology() == Topology::kUnbounded) return {};
  const Box box = centred(size.dx, size.dy);
  const Box place = !box.empty() && contains(rule.grid(), box) ? box : rule.grid();
  return {place.x, place.y};
}

/// Whether a trimmed line is a header, or the end of some items such as "2bo$3o!".
bool belongs_to_a_pattern(std::string_view line) {
  if (is_rle_header(line)) return true;
  return line.ends_with('!') && line.find_first_of("o$") < line.size() &&
         line.find_first_not_of("0123456789bo$.AB") == line.size() - 1;
}

/// What follows the "!" is free text, but may also be a pattern that the user expects to be read.
void read_past_the_end(io::TextReader& reader, std::string_view rest_of_line) {
  std::optional<std::string_view> line = io::trim(rest_of_line);
  while (line && !belongs_to_a_pattern(*line)) line = reader.next_filled_line();
  if (line) reader.warn("this file holds more than one pattern, and only the first is read");
  while (!reader.next_block().empty()) {
  }
}

void warn_if_short(const io::TextReader& reader, Offset reached, Offset size) {
  if (reached.dx >= size.dx && reached.dy >= size.dy) return;
  reader.warn(
      fmt::format("the pattern has no closing \"!\", and fills only {} x {} of its header's {} x "
                  "{}; is it cut short?",
                  reached.dx, reached.dy, size.dx, size.dy));
}

}  // namespace

bool is_rle_header(std::string_view line) { return take_key(line, "x"); }

void read_rle(UniverseBuilder& builder) {
  io::TextReader& reader = builder.reader();
  std::optional<Offset> corner;
  auto line = reader.next_filled_line();
  for (; line && line->starts_with('#'); line = reader.next_filled_line()) {
    const std::string_view tag = io::take_word(*line);
    if (tag == "#CXRLE") read_extension(builder, *line, corner);
    // XLife keeps the rule here, and Golly obeys it unless the header has one.
    if (tag == "#r") builder.set_rule_unless_prose(*line);
  }
  if (!line) throw InputError(reader.name() + ": the file holds no pattern");
  Offset size;
  if (is_rle_header(*line)) {
    size = read_header(builder, *line);
    if (!corner) corner = default_corner(builder.rule(), size);
    line = reader.next_filled_line();
  }

  RunDecoder decoder(builder, RunDecoder::Prefixes::kRle, corner);
  std::optional<std::string_view> after_end;
  for (; line; line = reader.next_filled_line()) {
    if (line->starts_with('#')) continue;
    if (io::to_lower(line->front()) == 'x' && is_rle_header(*line)) {
      reader.fail(
          "a header inside the pattern; end the first with \"!\", or give each its own file");
    }
    after_end = decoder.decode(*line);
    if (after_end) break;
  }
  decoder.finish();
  if (after_end) {
    read_past_the_end(reader, *after_end);
  } else if (corner) {
    const Box live = builder.box();
    const Offset reached{live.right() - corner->dx, live.bottom() - corner->dy};
    warn_if_short(reader, live.empty() ? Offset{} : reached, size);
  }
  if (!corner)
    builder.move(default_corner(builder.rule(), {builder.box().right(), builder.box().bottom()}));
}

}  // namespace accrue::life
