#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "accrue/execution.hpp"

namespace accrue::count {

/// The bases [begin, end) of one sequence. Sequences are numbered from 0 in file order.
struct Region {
  std::size_t sequence = 0;
  std::uint64_t begin = 0;
  std::uint64_t end = 0;
};

/// Which part of a FASTA header is the sequence's name.
enum class Naming { kFirstWord, kFullHeader };

enum class Strand { kForward, kReverse };

/// On a circular sequence a region may pass the end and go on from the start, so that position
/// `length + i` is position `i`. It may be no longer than the sequence, and ends by twice its
/// length.
enum class Topology { kLinear, kCircular };

/// What a region holds. Case is ignored, and U counts as T. A ratio is absent if its divisor is 0.
/// Ratios are rounded to nearest, whatever mode the caller has set.
struct Composition {
  std::uint64_t a = 0;
  std::uint64_t c = 0;
  std::uint64_t g = 0;
  std::uint64_t t = 0;
  std::uint64_t n = 0;
  std::uint64_t other = 0;
  std::uint64_t cpg = 0;         ///< The pairs CG that lie wholly inside.
  std::uint64_t lower_case = 0;  ///< The soft-masked letters.

  [[nodiscard]] std::uint64_t length() const { return a + c + g + t + n + other; }
  /// (C + G) / (A + C + G + T)
  [[nodiscard]] std::optional<double> gc() const { return ratio(c + g, a + c + g + t); }
  /// (G - C) / (G + C)
  [[nodiscard]] std::optional<double> gc_skew() const { return ratio(g - c, g + c); }
  /// CpG observed over expected: cpg * (A + C + G + T) / (C * G)
  [[nodiscard]] std::optional<double> cpg_oe() const { return ratio(cpg, c, a + c + g + t, g); }
  /// lower_case / length
  [[nodiscard]] std::optional<double> masked() const { return ratio(lower_case, length()); }

  /// As of both regions together, with no CG across them.
  Composition& operator+=(const Composition& more) {
    return *this = {a + more.a, c + more.c,         g + more.g,     t + more.t,
                    n + more.n, other + more.other, cpg + more.cpg, lower_case + more.lower_case};
  }

  friend bool operator==(const Composition&, const Composition&) = default;

 private:
  /// (`above` * `times`) / (`below` * `over`). Only `above` may have wrapped below 0.
  static std::optional<double> ratio(std::uint64_t above, std::uint64_t below,
                                     std::uint64_t times = 1, std::uint64_t over = 1) {
    if (below == 0 || over == 0) return std::nullopt;
    const volatile double one = 1;
    if (one + 0x1p-60 != one - 0x1p-60) return quotient_to_nearest(above, below, times, over);
    return quotient(above, below, times, over);
  }
  static double quotient(std::int64_t above, std::int64_t below, std::int64_t times,
                         std::int64_t over) {
    return static_cast<double>(above) * static_cast<double>(times) /
           (static_cast<double>(below) * static_cast<double>(over));
  }
  static double quotient_to_nearest(std::int64_t above, std::int64_t below, std::int64_t times,
                                    std::int64_t over);

  friend struct Island;
};

/// One figure of a Composition: a count or a ratio. The other of the two functions is null.
struct CompositionColumn {
  std::string_view name;
  std::uint64_t (*count)(const Composition&) = nullptr;
  std::optional<double> (*ratio)(const Composition&) = nullptr;

