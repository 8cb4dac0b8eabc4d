#pragma once

#include <concepts>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "accrue/execution.hpp"

namespace accrue::count {

/// A byte (0 to 255), a Unicode code point, or any other 32-bit value.
using Symbol = std::uint32_t;

/// Asks how often `symbol` occurs at the positions [begin, end).
struct Query {
  Symbol symbol = 0;
  std::uint64_t begin = 0;
  std::uint64_t end = 0;
};

struct SymbolCount {
  Symbol symbol = 0;
  std::uint64_t count = 0;

  friend bool operator==(const SymbolCount&, const SymbolCount&) = default;
};

/// Counts the symbols in any range of a sequence, which it replaces.
///
/// A query reads two cache lines for each level of the index, however long its range. The levels
/// and the size follow from the number of distinct symbols:
///
///     distinct symbols    4     8    16    32    64   128   256   4096   65536   2^20
///     levels              1     1     1     2     2     2     2      3       4      5
///     bits a symbol     2.7     4     8   6.7     8    12    16     24      32     40
///
/// An index never changes, so any number of threads may query it at once, and copies share its
/// memory. A range that is reversed or runs past size() throws InputError. So does a query that
/// meets a damaged part of a saved index, or whose file was cut short or overwritten after opening.
/// To know that, each call on a saved index makes one system call: ask in batches.
class Index {
 public:
  /// Indexes a sequence in O(size * levels) time. The index keeps to the SIMD target of
  /// `execution`. Throws LimitError if the memory limit is too low.
  explicit Index(std::string_view bytes, const Execution& execution = {});
  explicit Index(std::u32string_view code_points, const Execution& execution = {});
  explicit Index(std::span<const Symbol> symbols, const Execution& execution = {});

  /// Maps a file written by save() or Text::save() into memory, in O(1) time. Throws InputError if
  /// it is anything else, is cut short, or comes from a later release.
  [[nodiscard]] static Index open(const std::filesystem::path& path,
                                  const Execution& execution = {});

  /// Writes a file that appears whole or not at all, and that every later release will open.
  void save(const std::filesystem::path& path, const Execution& execution = {}) const;

  /// The length of the sequence.
  [[nodiscard]] std::uint64_t size() const;
  /// The number of distinct symbols in it.
  [[nodiscard]] std::uint64_t alphabet_size() const;
  /// The bytes that the index takes.
  [[nodiscard]] std::uint64_t memory_size() const;

  /// How often `symbol` occurs in [begin, end). One that never occurs counts 0. O(levels).
  [[nodiscard]] std::uint64_t count(Symbol symbol, std::uint64_t begin, std::uint64_t end) const;

  /// How often `symbol` occurs before `position`. O(levels).
  [[nodiscard]] std::uint64_t rank(Symbol symbol, std::uint64_t position) const {
    return count(symbol, 0, position);
  }

  /// The same for a `char`, which names a byte even where it is negative.
  [[nodiscard]] std::uint64_t count(std::same_as<char> auto byte, std::uint64_t begin,
                                    std::uint64_t end) const {
    return count(Symbol{static_cast<unsigned char>(byte)}, begin, end);
  }
  [[nodiscard]] std::uint64_t rank(std::same_as<char> auto byte, std::uint64_t position) const {
    return count(byte, 0, position);
  }

  /// Sets answers[i] to the count for queries[i]. On a large index this is several times as fast
  /// as asking singly, since the cache misses overlap. Throws InputError if the sizes differ.
  void count(std::span<const Query> queries, std::span<std::uint64_t> answers,
             const Execution& execution = {}) const;

  /// Each symbol that occurs in [begin, end) with its count, smallest symbol first.
  /// O(levels) for each symbol found.
  [[nodiscard]] std::vector<SymbolCount> counts(std::uint64_t begin, std::uint64_t end) const;

  /// The symbol at `position`. Throws InputError unless position < size(). O(levels).
  [[nodiscard]] Symbol at(std::uint64_t position) const;

 private:
  struct Data;
  explicit Index(Data data);

  std::shared_ptr<const Data> data_;
};

}  // namespace accrue::count
