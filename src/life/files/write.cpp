#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>
#include <string>
#include <unordered_map>

#include "accrue/error.hpp"
#include "accrue/life/files.hpp"
#include "accrue/version.hpp"
#include "io/text.hpp"
#include "life/files/comments.hpp"
#include "life/files/formats.hpp"
#include "life/hashlife/quadtree.hpp"

namespace accrue::life {
namespace {

/// Each function returns the number of a square's line, having written it if it is new.
class MacrocellWriter {
 public:
  MacrocellWriter(std::ostream& out, const Forest& forest)
      : out_(out), forest_(forest), leaves_(forest.leaf_count()), nodes_(forest.nodes().size()) {}

  std::uint64_t write(Square square) {
    const bool is_leaf = square.level == forest_.shape().level;
    std::uint64_t& number = (is_leaf ? leaves_ : nodes_)[square.id];
    if (square.id == 0 || number != 0) return number;
    if (is_leaf) return number = write_part(square.id, 0, 0, square.level);
    Numbers quarters{};
    for (std::size_t i = 0; i < 4; ++i) {
      quarters[i] = write({forest_.nodes()[square.id].quarters[i], square.level - 1});
    }
    return number = write_line(spell(square.level, quarters));
  }

 private:
  using Numbers = std::array<std::uint64_t, 4>;

  static std::string spell(int level, const Numbers& quarters) {
    return quarters == Numbers{} ? "" : fmt::format("{} {}", level, fmt::join(quarters, " "));
  }

  [[nodiscard]] std::string draw(SquareId leaf, std::size_t left, std::size_t top) const {
    std::string rows;
    std::size_t end = 0;
    for (std::size_t y = top; y < top + 8; ++y) {
      const unsigned row = forest_.leaf_row(leaf, 0, y)[left / 8];
      for (unsigned rest = row; rest != 0; rest >>= 1) rows += ".*"[rest & 1];
      rows += '$';
      if (row != 0) end = rows.size();
    }
    return rows.substr(0, end);
  }

  std::uint64_t write_part(SquareId leaf, std::size_t x, std::size_t y, int level) {
    if (level == 0) return forest_.state_at(leaf, x, y);
    std::string line;
    if (level == 3 && forest_.shape().planes == 1) {
      line = draw(leaf, x, y);
    } else {
      Numbers quarters{};
      for (std::size_t i = 0; i < 4; ++i) {
        quarters[i] =
            write_part(leaf, x + (i % 2 << (level - 1)), y + (i / 2 << (level - 1)), level - 1);
      }
      line = spell(level, quarters);
    }
    if (line.empty()) return 0;
    const auto [entry, is_new] = parts_.try_emplace(std::move(line));
    if (is_new) entry->second = write_line(entry->first);
    return entry->second;
  }

  std::uint64_t write_line(const std::string& line) {
    out_ << line << '\n';
    return ++lines_;
  }

  std::ostream& out_;
  const Forest& forest_;
  std::vector<std::uint64_t> leaves_;
  std::vector<std::uint64_t> nodes_;
  /// The squares within leaves, which the forest does not tell apart.
  std::unordered_map<std::string, std::uint64_t> parts_;
  std::uint64_t lines_ = 0;
};

/// Writes the lines of the squares, which follow the heading.
void write_squares(std::ostream& out, const Universe& universe) {
  if (const Quadtree* tree = tree_of(universe)) {
    MacrocellWriter(out, tree->forest()).write(tree->root());
    return;
  }
  Forest forest(LeafShape(spec_of(universe.rule())));
  const Square root = plant(planes_of(universe.pattern()), forest, {{}, "this macrocell file"});
  MacrocellWriter(out, forest).write(root);
}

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
