#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "accrue/life/universe.hpp"
#include "io/text_reader.hpp"
#include "life/cells/planes.hpp"
#include "runtime/memory_budget.hpp"

namespace accrue::life {

/// The universe that a file describes, as far as it has been read. Errors name the current line.
class Draft {
 public:
  /// `rule`, if given, overrules the file's. The arguments must outlive the draft.
  Draft(io::TextReader& reader, const std::optional<Rule>& rule, const Execution& execution);

  [[nodiscard]] io::TextReader& reader() const { return reader_; }
  [[nodiscard]] const Rule& rule() const { return rule_; }

  void set_rule(std::string_view text);
  void set_generation(std::uint64_t generation) { generation_ = generation; }

  /// Reads a coordinate, or a size such as the `what` of a header.
  [[nodiscard]] std::int64_t number(std::string_view text, std::string_view what,
                                    std::int64_t least = -kMaxCoordinate) const;
  /// Reads "x,y" or "x y".
  [[nodiscard]] Offset position(std::string_view text) const;

  /// Adds cells where they will stay.
  void add(const Run& run);
  /// Adds cells that will be moved onto the grid once their box is known.
  void add_unplaced(const Run& run);
  [[nodiscard]] Box box();
  void move(Offset by);

  [[nodiscard]] Universe finish() &&;

 private:
  template <class Action>
  void blame_line(Action action) const;
  void add_long(const Run& run);
  void close_word();

  io::TextReader& reader_;
  const Execution& execution_;
  runtime::MemoryBudget budget_;
  bool overruled_;
  Rule rule_;
  const RuleSpec* spec_;
  Pattern pattern_;
  /// Short runs gather in one word of each plane, which then takes a single look-up to store.
  Offset open_word_;
  std::array<Word, kMaxPlanes> open_bits_{};
  std::uint64_t generation_ = 0;
};

// Each reads a whole file of its format.
void read_rle(Draft& draft);
void read_mcell(Draft& draft);
void read_plain_text(Draft& draft);
void read_life_105(Draft& draft);
void read_life_106(Draft& draft);

/// Whether a trimmed line is the "x = 3, y = 3" of an RLE file.
[[nodiscard]] bool is_rle_header(std::string_view line);

}  // namespace accrue::life
