#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>

namespace accrue {

/// Why a job was refused, where another setting would let it through. A message never names a
/// setting, since each front end has its own words for it. Later releases may add causes.
enum class Cause {
  kOther,
  kMemory,             ///< The job needs more than `Execution::max_memory`.
  kSumOverflow,        ///< A sum of integers does not fit the type asked for.
  kExactNumber,        ///< An exact number is too large to hold, but its remainder is not.
  kTilingStates,       ///< The states of a board need more than `Execution::max_memory`.
  kAnimationFrames,    ///< So do the frames of an animation.
  kNotUtf8,            ///< A text can only be read as bytes.
  kWordAsSymbol,       ///< A query names a word, but the text was read as characters.
  kGenomeAsText,       ///< A saved index holds a genome, but a text was wanted.
  kOtherSymbols,       ///< A saved index holds another kind of symbol than was asked for.
  kSharedFirstWord,    ///< Only their whole headers tell two sequences apart.
  kCountsFromOne,      ///< A table's starts count from 1, but were to be read as counting from 0.
  kIntervalOffGenome,  ///< An interval is not inside a sequence, and may not be skipped.
  kVastPattern,        ///< A pattern is too large for any format but macrocell.
  kNoLengths,          ///< A track does not know the lengths of its sequences, which are needed.
  kBadBlocks,          ///< A record looks like BED12, but its blocks make no sense.
  kValueColumn,        ///< It is not clear which column of a track holds the values.
  kFastaAsText,        ///< A text looks like FASTA, and its kind of symbol was not chosen.
  kLongSearch,         ///< A tiling count is too large to sweep, and its search would take months.
};

/// The base of everything that accrue throws. `what()` is one line, fit to show to a user.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
  Error(const std::string& message, Cause cause) : std::runtime_error(message), cause_(cause) {}

  [[nodiscard]] Cause cause() const noexcept { return cause_; }

 private:
  Cause cause_ = Cause::kOther;
};

/// A file or an argument is malformed, or asks for something that has no meaning.
class InputError : public Error {
 public:
  using Error::Error;

  /// Reads as "FILE:LINE: problem", with lines counted from 1.
  InputError(std::string_view file, std::uint64_t line, std::string_view problem,
             Cause cause = Cause::kOther)
      : Error(std::string(file) + ':' + std::to_string(line) + ": " + std::string(problem), cause) {
  }
};

/// The job is well formed, but passes a stated limit or the memory allowed.
class LimitError : public Error {
 public:
  using Error::Error;
};

/// The operating system would not open, read or write a file.
class IoError : public Error {
 public:
  /// Reads as "what failed: the system's reason".
  IoError(std::string_view failed, std::error_code code)
      : Error(std::string(failed) + ": " + code.message()), code_(code) {}

  [[nodiscard]] std::error_code code() const noexcept { return code_; }

 private:
  std::error_code code_;
};

/// The job stopped because `Execution::cancel` was set.
class Cancelled : public Error {
 public:
  Cancelled() : Error("interrupted") {}
};

}  // namespace accrue
