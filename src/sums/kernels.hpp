#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "accrue/execution.hpp"
#include "sums/encoding.hpp"

namespace accrue::sums {

/// Each works on `count` cells or words, side by side.
template <class Word>
struct WordKernels {
  /// Adds the digits of the `entering` cells to `sums`, and takes away those of the `leaving`.
  /// Returns false if the encoding is a guess that an entering cell does not fit.
  bool (*exchange_cells)(const Encoding& encoding, const void* entering, const void* leaving,
                         std::size_t count, Layers<Word> sums);
  void (*exchange_words)(const Word* entering, const Word* leaving, std::size_t count, Word* sums);
  /// Sets `totals` to `carry` plus the running totals of `entering` - `leaving`. Returns the last.
  Word (*scan)(const Word* entering, const Word* leaving, std::size_t count, Word carry,
               Word* totals);
  /// The same for interleaved `channels`, each with a carry of its own, which it updates.
  void (*scan_channels)(const Word* entering, const Word* leaving, std::size_t count,
                        std::size_t channels, Word* carries, Word* totals);
  /// As `decode`, for each.
  void (*decode)(const Encoding& encoding, Layers<const Word> sums, std::size_t count, Type result,
                 void* out);
};

struct Kernels {
  /// Widens `survey` to take in `count` more cells.
  void (*survey)(Type type, const void* cells, std::size_t count, Survey& survey);
  /// `scan` and `decode` in one pass, for floats of two digits that round in vectors and are all
  /// finite.
  void (*scan_to_doubles)(const Encoding& encoding, Layers<const std::uint64_t> entering,
                          Layers<const std::uint64_t> leaving, std::size_t count,
                          std::uint64_t* carries, double* out);
  WordKernels<std::uint32_t> narrow;
  WordKernels<std::uint64_t> wide;

  template <class Word>
  [[nodiscard]] WordKernels<Word> of() const {
    if constexpr (std::is_same_v<Word, std::uint32_t>) {
      return narrow;
    } else {
      return wide;
    }
  }
};

[[nodiscard]] Kernels kernels(const Execution& execution);

}  // namespace accrue::sums
