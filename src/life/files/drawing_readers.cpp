// The formats that draw every cell: plain text and Life 1.05.

#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include "accrue/error.hpp"
#include "io/text.hpp"
#include "life/files/comments.hpp"
#include "life/files/formats.hpp"
#include "runtime/wording.hpp"

namespace accrue::life {
namespace {

constexpr std::string_view kCellSymbols = ". Oo*Xx#";
constexpr std::string_view kUsualMarks = "Oo*";

constexpr bool is_dead(char symbol) { return symbol == '.' || symbol == ' '; }

bool is_cell(char symbol) {
  static constexpr auto kIsCell = [] {
    std::array<bool, 256> table{};
    for (const unsigned char cell : kCellSymbols) table[cell] = true;
    return table;
  }();
  return kIsCell[static_cast<unsigned char>(symbol)];
}

bool has_any(std::string_view text, std::string_view symbols) {
  // One search for each symbol is far faster than one for all of them.
  return std::ranges::any_of(symbols, [&](char symbol) { return text.find(symbol) < text.size(); });
}

std::size_t indent_of(std::string_view line) { return io::trim(line).data() - line.data(); }

/// Reads rows such as ".OO.", in the style that the start of the file shows: a "#" is a cell if no
/// other mark is used, and a space is one if no dot is.
class Drawing {
 public:
  explicit Drawing(UniverseBuilder& builder) : builder_(builder) {
    const auto lines = builder.first_lines();
    hash_is_cell_ = std::ranges::none_of(lines, [](std::string_view line) {
      return io::trim(line).find_first_of("!#") != 0 && has_any(line, "Oo*Xx");
    });
    for (const std::string_view line : lines) {
      if (io::trim(line).empty() || is_comment(io::trim(line))) continue;
      space_is_cell_ &= !has_any(line, ".");
      margin_ = margin_.value_or(indent_of(line)) == indent_of(line) ? indent_of(line) : 0;
    }
  }

  /// Returns a trimmed comment, and nothing for a row, which it adds at `at`.
  std::optional<std::string_view> read(std::string_view line, Offset at) {
    const std::string_view text = io::trim(line);
    refuse_banner(text);
    if (is_comment(text)) {
      if (is_drawn_with_hashes(text) && has_any(text, ".")) refuse_hashes();
      if (has_rows_ && names_a_format(text)) builder_.refuse_second_pattern();
      return text;
    }
    if (text.empty()) return std::nullopt;
    const std::string_view indent = line.substr(0, indent_of(line));
    if (space_is_cell_ && indent.size() != margin_) {
      require_cells(indent);
      at.dx += std::ssize(indent) - static_cast<std::int64_t>(margin_.value_or(0));
      has_dead_cells_ = true;
    }
    add_row(text, at);
    return std::nullopt;
  }

  [[nodiscard]] bool has_rows() const { return has_rows_; }

  void finish() const {
    if (has_dead_cells_ || !has_usual_marks_ || !has_other_marks_) return;
    throw InputError(builder_.reader().name() +
                     ": the drawing has two kinds of mark, and either may be the dead one; write "
                     "dead cells as dots");
  }

 private:
  enum class Line { kOther, kHashComment, kOnlyHashes };

  [[nodiscard]] bool is_comment(std::string_view text) const {
    return text.starts_with('!') ||
           (text.starts_with('#') && !(hash_is_cell_ && is_drawn_with_hashes(text)));
  }

  void refuse_banner(std::string_view text) {
    Line kind = Line::kOther;
    if (text.starts_with('#') && is_comment(text)) kind = Line::kHashComment;
    if (text.starts_with('#') && !is_comment(text) && !has_any(text, ".")) kind = Line::kOnlyHashes;
    if (kind != Line::kOther && last_ != Line::kOther && kind != last_) {
      builder_.reader().fail(
          "a line of # beside a comment may be cells or a comment; draw live cells as O");
    }
    last_ = kind;
  }

  void require_cells(std::string_view row) const {
    const io::TextReader& reader = builder_.reader();
    if (const std::size_t odd = std::ranges::find_if_not(row, is_cell) - row.begin();
        odd < row.size()) {
      reader.fail(runtime::quoted_character(row.substr(odd)) +
                  " is not a cell; expected . for a dead one, and O, *, X or # for a live one");
    }
    if (!space_is_cell_ && has_any(row, " ")) {
      reader.fail("among dots, a space may be a dead cell or only a gap; write dead cells as dots");
    }
    if (hash_is_cell_ ? has_other_marks_ && has_any(row, kUsualMarks) : has_any(row, "#")) {
      refuse_hashes();
    }
  }

  [[noreturn]] void refuse_hashes() const {
    builder_.reader().fail("among other marks, # may be a cell or a comment; draw live cells as O");
  }

  void add_row(std::string_view row, Offset at) {
    require_cells(row);
    has_rows_ = true;
    has_dead_cells_ |= has_any(row, ". ");
    has_usual_marks_ |= has_any(row, kUsualMarks);
    has_other_marks_ |= has_any(row, "Xx#");
    for (std::int64_t x = 0; x < std::ssize(row); ++x) {
      const std::int64_t begin = x;
      while (x < std::ssize(row) && !is_dead(row[x])) ++x;
      if (x > begin) builder_.add({at.dx + begin, at.dy, x - begin});
    }
  }

  UniverseBuilder& builder_;
  bool hash_is_cell_ = false;
  bool space_is_cell_ = true;
  /// The indent, if all rows have the same, and otherwise 0.
  std::optional<std::size_t> margin_;
  Line last_ = Line::kOther;
  bool has_rows_ = false;
  bool has_dead_cells_ = false;
  bool has_usual_marks_ = false;
  bool has_other_marks_ = false;
};

}  // namespace

bool is_drawn(std::string_view line) { return std::ranges::all_of(line, is_cell); }

bool is_drawn_with_hashes(std::string_view line) {
  return line.starts_with('#') && line.find_first_not_of("#. ") > line.size();
}

void read_plain_text(UniverseBuilder& builder) {
  Drawing drawing(builder);
  Offset at;
  bool has_ended = false;
  while (const auto line = builder.next_line()) {
    const auto comment = drawing.read(*line, at);
    if (!comment) {
      if (has_ended && !io::trim(*line).empty()) {
        builder.reader().fail(
            "rows below a comment may be another pattern; give each its own file, or move the "
            "comment to the top");
      }
      if (drawing.has_rows()) ++at.dy;
      continue;
    }
    has_ended = drawing.has_rows();
    if (const auto position = comment_value(*comment, "position"); position && !has_ended) {
      at = builder.position(*position);
      builder.notes().has_position = true;
    } else {
      builder.read_comment(*comment);
    }
  }
  drawing.finish();
}

void read_life_105(UniverseBuilder& builder) {
  Drawing drawing(builder);
  Offset at;
  builder.notes().has_position = true;
  while (const auto line = builder.next_line()) {
    if (io::trim(*line).empty()) continue;
    const auto comment = drawing.read(*line, at);
    if (!comment) {
      ++at.dy;
      continue;
    }
    // A bare "#N" asks for the normal rule.
    if (std::string_view rest = *comment; io::equal_ignoring_case(io::take_word(rest), "#P")) {
      at = rest.empty() ? Offset{} : builder.position(rest);
    } else if (*comment != "#N" && !names_a_format(*comment)) {
      builder.read_comment(*comment);
    }
  }
  drawing.finish();
}

}  // namespace accrue::life
