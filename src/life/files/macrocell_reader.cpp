// Golly's macrocell format: a quadtree, with a line for each distinct square after those of its
// quarters. Squares are numbered from 1, and 0 is blank.

#include <fmt/format.h>

#include <algorithm>

#include "accrue/error.hpp"
#include "io/text.hpp"
#include "life/files/comments.hpp"
#include "life/files/formats.hpp"
#include "life/objects/apgcode.hpp"
#include "runtime/wording.hpp"

namespace accrue::life {
namespace {

class MacrocellReader {
 public:
  explicit MacrocellReader(UniverseBuilder& builder)
      : builder_(builder), reader_(builder.reader()) {}

  void read() {
    builder_.notes().has_position = true;
    while (const auto line = builder_.next_filled_line()) {
      if (names_a_format(*line)) {
        if (lines_.size() > 1) builder_.refuse_second_pattern();
      } else if (line->starts_with('#')) {
        read_comment(*line);
      } else {
        if (!forest_) start_cells();
        add(line->find_first_of(".*$") == 0 ? parse_drawing(*line) : parse_node(*line));
      }
    }
    if (lines_.size() > 1) finish();
  }

 private:
  static constexpr int kDrawnLevel = 3;
  static constexpr int kHighestLevelRead = 255;

  struct Line {
    int level = 0;
    /// The numbers of lines, or at level 1 states.
    Quarters quarters{};
    /// In place of those: eight rows of eight cells.
    std::uint64_t drawn = 0;
    /// In the forest, from the level of its leaves up.
    SquareId id = 0;
    bool is_used = false;
  };

  void read_comment(std::string_view comment) {
    std::string_view line = comment;
    const std::string_view tag = io::take_word(line);
    if (tag.starts_with("#FRAME")) {
      has_frames_ = true;
      builder_.notes().dropped = "the other frames of its timeline";
    } else if (states_numbering(comment)) {
      if (forest_) reader_.fail("the numbering of the states must come before the cells");
      has_lifelibs_numbers_ = line.find("golly") > line.size();
    } else if (const auto rule = stated_rule(comment)) {
      if (forest_) reader_.fail("the rule must come before the cells");
      builder_.set_rule(*rule);
      rule_text_ = *rule;
    } else if (tag == "#G") {
      const auto generation = io::parse_number<std::uint64_t>(io::trim(line));
      if (!generation) {
        reader_.fail("#G must be from 0 to 2^64 - 1, not " + runtime::quoted(io::trim(line)));
      }
      builder_.set_generation(*generation);
    } else if (comment != "#R") {
      builder_.keep_comment(comment);
    }
  }

  void start_cells() {
    forest_.emplace(LeafShape(spec_of(builder_.rule())));
    if (!has_lifelibs_numbers_) return;
    // They count down from the last state of the file's own rule, even if that is overruled.
    try {
      numbered_states_ = Rule(rule_text_).states();
    } catch (const InputError&) {
      numbered_states_ = builder_.rule().states();
    }
  }

  [[nodiscard]] Line parse_drawing(std::string_view text) const {
    Line line{.level = kDrawnLevel};
    Offset at;
    for (const char symbol : text) {
      if (symbol == '$') {
        at = {0, at.dy + 1};
        continue;
      }
      if ((symbol != '.' && symbol != '*') || std::max(at.dx, at.dy) >= 8) {
        reader_.fail("expected at most 8 rows of 8 cells, drawn with . * and $, not " +
                     runtime::quoted(text));
      }
      line.drawn |= std::uint64_t{symbol == '*'} << (8 * at.dy + at.dx++);
    }
    return line;
  }

  [[nodiscard]] Line parse_node(std::string_view text) {
    std::array<std::uint64_t, 5> numbers{};
    std::string_view rest = text;
    for (std::uint64_t& number : numbers) {
      const auto parsed = io::parse_number<std::uint64_t>(io::take_word(rest));
      if (!parsed || (&number == &numbers.back() && !rest.empty())) {
        reader_.fail("expected a level and its four quarters, not " + runtime::quoted(text));
      }
      number = *parsed;
    }
    if (numbers[0] < 1 || numbers[0] > kHighestLevelRead) {
      reader_.fail(
          fmt::format("a level must be from 1 to {}, not {}", kHighestLevelRead, numbers[0]));
    }
    Line line{.level = static_cast<int>(numbers[0])};
    for (std::size_t i = 0; i < 4; ++i) {
      line.quarters[i] =
          line.level == 1 ? state_for(numbers[i + 1]) : refer_to(numbers[i + 1], line.level);
    }
    return line;
  }

