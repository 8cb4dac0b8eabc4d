#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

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

  /// Whether the file can have no state but 0 and 1.
  [[nodiscard]] bool has_two_states() const { return spec_->states == 2 && marking_states_ == 0; }

  void set_rule(std::string_view text);
  /// For a comment that may hold prose in place of a rule, which is then passed over with a
  /// warning.
  void set_rule_unless_prose(std::string_view text);
  void set_generation(std::uint64_t generation) { generation_ = generation; }

  /// Reads a coordinate, or a size such as the `what` of a header.
  [[nodiscard]] std::int64_t number(std::string_view text, std::string_view what,
                                    std::int64_t least = -kMaxCoordinate) const;
  /// Reads "x,y" or "x y".
  [[nodiscard]] Offset position(std::string_view text) const;

  /// Adds cells where they will stay.
  void add(const Run& run);
  /// Adds cells that will be moved onto the grid once their box is known.
  void add_unplaced(Run run);
  /// In place of added cells. The tree has the rule's leaves, and states from `state_for`.
  void set_tree(const Forest& forest, Square root);
  /// The state in which a cell runs that is written in this one.
  [[nodiscard]] std::uint8_t state_for(std::uint8_t written);
  void require_memory(std::uint64_t bytes) const;
  [[nodiscard]] Box box();
  void move(Offset by);

  /// Warns that the current line starts another pattern, which a format with no end cannot skip.
  void warn_of_joined_pattern();

  [[nodiscard]] Universe finish(const Execution& execution) &&;

 private:
  template <class Action>
  void blame_line(Action action) const;
  [[nodiscard]] bool is_marked_alive(std::uint8_t state);
  void add_long(const Run& run);
  void close_word();

  io::TextReader& reader_;
  const runtime::Job& job_;
  bool overruled_;
  Rule rule_;
  const RuleSpec* spec_;
  /// Not 0 if the cells are written in the states of a History or Super rule.
  int marking_states_;
  bool has_walls_ = false;
  bool has_joined_ = false;
  Pattern pattern_;
  std::shared_ptr<const Quadtree> tree_;
  /// Short runs gather in one word of each plane, which then takes a single look-up to store.
  Offset open_word_;
  std::array<Word, kMaxPlanes> open_bits_{};
  std::uint64_t generation_ = 0;
};

}  // namespace accrue::life
