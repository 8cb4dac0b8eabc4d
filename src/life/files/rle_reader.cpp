#include <fmt/format.h>

#include "accrue/error.hpp"
#include "io/text.hpp"
#include "life/files/comments.hpp"
#include "life/files/formats.hpp"
#include "life/files/run_decoder.hpp"
#include "life/objects/apgcode.hpp"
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

bool is_whole_header(std::string_view line) {
  if (!take_key(line, "x")) return false;
  take_value(line);
  return take_key(line, "y");
}

/// Whether a trimmed line is the end of some items, such as "2bo$3o!", perhaps with a remark.
bool ends_items(std::string_view line) {
  const std::size_t end = line.find('!');
  if (end == std::string_view::npos) return false;
  const std::string_view items = line.substr(0, end);
  const auto has_only = [&](std::string_view symbols) {
    return items.find_first_not_of(symbols) == std::string_view::npos;
  };
  if (items.find('$') < end) return has_only("0123456789bo$.pqrstuvwxyABCDEFGHIJKLMNOPQRSTUVWX");
  return end + 1 == line.size() && items.find('o') < end && has_only("0123456789bo.AB");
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

class RleReader {
 public:
  explicit RleReader(UniverseBuilder& builder) : builder_(builder), reader_(builder.reader()) {}

  void read() {
    read_preamble();
    if (!line_) throw InputError(reader_.name() + ": the file holds no pattern");
    builder_.notes().has_position = corner_.has_value();
    const bool has_header = is_rle_header(*line_);
    if (has_header) read_header();
    if (doubt_ && !has_header_rule_) throw InputError(*doubt_);
    if (has_header && !corner_) corner_ = default_corner(builder_.rule(), size_);
    read_items();
    if (corner_) return;
    const Box live = builder_.box();
    builder_.move(default_corner(builder_.rule(), {live.right(), live.bottom()}));
  }

 private:
  void advance() { line_ = builder_.next_filled_line(); }

  /// Without a header, nothing would tell where prose ends.
  void read_preamble() {
    const bool may_have_prose = leads_to_rle_header(builder_.first_lines());
    for (advance(); line_ && (may_have_prose ? !is_whole_header(*line_) : line_->starts_with('#'));
         advance()) {
      if (std::string_view rest = *line_; io::take_word(rest) == "#CXRLE") {
        read_extension(builder_, rest, corner_);
        continue;
      }
      try {
        builder_.read_comment(*line_);
      } catch (const InputError& error) {
        doubt_ = error;
        builder_.keep_comment(*line_);
      }
    }
  }

  void read_header() {
    std::string_view header = line_.value();
    if (ends_items(header.substr(header.find_last_of(" \t") + 1))) {
      reader_.fail(
          "the cells must start on the line below the header; has a line break been lost?");
    }
    const auto take_side = [&](std::string_view key) {
      if (!take_key(header, key)) reader_.fail("the header must start as in \"x = 3, y = 3\"");
      return builder_.number(take_value(header), "the header's " + std::string(key), 0);
    };
    size_ = {take_side("x"), take_side("y")};
    read_keys(header);
    advance();
    // Mail wraps long lines.
    if (std::string_view rest = line_.value_or(""); take_key(rest, "rule")) {
      read_keys(line_.value());
      advance();
    }
  }

  void read_keys(std::string_view header) {
    while (!header.empty()) {
      const std::string_view key = io::trim(header.substr(0, header.find('=')));
      take_key(header, key);
      const std::string_view value = take_value(header);
      if (io::equal_ignoring_case(key, "rule")) {
        has_header_rule_ = !value.empty();
        if (has_header_rule_) builder_.set_rule(value);
        continue;
      }
      builder_.keep_comment(fmt::format("#C {} = {}", key, value));
      // Older programs keep a position in "h" and "v". Anything else may be a misspelt rule.
      if (io::parse_number<std::int64_t>(value) || builder_.has_rule()) continue;
      doubt_.emplace(
          reader_.name(), reader_.line_number(),
          "the header has " + runtime::quoted(key) + " but no \"rule\"; is it misspelt?");
    }
  }

  void read_items() {
    RunDecoder decoder(builder_, RunDecoder::Prefixes::kRle, corner_);
    std::optional<std::string_view> after_end;
    std::uint64_t lines = 0;
    for (; line_; advance()) {
      if (line_->starts_with('#')) {
        builder_.read_late_comment(*line_);
        continue;
      }
      if (io::to_lower(line_->front()) == 'x' && is_rle_header(*line_)) {
        builder_.refuse_second_pattern();
      }
      ++lines;
      try {
        after_end = decoder.decode(*line_);
      } catch (const InputError&) {
        const bool is_prose = line_->find_first_of("acdefghijklmn") < line_->find_first_of("$!");
        if (lines == 1 || !is_prose) throw;
        reader_.fail(
            "text starts here before the pattern's \"!\", so the pattern may be cut short");
      }
      if (after_end) break;
    }
    decoder.finish();
    const Offset corner = corner_.value_or(Offset{});
    const Offset reached{decoder.cursor().dx - corner.dx, decoder.cursor().dy - corner.dy};
    if (!after_end) return require_whole(reached, lines);
    if (reached.dy + 1 < size_.dy) require_rows_kept(corner, reached.dy + 1);
    read_past_the_end(io::trim(*after_end));
  }

  /// With no "!", only the header's last cell or a single typed line shows that nothing is missing.
  void require_whole(Offset reached, std::uint64_t lines) const {
    const bool has_size = size_.dx > 0 && size_.dy > 0;
    const bool is_past_the_last_cell =
        reached.dy >= size_.dy || (reached.dy + 1 == size_.dy && reached.dx >= size_.dx);
    const bool looks_typed = lines <= 1 && !builder_.notes().has_position;
    if (has_size ? is_past_the_last_cell : looks_typed) return;
    reader_.fail(fmt::format(
        "the pattern stops in row {}{} with no \"!\", so it may be cut short; if it is whole, end "
        "it with \"!\"",
        reached.dy + 1, has_size ? fmt::format(" of {}", size_.dy) : ""));
  }

  /// Shells and Markdown eat dollar signs, which leaves fewer and longer rows. Fewer rows alone may
  /// mean a lost line, but some collections have generous headers, so that is only a warning.
  void require_rows_kept(Offset corner, std::int64_t rows) {
    const std::int64_t width = builder_.box().empty() ? 0 : builder_.box().right() - corner.dx;
    const bool has_sides_swapped = width == size_.dy && rows == size_.dx;
    const Box grid = builder_.rule().grid();
    if (size_.dx == 0 || has_sides_swapped || size_ == Offset{grid.width, grid.height}) return;
    const std::string sizes = fmt::format("the pattern is {} x {}, but its header says {} x {}",
                                          width, rows, size_.dx, size_.dy);
    if (width > size_.dx) reader_.fail(sizes + "; has a \"$\" between rows been lost?");
    reader_.warn(sizes + "; has a line been lost?");
  }

  /// What follows the "!" is free text, but may also be a pattern that the user expects to be read.
  void read_past_the_end(std::string_view rest_of_line) {
    line_ = rest_of_line;
    if (rest_of_line.empty()) advance();
    for (; line_; advance()) {
      if (is_whole_header(*line_) || ends_items(*line_) || names_a_format(*line_) ||
          line_->starts_with("!Name:")) {
        builder_.refuse_second_pattern();
      }
      builder_.read_late_comment(*line_);
    }
  }

  UniverseBuilder& builder_;
  const io::TextReader& reader_;
  std::optional<std::string_view> line_;
  std::optional<Offset> corner_;
  /// As the header claims it.
  Offset size_;
  /// About the rule. As in Golly, a rule in the header settles it.
  std::optional<InputError> doubt_;
  bool has_header_rule_ = false;
};

}  // namespace

bool is_rle_header(std::string_view line) { return take_key(line, "x"); }

bool leads_to_rle_header(std::span<const std::string_view> lines) {
  for (std::string_view line : lines) {
    line = io::trim(line);
    if (is_whole_header(line)) return true;
    const bool is_row = !line.empty() && !line.starts_with('#') && is_drawn(line);
    if (is_row || ends_items(line) || names_a_format(line) || looks_like_apgcode(line) ||
        is_coordinate_pair(line)) {
      return false;
    }
  }
  return false;
}

void read_rle(UniverseBuilder& builder) { RleReader(builder).read(); }

}  // namespace accrue::life
