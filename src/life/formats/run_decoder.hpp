#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

#include "accrue/life/pattern.hpp"
#include "io/text_reader.hpp"
#include "life/geometry.hpp"

namespace accrue::life {

/// Decodes the items of RLE and MCell, such as "2bo$3pA!", a line at a time.
/// A line may end anywhere, even inside a count.
class RunDecoder {
 public:
  /// The first of the ten letters that put a state past 24.
  enum class Prefixes : char { kRle = 'p', kMCell = 'a' };

  /// Calls `add` with each run of cells that are not in state 0. Errors name the reader's line.
  RunDecoder(const io::TextReader& reader, Prefixes prefixes, Offset corner,
             std::function<void(const Run&)> add);

  /// Returns false once it has met the closing "!".
  bool decode(std::string_view line);
  /// Throws InputError if the data ended inside an item.
  void finish() const;

 private:
  void take_symbol(char symbol);
  [[nodiscard]] int state_of(char symbol) const;
  /// Moves a coordinate on by the count before the symbol.
  void advance(std::int64_t& coordinate);

  const io::TextReader& reader_;
  char first_prefix_;
  std::int64_t left_;
  Offset at_;
  std::function<void(const Run&)> add_;
  std::optional<std::int64_t> count_;
  char prefix_ = 0;
};

}  // namespace accrue::life
