// 96 bases of a genome in one cache line, with the counts of all that comes before them.
//
// A base is a 3-bit code and a bit for lower case, in four bit planes. The codes are
//
//   0 A   1 C   2 G   3 T   4 N   5 any other letter   6 a G that follows a C   7 U
//
// Code 6 makes a CpG a property of one position, so that it can be counted like a letter.
// The letters behind code 5 are kept aside, in order; their count says where to look.
//
// The counts are taken between the `front` 64 bases and the `back` 32, so that a rank needs just
// one word of each plane. They restart with each superblock.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "accrue/count/genome.hpp"
#include "accrue/execution.hpp"
#include "count/storage/section.hpp"

namespace accrue::count {

/// What is counted. G includes code 6, and T includes U.
enum BaseKind : std::uint8_t { kA, kC, kG, kT, kN, kOther, kCpg, kMasked, kBaseKinds };

template <class Count>
using BaseCounts = std::array<Count, kBaseKinds>;

/// Up to 64 bases: bit i of each plane belongs to base i.
struct BasePlanes {
  std::uint64_t bit0, bit1, bit2, lower_case;

  /// For each kind, a bit for each base of that kind.
  [[nodiscard, gnu::always_inline]] BaseCounts<std::uint64_t> members() const {
    return {~bit2 & ~bit1 & ~bit0, ~bit2 & ~bit1 & bit0, bit1 & ~bit0,        bit1 & bit0,
            bit2 & ~bit1 & ~bit0,  bit2 & ~bit1 & bit0,  bit2 & bit1 & ~bit0, lower_case};
  }
};

struct alignas(kLineBytes) BaseLine {
  static constexpr unsigned kFront = 64;
  static constexpr unsigned kBack = 32;
  static constexpr std::uint64_t kBases = kFront + kBack;
  static constexpr std::uint64_t kPerSuperblock = 512;
  static constexpr std::uint64_t kSuperblockBases = kBases * kPerSuperblock;

  BasePlanes front;
  std::array<std::uint32_t, 4> back;
  BaseCounts<std::uint16_t> counts;

  [[nodiscard, gnu::always_inline]] BasePlanes back_planes() const {
    return {back[0], back[1], back[2], back[3]};
  }
  [[gnu::always_inline]] void set_back(const BasePlanes& planes) {
    back[0] = planes.bit0;
    back[1] = planes.bit1;
    back[2] = planes.bit2;
    back[3] = planes.lower_case;
  }

  /// The front planes if `in_front` is all ones, and the back ones if it is zero.
  [[nodiscard, gnu::always_inline]] BasePlanes planes(std::uint64_t in_front) const {
    return {(front.bit0 & in_front) | (back[0] & ~in_front),
            (front.bit1 & in_front) | (back[1] & ~in_front),
            (front.bit2 & in_front) | (back[2] & ~in_front),
            (front.lower_case & in_front) | (back[3] & ~in_front)};
  }
};

static_assert(sizeof(BaseLine) == kLineBytes);

/// Where the copying of FASTA text to bare letters stands.
struct LetterCursor {
  const char* in = nullptr;
  char* out = nullptr;
  std::uint64_t line = 1;
  bool line_has_letters = false;
};

/// The bases [begin, end) of all sequences joined.
struct BaseSpan {
  std::uint64_t begin;
  std::uint64_t end;
};

/// The inner loops of a genome, compiled for one SIMD target.
struct BaseKernels {
  /// Copies letters and skips newlines, up to anything else or to within 64 bytes of `end`.
  /// The output needs as much room as the input has bytes.
  void (*copy_letters)(LetterCursor& cursor, const char* end);

  /// Packs the `letters` of one superblock, which fill `lines` and follow the letter `previous`.
  /// Copies those of code 5 to `others`, and returns the superblock's counts.
  BaseCounts<std::uint32_t> (*pack)(const char* letters, char previous, std::span<BaseLine> lines,
                                    char* others);

  /// The letters of `lines`, but with a zero byte for each of code 5. Returns how many those are.
  std::size_t (*unpack)(std::span<const BaseLine> lines, char* letters);

  /// `totals` holds the counts before each superblock.
  void (*compose)(const BaseLine* lines, const BaseCounts<std::uint64_t>* totals,
                  std::span<const BaseSpan> spans, Composition* answers);

  /// The places in `text` where `pattern`, which is not empty, begins.
  std::uint64_t (*count_matches)(std::string_view text, std::string_view pattern, bool ignore_case);
};

[[nodiscard]] const BaseKernels& base_kernels(const Execution& execution);

}  // namespace accrue::count