  /// Whichever it is, as a real number.
  [[nodiscard]] std::optional<double> value(const Composition& counts) const {
    return ratio != nullptr ? ratio(counts) : static_cast<double>(count(counts));
  }
};

/// The columns of `write_bases` that follow chrom, start and end, in order.
inline constexpr std::array kCompositionColumns{
    CompositionColumn{"length", [](const Composition& in) { return in.length(); }},
    CompositionColumn{"A", [](const Composition& in) { return in.a; }},
    CompositionColumn{"C", [](const Composition& in) { return in.c; }},
    CompositionColumn{"G", [](const Composition& in) { return in.g; }},
    CompositionColumn{"T", [](const Composition& in) { return in.t; }},
    CompositionColumn{"N", [](const Composition& in) { return in.n; }},
    CompositionColumn{"other", [](const Composition& in) { return in.other; }},
    CompositionColumn{"gc", nullptr, [](const Composition& in) { return in.gc(); }},
    CompositionColumn{"gc_skew", nullptr, [](const Composition& in) { return in.gc_skew(); }},
    CompositionColumn{"cpg", [](const Composition& in) { return in.cpg; }},
    CompositionColumn{"cpg_oe", nullptr, [](const Composition& in) { return in.cpg_oe(); }},
    CompositionColumn{"masked", nullptr, [](const Composition& in) { return in.masked(); }},
};

/// The sequences of a FASTA file, indexed so that the composition of a region of any length takes
/// two cache lines. A base takes 5.4 bits, and a letter other than ACGTUN a byte more.
///
/// A genome never changes, so any number of threads may query it at once, and copies share its
/// memory. A region that is not inside a sequence throws InputError. So does a query that meets a
/// damaged part of a saved index, or whose file was cut short or overwritten after opening. To know
/// that, each call on a saved index makes one system call: ask in batches.
class Genome {
 public:
  /// Indexes a FASTA or 2bit file, which may be compressed, in linear time; or opens a saved index
  /// in O(1). Throws InputError if the file is none of these, or if two sequences share a name.
  /// Warns if most of the letters are no bases, as in protein.
  [[nodiscard]] static Genome read(const std::filesystem::path& path,
                                   Naming naming = Naming::kFirstWord,
                                   const Execution& execution = {});

  /// The same for the contents of a file.
  [[nodiscard]] static Genome parse(std::string_view contents, Naming naming = Naming::kFirstWord,
                                    const Execution& execution = {});

  /// Writes a file that appears whole or not at all, and that every later release will open.
  void save(const std::filesystem::path& path, const Execution& execution = {}) const;

  /// The file that this came from, as messages call it.
  [[nodiscard]] const std::string& source() const;

  [[nodiscard]] std::size_t sequence_count() const;
  /// The view lasts as long as the genome.
  [[nodiscard]] std::string_view name(std::size_t sequence) const;
  [[nodiscard]] std::uint64_t length(std::size_t sequence) const;
  /// The sequence of that name, if there is one. O(1).
  [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const;
  /// The same, or else the only one whose name differs as "chr1" does from "1", or "chrM" from
  /// "MT".
  [[nodiscard]] std::optional<std::size_t> match(std::string_view name) const;

  /// O(1).
  [[nodiscard]] Composition composition(const Region& region) const;

  /// Sets answers[i] to the composition of regions[i], with the cache misses overlapped. Throws
  /// InputError if the sizes differ.
  void composition(std::span<const Region> regions, std::span<Composition> answers,
                   Topology topology = Topology::kLinear, const Execution& execution = {}) const;

  /// The letters as the file had them, or their reverse complement: case is kept, A-T, C-G, R-Y,
  /// K-M, B-V and D-H swap, and U becomes A. O(length of the region).
  [[nodiscard]] std::string bases(const Region& region, Strand strand = Strand::kForward) const;

 private:
  struct Data;
  explicit Genome(Data data);

  std::shared_ptr<const Data> data_;
};

/// The words of `k` letters. One counts if it lies wholly inside a region, in either case, and has
/// no letter but ACGT.
struct Kmers {
  static constexpr unsigned kLongest = 8;

  unsigned k = 1;
  /// A word and its reverse complement are one, named by the first of them.
  bool canonical = false;

  /// In alphabetical order. Throws InputError unless `k` is from 1 to kLongest.
  [[nodiscard]] std::vector<std::string> words() const;
};

/// For each region in turn, the count of each word. Regions are read through until they add up to
/// more than their sequence. That then gets running totals, at a bit for each base, and a region of
/// any length costs what 4,096 bases do, or 64 * 4^k. Throws as `Kmers::words` and
/// `Genome::composition` do, and LimitError.
[[nodiscard]] std::vector<std::uint64_t> count_kmers(const Genome& genome, Kmers kmers,
                                                     std::span<const Region> regions,
                                                     const Execution& execution = {});

/// A CpG island.
struct Island {
  Region region;
  Composition bases;

  /// (C + G) / length
  [[nodiscard]] double gc() const {
    return Composition::ratio(bases.c + bases.g, bases.length()).value_or(0);
  }
  /// CpG observed over expected: cpg * length / (C * G)
  [[nodiscard]] double cpg_oe() const {
    return Composition::ratio(bases.cpg, bases.c, bases.length(), bases.g).value_or(0);
  }
};

/// The CpG islands as UCSC's track defines them, in order; docs/internals/count.md has the rule. It
/// reads the genome once, and holds 8 bytes for each CpG of one sequence.
[[nodiscard]] std::vector<Island> find_islands(const Genome& genome,
                                               const Execution& execution = {});

}  // namespace accrue::count
