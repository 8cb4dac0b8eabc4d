#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "accrue/execution.hpp"
#include "tile/sweep/transfer.hpp"

namespace accrue::tile {

using Word = std::int64_t;

/// How many primes a sweep of residues carries at once.
inline constexpr std::size_t kPrimesAtOnce = 8;

/// What the words of a count mean. A step adds words with no thought of carries, so each word
/// keeps `spare_bits` free; when a step has eaten into them, the count is tidied.
struct Arithmetic {
  enum class Kind : std::uint8_t {
    kExact,    ///< Word i is a signed digit worth 2^(i * radix_bits).
    kModular,  ///< The same, in one word or two, and tidying reduces it by `modulus`.
    kResidues  ///< Word i is a count modulo the prime 2^radix_bits - prime_gaps[i].
  };

  Kind kind = Kind::kExact;
  int spare_bits = 0;
  int radix_bits = 0;
  std::uint64_t modulus = 0;
  std::array<std::uint32_t, kPrimesAtOnce> prime_gaps{};
};

/// A count is `width` words, or if that is 0, a narrow one with this `modulus`.
struct CountFormat {
  std::size_t width = 0;
  std::uint32_t modulus = 0;

  [[nodiscard]] std::size_t bytes() const {
    return width == 0 ? sizeof modulus : width * sizeof(Word);
  }
};

struct SweepKernel {
  /// Sets the counts `begin` to `end` of `target` to what `transfer` makes of `source`.
  /// Each count is `width` words.
  void (*add)(const Transfer& transfer, const Word* source, Word* target, std::size_t width,
              std::uint64_t begin, std::uint64_t end);
  /// Frees the spare bits of `states` counts. Returns false if that takes another word.
  bool (*tidy)(Word* counts, std::size_t states, std::size_t width, const Arithmetic& arithmetic);
  /// As `add`, for remainders of a `modulus` up to 2^31. If that is 0, the counts are floats.
  void (*add_narrow)(const Transfer& transfer, const std::uint32_t* source, std::uint32_t* target,
                     std::uint32_t modulus, std::uint64_t begin, std::uint64_t end);

  /// Parts of a step, which add to what `target` holds: one block, or so many counts in a row.
  void (*add_block)(const Transfer& transfer, std::uint32_t block, const void* source, void* target,
                    CountFormat format);
  void (*add_run)(const void* source, void* target, std::uint64_t states, CountFormat format);
};

[[nodiscard]] SweepKernel sweep_kernel(const Execution& execution);

}  // namespace accrue::tile
