#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "accrue/count/composition.hpp"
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

struct GenomeData;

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

  /// O(1).
  [[nodiscard]] Composition composition(const Region& region) const;

  /// Sets answers[i] to the composition of regions[i], on the calling thread, with the cache
  /// misses overlapped. Throws InputError if the sizes differ.
  void composition(std::span<const Region> regions, std::span<Composition> answers) const;

  /// The same on the threads of `execution`, which can also cancel it.
  void composition(std::span<const Region> regions, std::span<Composition> answers,
                   const Execution& execution, Topology topology = Topology::kLinear) const;

  /// The letters as the file had them, or their reverse complement: case is kept, A-T, C-G, R-Y,
  /// K-M, B-V and D-H swap, and U becomes A. O(length of the region).
  [[nodiscard]] std::string bases(const Region& region, Strand strand = Strand::kForward) const;

 private:
  friend struct GenomeData;
  explicit Genome(GenomeData data);

  std::shared_ptr<const GenomeData> data_;
};

}  // namespace accrue::count
