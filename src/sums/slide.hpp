// The one computation behind windows, tables and boxes. Along the first axis a slab of running sums
// gains the slab that enters the window and loses the one that leaves it. Each state of that slab
// is then an array of one axis fewer, which is treated likewise, down to a scan along each row.
#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <variant>
#include <vector>

#include "accrue/sums/windows.hpp"
#include "runtime/job.hpp"
#include "sums/encoding.hpp"

namespace accrue::sums {

/// Last axes that change nothing and have up to so many cells, such as an image's colours, travel
/// along with each cell of the rows.
inline constexpr std::int64_t kMostChannels = 32;

/// Along one axis, sum i is over the `size` cells from i + `start` on.
struct Slide {
  std::int64_t length = 1;
  std::int64_t sums = 1;
  std::int64_t start = 0;
  std::int64_t size = 1;
  /// What lies outside. It is never kValid.
  Edge edge = Edge::kZero;
  /// If these sums are only part of the results along the axis, how many those are in all.
  std::int64_t all_sums = 0;

  /// Each sum is of a cell and all before it.
  [[nodiscard]] static Slide running_totals(std::int64_t length) {
    return {length, length, 1 - length, length};
  }

  [[nodiscard]] bool changes_nothing() const { return size == 1 && start == 0; }
};

/// Cells of the caller's, or ones that are encoded already.
template <class Word>
using Source = std::variant<const Cells*, Layers<const Word>>;

/// Where the sums go, row by row.
template <class Word>
struct Sink {
  /// Takes `count` sums from number `first` on. Several threads call it at once.
  std::function<void(std::int64_t first, Layers<const Word> sums, std::size_t count)> take;
  /// If the words of a single layer are the very result, where they may be put instead.
  Word* words = nullptr;
  /// If the result is doubles that `scan_to_doubles` can make, where they may be put instead.
  double* doubles = nullptr;
};

/// A cell does not fit an encoding that was guessed.
struct WrongGuess : std::exception {};

/// `slides` has one for each axis of `source`. Throws WrongGuess, and LimitError if a few slabs do
/// not fit in memory.
template <class Word>
void slide(const Source<Word>& source, const std::vector<Slide>& slides, const Encoding& encoding,
           const Sink<Word>& sink, runtime::Job& job);

}  // namespace accrue::sums
