#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "count/genome/sequences.hpp"
#include "count/storage/binary_file.hpp"

namespace accrue::count {

/// Spells out a genome in UCSC's 2bit, as FastaReader does one in FASTA.
class TwoBitReader {
 public:
  static constexpr std::uint32_t kSignature = 0x1A412743;

  /// This and `read` throw InputError for a file that is cut short or damaged.
  TwoBitReader(io::Input input, Naming naming, runtime::Job& job);

  /// Fills `letters`, unless the file ends first, and returns how many it read.
  std::size_t read(std::span<char> letters);

  /// Once read() has come short.
  [[nodiscard]] SequenceList finish() &&;

 private:
  /// The runs of N, or of lower case, in one sequence.
  struct Blocks {
    /// Their begins and ends, the next one last.
    std::vector<std::pair<std::uint64_t, std::uint64_t>> left;

    /// Calls `change` on those of `letters`, which start at `position`, that lie in a block.
    void apply(std::span<char> letters, std::uint64_t position, const auto& change);
  };

  void start_sequence();
  [[nodiscard]] Blocks read_blocks();
  [[nodiscard]] Fields next_fields(std::uint64_t& offset, std::uint64_t count,
                                   std::string_view what);

  BinaryFile file_;
  const runtime::MemoryBudget& budget_;
  SequenceList::Builder sequences_;
  std::string bytes_;
  bool has_long_offsets_ = false;
  std::uint64_t sequences_left_ = 0;
  std::uint64_t index_offset_ = 0;
  std::uint64_t letter_count_ = 0;

  /// Of the sequence in hand.
  std::uint64_t offset_ = 0;
  std::uint64_t length_ = 0;
  std::uint64_t position_ = 0;
  Blocks unknown_;
  Blocks masked_;
};

}  // namespace accrue::count
