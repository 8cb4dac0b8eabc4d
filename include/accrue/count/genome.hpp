#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "accrue/execution.hpp"

namespace accrue::count {

/// The bases [begin, end) of one sequence. Sequences are numbered from 0 in file order.
struct Region {
  std::size_t sequence = 0;
  std::uint64_t begin = 0;
  std::uint64_t end = 0;
};

/// What a region holds. Case is ignored, and U counts as T. A ratio is absent if its divisor is 0.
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
  [[nodiscard]] std::optional<double> gc() const;
  /// (G - C) / (G + C)
  [[nodiscard]] std::optional<double> gc_skew() const;
  /// CpG observed over expected: cpg * (A + C + G + T) / (C * G)
  [[nodiscard]] std::optional<double> cpg_oe() const;
  /// lower_case / length
  [[nodiscard]] std::optional<double> masked() const;

  friend bool operator==(const Composition&, const Composition&) = default;
};

/// Which part of a FASTA header is the sequence's name.
enum class Naming { kFirstWord, kFullHeader };

enum class Strand { kForward, kReverse };

struct GenomeData;

/// The sequences of a FASTA file, indexed so that the composition of a region of any length takes
/// two cache lines. A base takes 5.4 bits, and a letter other than ACGTUN a byte more.
///
/// A genome never changes, so any number of threads may query it at once, and copies share its
/// memory. A region that is not inside a sequence throws InputError. So does a query that meets a
/// damaged part of a saved index.
class Genome {
 public:
  /// Indexes a FASTA file, which may be gzip or bgzip, in linear time; or opens a saved index in
  /// O(1). Throws InputError if the file is neither, or if two sequences share a name.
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

  /// O(1).
  [[nodiscard]] Composition composition(const Region& region) const;

  /// Sets answers[i] to the composition of regions[i], on the calling thread, with the cache
  /// misses overlapped. Throws InputError if the sizes differ.
  void composition(std::span<const Region> regions, std::span<Composition> answers) const;

  /// The letters as the file had them, or their reverse complement: case is kept, A-T, C-G, R-Y,
  /// K-M, B-V and D-H swap, and U becomes A. O(length of the region).
  [[nodiscard]] std::string bases(const Region& region, Strand strand = Strand::kForward) const;

 private:
  explicit Genome(GenomeData data);

  std::shared_ptr<const GenomeData> data_;
};

}  // namespace accrue::count
