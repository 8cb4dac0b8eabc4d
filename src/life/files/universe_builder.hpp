#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "accrue/life/universe.hpp"
#include "io/text_reader.hpp"
#include "life/cells/planes.hpp"
#include "life/hashlife/quadtree.hpp"
#include "life/rule/rule_spec.hpp"
#include "runtime/job.hpp"

namespace accrue::life {

/// The universe that a file describes, as far as it has been read. Errors name the current line.
class UniverseBuilder {
 public:
  /// `rule`, if given, overrules the file's. The arguments must outlive the builder.
  UniverseBuilder(io::TextReader& reader, const std::optional<Rule>& rule, const runtime::Job& job);

  [[nodiscard]] io::TextReader& reader() const { return reader_; }
  [[nodiscard]] const Rule& rule() const { return rule_; }

  /// As the reader's functions of these names, but without the markup of forums.
  [[nodiscard]] std::optional<std::string_view> next_line();
  [[nodiscard]] std::optional<std::string_view> next_filled_line();
  /// The lines that decide the file's format and style, as `next_line` will give them.
  [[nodiscard]] std::vector<std::string_view> first_lines();
  /// Whether the file may go on after those.
  [[nodiscard]] bool is_long();

  /// Whether the file can have no state but 0 and 1.
  [[nodiscard]] bool has_two_states() const { return spec_->states == 2 && marking_states_ == 0; }

  /// Whether the caller or the file has given one.
  [[nodiscard]] bool has_rule() const { return overruled_ || file_has_rule_; }
  void set_rule(std::string_view text);
  void set_generation(std::uint64_t generation);

  /// Takes the rule from a trimmed comment that states one, and keeps any other.
  void read_comment(std::string_view line);
  /// The same, where it is too late for a rule.
  void read_late_comment(std::string_view line);
  void keep_comment(std::string_view line);
  [[nodiscard]] FileNotes& notes() { return notes_; }

  /// Reads a coordinate, or a size such as the `what` of a header.
  [[nodiscard]] std::int64_t number(std::string_view text, std::string_view what,
                                    std::int64_t least = -kMaxCoordinate) const;
  /// Reads "x,y" or "x y".
  [[nodiscard]] Offset position(std::string_view text) const;

  /// Adds cells where they will stay.
  void add(const Run& run) {
    if (!contains(spec_->grid, {run.x, run.y, run.length, 1})) refuse_if_alive(run);
    add_unplaced(run);
  }
  /// Adds cells that will be moved onto the grid once their box is known.
  void add_unplaced(Run run);
  /// In place of added cells. The tree has the rule's leaves, and states from `state_for`.
  void set_tree(const Forest& forest, Square root);
  /// The state in which a cell runs that is written in this one.
  [[nodiscard]] std::uint8_t state_for(std::uint8_t written);
  void require_memory(std::uint64_t bytes) const;
  [[nodiscard]] Box box();
  void move(Offset by);

  /// Throws InputError, since the current line starts another pattern.
  [[noreturn]] void refuse_second_pattern() const;

  [[nodiscard]] Universe finish(const Execution& execution) &&;

 private:
  template <class Action>
  void blame_line(Action action) const;
  /// As `without_markup`, but any prose is kept as a comment.
  [[nodiscard]] std::optional<std::string_view> unmarked(std::string_view line);
  [[nodiscard]] bool is_marked_alive(std::uint8_t state);
  /// For a run that is off the grid.
  void refuse_if_alive(const Run& run) const;
  void add_long(const Run& run);
  void close_word();

  io::TextReader& reader_;
  const runtime::Job& job_;
  bool overruled_;
  Rule rule_;
  const RuleSpec* spec_;
  /// Not 0 if the cells are written in the states of a History or Super rule.
  int marking_states_;
  /// The caller's rule has no markings, so it asks for none to have an effect.
  bool ignores_walls_;
  bool file_has_rule_ = false;
  bool has_markings_ = false;
  FileNotes notes_;
  Pattern pattern_;
  std::shared_ptr<const Quadtree> tree_;
  /// Short runs gather in one word of each plane, which then takes a single look-up to store.
  Offset open_word_;
  std::array<Word, kMaxPlanes> open_bits_{};
  std::uint64_t generation_ = 0;
};

}  // namespace accrue::life
