// The readers of FASTA and 2bit. Each gives the bare letters in rounds, and then the sequences.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "count/genome/base_kernels.hpp"
#include "count/genome/sequences.hpp"
#include "count/storage/binary_file.hpp"
#include "io/text_reader.hpp"
#include "runtime/job.hpp"

namespace accrue::count {

inline constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";

/// Whether a file that starts so has a header first.
[[nodiscard]] bool starts_with_header(std::string_view start);
/// Whether that header is followed by a line of letters, which a quotation in prose is not.
[[nodiscard]] bool looks_like_fasta(std::string_view start);

/// Takes a FASTA file apart into bare letters and a list of sequences. Lines may have any length;
/// white space among the letters, and lines that start with ';', are dropped.
class FastaReader {
 public:
  FastaReader(io::Input input, Naming naming, runtime::Job& job);

  /// Fills `letters`, unless the file ends first, and returns how many it read.
  /// Throws InputError.
  std::size_t read(std::span<char> letters);

  /// Once read() has come short.
  [[nodiscard]] SequenceList finish() &&;

 private:
  enum class State { kLetters, kHeader, kComment };

  void take_byte();
  void take_rest_of_line();
  void end_line();
  [[noreturn]] void fail(std::string_view problem, Cause cause = Cause::kOther) const;

  io::TextReader text_;
  runtime::MemoryBudget& budget_;
  const BaseKernels& kernels_;
  SequenceList::Builder sequences_;
  LetterCursor cursor_;
  const char* block_end_ = nullptr;
  State state_ = State::kLetters;
  std::string header_;
  std::uint64_t letter_count_ = 0;
};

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
