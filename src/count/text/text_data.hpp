#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string_view>

#include "accrue/count/text.hpp"
#include "count/storage/saved_index.hpp"
#include "count/storage/string_table.hpp"
#include "count/symbols/index_data.hpp"
#include "io/files/output_file.hpp"
#include "io/input.hpp"
#include "runtime/job.hpp"

namespace accrue::count {

struct TextData {
  /// From text or from a saved index.
  [[nodiscard]] static TextData read(io::Input input, std::optional<Symbols> wanted,
                                     runtime::Job& job);
  [[nodiscard]] static TextData open(SavedIndex& file, std::optional<Symbols> wanted,
                                     runtime::Job& job);

  /// Returns the size of the file.
  std::uint64_t save(io::OutputFile& file, const runtime::Job& job) const;

  /// As Text::symbol, but a later query must tell whether a saved index is unchanged.
  [[nodiscard]] Symbol symbol(std::string_view spelling) const;

  Symbols symbols;
  Index index;
  StringTable words;
};

struct Text::Data : TextData {
  static const Data& of(const Text& owner) { return *owner.data_; }
  friend const TextData& data_of(const Text& owner) { return of(owner); }
};
const TextData& data_of(const Text& owner);

/// The public answer_queries, from any input.
void answer_queries(const Text& text, io::Input queries, std::ostream& out,
                    const QueryOptions& options, const Execution& execution);

}  // namespace accrue::count
