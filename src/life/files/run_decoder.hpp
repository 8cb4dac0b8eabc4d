#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "life/files/universe_builder.hpp"

namespace accrue::life {

/// Decodes the items of RLE and MCell, such as "2bo$3pA!", a line at a time.
/// A line may end anywhere, even inside a count.
class RunDecoder {
 public:
  /// The first of the ten letters that put a state past 24.
  enum class Prefixes : char { kRle = 'p', kMCell = 'a' };

  /// Adds the cells to `builder`: from `corner`, or if that is not yet known, as unplaced from the
  /// origin. Errors name the current line.
  RunDecoder(UniverseBuilder& builder, Prefixes prefixes, std::optional<Offset> corner);

  /// Once it meets the closing "!", returns the rest of that line.
  std::optional<std::string_view> decode(std::string_view line);
  /// Throws InputError if the data ended inside an item.
  void finish();
  /// Where the next item would go.
  [[nodiscard]] Offset cursor() const { return at_; }

 private:
  void take_symbol(char symbol);
  void take_cells(int state);
  /// Deals with a prefix that no state follows.
  void take_lone_prefix();
  [[nodiscard]] int state_of(char symbol) const;
  [[noreturn]] void refuse(char symbol) const;
  /// Moves a coordinate on by the count before the symbol.
  void advance(std::int64_t& coordinate);

  UniverseBuilder& builder_;
  const io::TextReader& reader_;
  char first_prefix_;
  /// Some collections tell the live cells of a two-state pattern apart with x and y.
  bool prefixes_are_cells_;
  std::int64_t left_;
  Offset at_;
  bool is_placed_;
  std::optional<std::int64_t> count_;
  char prefix_ = 0;
};

}  // namespace accrue::life
