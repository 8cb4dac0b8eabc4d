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
  /// Adds the digits of `cells` to `sums`, or takes them away.
  void (*add_cells)(const Encoding& encoding, const void* cells, std::size_t count, bool subtract,
                    Layers<Word> sums);
  void (*add_words)(const Word* words, std::size_t count, bool subtract, Word* sums);
  /// Sets `totals` to `carry` plus the running totals of `entering` - `leaving`. Returns the last.
  Word (*scan)(const Word* entering, const Word* leaving, std::size_t count, Word carry,
               Word* totals);
  /// As `decode`, for each.
  void (*decode)(const Encoding& encoding, Layers<const Word> sums, std::size_t count, Type result,
                 void* out);
};

struct Kernels {
  /// Widens `survey` to take in `count` more cells.
  void (*survey)(Type type, const void* cells, std::size_t count, Survey& survey);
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
