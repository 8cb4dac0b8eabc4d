#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "accrue/execution.hpp"
#include "accrue/life/universe.hpp"

namespace accrue::life {

/// The objects that some soups left, by their apgcodes.
struct Census {
  static constexpr std::size_t kMostSamples = 10;

  struct Entry {
    std::uint64_t count = 0;
    /// The numbers of the first soups that left one, in ascending order.
    std::vector<std::uint64_t> samples;

    friend bool operator==(const Entry&, const Entry&) = default;
  };

  /// How many were run, the unfinished ones included.
  std::uint64_t soups = 0;
  std::map<std::string, Entry, std::less<>> entries;
  /// The numbers of the soups that passed a limit, in ascending order. None of their objects count.
  std::vector<std::uint64_t> unfinished;
  /// The soups that a search ran: the first number of each unbroken range, and that after its last.
  std::map<std::uint64_t, std::uint64_t> searched{};

  /// The sum of the counts. O(entries).
  [[nodiscard]] std::uint64_t objects() const;
  /// The apgcodes by falling count, and then from last to first in ASCII, as apgsearch lists them.
  /// O(entries log entries).
  [[nodiscard]] std::vector<std::string> ranking() const;
  /// The largest count that is rare: one object in a thousand, or a single one among more than
  /// twenty. O(entries).
  [[nodiscard]] std::uint64_t rare_count() const;

  /// Adds the census of other soups. The order of merging does not matter. O(its size log size).
  /// Throws InputError, and changes nothing, if both have searched a soup of one number.
  void merge(const Census& other);

  friend bool operator==(const Census&, const Census&) = default;
};

/// When a soup counts as unfinished. Both are looked at every 12 generations.
struct SettleLimits {
  std::uint64_t max_generations = 100'000;
  /// 0 means 50,000, plus 100 (2 range + 1)^2, plus 8 times the first population.
  std::uint64_t max_population = 0;
};

/// Runs a copy of `start` until all that is left repeats and will never meet, and counts it as soup
/// number 0. Cells that touch are one object; so are parts that do not run alone as they do
/// together. On a bounded grid it runs until the whole repeats, and is unfinished if an object then
/// needs the edge. No period past 16,384 is found. It takes one thread.
/// Throws InputError for a rule that cannot do without its grid, LimitError and Cancelled.
[[nodiscard]] Census census(const Universe& start, const SettleLimits& limits = {},
                            const Execution& execution = {});

/// Draws the objects as one SVG, the commonest first, with the rare ones marked. Of more than
/// `most` kinds, it leaves out still lifes first, from the middle of the ranking. O(cells drawn).
/// Throws InputError if an apgcode does not fit the rule.
void write_gallery(std::ostream& out, const Census& census, const Rule& rule,
                   std::size_t most = 240);

}  // namespace accrue::life
