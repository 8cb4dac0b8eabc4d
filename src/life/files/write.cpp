#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "accrue/error.hpp"
#include "accrue/life/files.hpp"
#include "accrue/version.hpp"
#include "io/text.hpp"
#include "life/files/comments.hpp"
#include "life/files/macrocell_writer.hpp"
#include "life/hashlife/quadtree.hpp"

namespace accrue::life {
namespace {

/// Writes items such as "12o", in lines that never split one.
class RleLines {
 public:
  explicit RleLines(std::ostream& out) : out_(out) {}

  void add(std::int64_t count, std::string_view symbol) {
    constexpr std::size_t kLongestLine = 70;
    if (count == 0) return;
    const fmt::format_int digits(count);
    const std::size_t shown = count > 1 ? digits.size() : 0;
    if (line_.size() + shown + symbol.size() > kLongestLine) end_line();
    line_.append(digits.data(), shown).append(symbol);
  }

  void end_line() {
    out_ << (line_ += '\n');
    line_.clear();
  }

 private:
  std::ostream& out_;
  std::string line_;
};

std::vector<std::string> rle_symbols(int states) {
  if (states == 2) return {"b", "o"};
  std::vector<std::string> symbols{"."};
  for (int past_first = 0; past_first < states - 1; ++past_first) {
    std::string& symbol = symbols.emplace_back();
    if (past_first >= 24) symbol += static_cast<char>('p' + past_first / 24 - 1);
    symbol += static_cast<char>('A' + past_first % 24);
  }
  return symbols;
}

/// Writes each comment so that no reader takes it for anything else.
void write_comments(std::ostream& out, const Universe& universe, Format format) {
  std::string text = universe.notes().comments;
  std::ranges::replace(text, '\r', '\n');
  for (const std::string_view line : io::split(text, '\n')) {
    if (io::trim(line).empty()) continue;
    std::string comment = as_rle_comment(io::trim(line));
    if (format == Format::kLife106) comment = "#D " + as_prose(comment);
    if (format == Format::kPlainText) {
      const std::string plain = '!' + as_prose(comment);
      const bool is_setting = stated_rule(plain) || comment_value(plain, "position");
      comment = is_setting ? "!#C " + plain.substr(1) : plain;
    }
    out << io::trim(comment) << '\n';
  }
}

void write_macrocell(std::ostream& out, const Universe& universe) {
  out << fmt::format("[M2] (accrue {})\n#R {}\n", version(), universe.rule().text());
  if (universe.generation() > 0) out << fmt::format("#G {}\n", universe.generation());
  write_comments(out, universe, Format::kMacrocell);
  write_squares(out, universe);
}

void write_rle(std::ostream& out, const Universe& universe) {
  const Box box = universe.pattern().box();
  out << fmt::format("#CXRLE Pos={},{}", box.x, box.y);
  if (universe.generation() > 0) out << fmt::format(" Gen={}", universe.generation());
  out << '\n';
  write_comments(out, universe, Format::kRle);
  out << fmt::format("x = {}, y = {}, rule = {}\n", box.width, box.height, universe.rule().text());

  const std::vector<std::string> symbols = rle_symbols(universe.rule().states());
  RleLines lines(out);
  Offset at{box.x, box.y};
  universe.pattern().for_each_run([&](const Run& run) {
    lines.add(run.y - at.dy, "$");
    lines.add(run.x - (run.y == at.dy ? at.dx : box.x), symbols[0]);
    lines.add(run.length, symbols[run.state]);
    at = {run.x + run.length, run.y};
  });
  lines.add(1, "!");
  lines.end_line();
}

void write_plain_text(std::ostream& out, const Universe& universe) {
  const Box box = universe.pattern().box();
  if (area(box) > 0x1p32) {
    throw LimitError(fmt::format("a box of {} x {} is too large for plain text; write RLE",
                                 box.width, box.height));
  }
  write_comments(out, universe, Format::kPlainText);
  out << "!Rule: " << universe.rule().text() << '\n';
  // At the origin, where plain text starts, the cells might miss the grid.
  if (universe.rule().topology() != Topology::kUnbounded) {
    out << fmt::format("!Position: {},{}\n", box.x, box.y);
  }
  const auto repeat = [&](char symbol, std::int64_t count) {
    std::fill_n(std::ostreambuf_iterator(out), count, symbol);
  };
  Offset at{box.x, box.y};
  const auto move_to = [&](Offset target) {
    for (; at.dy < target.dy; at = {box.x, at.dy + 1}) {
      repeat('.', box.right() - at.dx);
      out << '\n';
    }
    repeat('.', target.dx - at.dx);
  };
  universe.pattern().for_each_run([&](const Run& run) {
    move_to({run.x, run.y});
    repeat('O', run.length);
    at.dx = run.x + run.length;
  });
  move_to({box.x, box.bottom()});
}

void write_life_106(std::ostream& out, const Universe& universe) {
  out << "#Life 1.06\n";
  write_comments(out, universe, Format::kLife106);
  if (universe.rule() != Rule()) out << "#R " << universe.rule().text() << '\n';
  universe.pattern().for_each_run([&](const Run& run) {
    for (auto x = run.x; x < run.x + run.length; ++x) out << fmt::format("{} {}\n", x, run.y);
  });
}

}  // namespace

void require_format_holds(Format format, const Rule& rule) {
  if (format == Format::kRle || format == Format::kMacrocell || rule.states() == 2) return;
  throw InputError(fmt::format("{} holds only two states, but the rule has {}; write RLE",
                               format == Format::kPlainText ? "plain text" : "Life 1.06",
                               rule.states()));
}

void require_source_kept(const Universe& universe, Format format) {
  const FileNotes& notes = universe.notes();
  std::string_view lost = notes.dropped;
  const bool is_plain = format == Format::kPlainText;
  if (notes.has_generation && (is_plain || format == Format::kLife106)) lost = "its generation";
  if (notes.has_position && is_plain && universe.rule().topology() == Topology::kUnbounded) {
    lost = "its position";
  }
  if (lost.empty()) return;
  throw InputError(
      fmt::format("writing over the pattern's file would lose {}; name another file", lost));
}

void write_universe(std::ostream& out, const Universe& universe, Format format) {
  require_format_holds(format, universe.rule());
  if (const Quadtree* tree = tree_of(universe); tree != nullptr && format != Format::kMacrocell) {
    tree->require_listable();
  }
  switch (format) {
    case Format::kMacrocell: return write_macrocell(out, universe);
    case Format::kRle: return write_rle(out, universe);
    case Format::kPlainText: return write_plain_text(out, universe);
    case Format::kLife106: return write_life_106(out, universe);
  }
}

}  // namespace accrue::life
