#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "count/genome/base_kernels.hpp"
#include "count/genome/sequences.hpp"
#include "io/text_reader.hpp"
#include "runtime/job.hpp"

namespace accrue::count {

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

}  // namespace accrue::count