  [[nodiscard]] SquareId state_for(std::uint64_t written) const {
    if (numbered_states_ > 2) {
      const auto state = state_stored_as(written, numbered_states_);
      if (!state) {
        reader_.fail(fmt::format("in lifelib's numbering, {} is no state of a rule with {} states",
                                 written, numbered_states_));
      }
      written = *state;
    }
    if (written > UINT8_MAX) reader_.fail(fmt::format("there is no state {}", written));
    return builder_.state_for(static_cast<std::uint8_t>(written));
  }

  [[nodiscard]] SquareId refer_to(std::uint64_t number, int level) {
    if (number >= lines_.size()) {
      reader_.fail(
          fmt::format("bad reference: node {} refers to node {}, which does not come before it",
                      lines_.size(), number));
    }
    Line& quarter = lines_[number];
    if (number != 0 && quarter.level != level - 1) {
      reader_.fail(fmt::format(
          "bad reference: node {} is of level {}, so it cannot be a quarter of level {}", number,
          quarter.level, level));
    }
    quarter.is_used = true;
    return static_cast<SquareId>(number);
  }

  /// Calls `visit(cell, state)` for the cells of a line that are not dead.
  template <class Visit>
  void paint(const Line& line, Offset corner, const Visit& visit) const {
    for (std::uint64_t cells = line.drawn; cells != 0; cells &= cells - 1) {
      const int bit = std::countr_zero(cells);
      visit(Offset{corner.dx + bit % 8, corner.dy + bit / 8}, 1);
    }
    for (std::int64_t i = 0; i < 4; ++i) {
      if (line.quarters[i] == 0) continue;
      const Offset at{corner.dx + (i % 2 << (line.level - 1)),
                      corner.dy + (i / 2 << (line.level - 1))};
      line.level == 1 ? visit(at, static_cast<int>(line.quarters[i]))
                      : paint(lines_[line.quarters[i]], at, visit);
    }
  }

  void add(Line line) {
    Forest& forest = forest_.value();
    const LeafShape& shape = forest.shape();
    if (line.level == shape.level) {
      std::vector<std::uint64_t> words(shape.words());
      paint(line, {}, [&](Offset at, int state) {
        for (unsigned planes = plane_bits(state); planes != 0; planes &= planes - 1) {
          const std::size_t bit = 8 * shape.row(std::countr_zero(planes), at.dy) + at.dx;
          words[bit / 64] |= std::uint64_t{1} << bit % 64;
        }
      });
      line.id = forest.make_leaf(words);
    } else if (line.level > shape.level) {
      Quarters quarters = line.quarters;
      for (SquareId& quarter : quarters) quarter = lines_[quarter].id;
      line.id = forest.join(quarters, line.level);
    }
    lines_.push_back(line);
    builder_.require_memory(4 * forest.bytes() + 2 * lines_.size() * sizeof(Line));
  }

  void finish() {
    const Line& root = lines_.back();
    const auto others = std::span(lines_).subspan(1, lines_.size() - 2);
    if (!has_frames_ && !std::ranges::all_of(others, &Line::is_used)) {
      reader_.fail("the last node does not hold all the others; is the file cut short?");
    }
    Forest& forest = forest_.value();
    if (root.level > forest.shape().level) {
      return builder_.set_tree(forest, forest.trimmed({root.id, root.level}));
    }
    const std::int64_t half = std::int64_t{1} << (root.level - 1);
    paint(root, {kTreeCentre.dx - half, kTreeCentre.dy - half}, [&](Offset at, int state) {
      builder_.add({at.dx, at.dy, 1, static_cast<std::uint8_t>(state)});
    });
  }

  UniverseBuilder& builder_;
  io::TextReader& reader_;
  std::optional<Forest> forest_;
  std::vector<Line> lines_{1};
  /// A timeline has a root for each of its frames.
  bool has_frames_ = false;
  bool has_lifelibs_numbers_ = false;
  std::string rule_text_;
  /// Not 0 if the states are numbered as in the apgcodes of a rule with this many.
  int numbered_states_ = 0;
};

}  // namespace

void read_macrocell(UniverseBuilder& builder) { MacrocellReader(builder).read(); }

}  // namespace accrue::life
