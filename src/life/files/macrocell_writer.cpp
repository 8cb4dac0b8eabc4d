#include "life/files/macrocell_writer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string>
#include <unordered_map>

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

}  // namespace

void write_squares(std::ostream& out, const Universe& universe) {
  if (const Quadtree* tree = tree_of(universe)) {
    MacrocellWriter(out, tree->forest()).write(tree->root());
    return;
  }
  Forest forest(LeafShape(spec_of(universe.rule())));
  const Square root = plant(planes_of(universe.pattern()), forest, {{}, "this macrocell file"});
  MacrocellWriter(out, forest).write(root);
}

}  // namespace accrue::life
