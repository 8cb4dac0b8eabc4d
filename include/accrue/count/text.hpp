#pragma once

#include <array>
#include <filesystem>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "accrue/count/index.hpp"
#include "accrue/execution.hpp"

namespace accrue::count {

/// What one position of a text is.
enum class Symbols {
  kChars,  ///< A code point of UTF-8. A leading byte order mark is dropped; CRLF is one newline.
  kBytes,  ///< A byte, with nothing changed.
  kWords,  ///< A run of UTF-8 without white space, in Unicode's sense of that.
};

/// The names of the Symbols, in their order.
inline constexpr std::array<std::string_view, 3> kSymbolsNames{"chars", "bytes", "words"};

/// An Index over a text, with the spelling of its symbols. Like the index it never changes, and
/// copies share its memory.
class Text {
 public:
  /// Indexes a file, which may be compressed, in linear time; or opens a saved index in O(1).
  /// `symbols` defaults to what the index was saved with, or else to chars. Throws InputError if
  /// the text is not the UTF-8 that `symbols` needs, or the index is damaged or of something else.
  /// So it does for what looks like FASTA, unless `symbols` is given.
  [[nodiscard]] static Text read(const std::filesystem::path& path,
                                 std::optional<Symbols> symbols = {},
                                 const Execution& execution = {});

  /// The same for the contents of a file.
  [[nodiscard]] static Text parse(std::string_view contents, std::optional<Symbols> symbols = {},
                                  const Execution& execution = {});

  /// Writes a file that appears whole or not at all, and that every later release will open.
  void save(const std::filesystem::path& path, const Execution& execution = {}) const;

  [[nodiscard]] Symbols symbols() const;

  /// Its symbols are code points, bytes, or words numbered from 0 in order of first use.
  [[nodiscard]] const Index& index() const;

  /// The symbol for a word, for one character or "U+0020", or for one byte or "0x20". A word that
  /// never occurs gets a symbol that never does. Throws InputError for any other spelling.
  [[nodiscard]] Symbol symbol(std::string_view spelling) const;

  /// The text that `symbol` stands for. Throws InputError if it can stand for none.
  [[nodiscard]] std::string spelling(Symbol symbol) const;

 private:
  struct Data;
  explicit Text(Data data);

  std::shared_ptr<const Data> data_;
};

struct QueryOptions {
  /// Whether END is part of the range.
  bool inclusive = false;
};

/// Reads lines `SYMBOL START END` and writes a count for each, in constant memory. Whenever it
/// would have to wait for input, it first flushes the answers so far. A bad line throws
/// InputError, after the answers to the lines before it.
void answer_queries(const Text& text, const std::filesystem::path& queries, std::ostream& out,
                    const QueryOptions& options = {}, const Execution& execution = {});

}  // namespace accrue::count
