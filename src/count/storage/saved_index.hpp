// The container of a saved index: a header, a table of sections, the sections, and a checksum for
// each block of all those. docs/count.md specifies it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "accrue/execution.hpp"
#include "count/storage/section.hpp"
#include "io/files/output_file.hpp"
#include "io/input.hpp"

namespace accrue::count {

/// What a saved index is of. The numbers are part of the format.
enum class Content : std::uint32_t { kNumbers = 1, kBytes, kChars, kWords, kGenome };

/// Writes and commits `file`, and returns its size.
std::uint64_t save_index(io::OutputFile& file, Content content,
                         const std::vector<Section>& sections, const Execution& execution);

/// A saved index that hands out its sections in the order they were saved.
class SavedIndex {
 public:
  /// Whether `input`, none of which has been read, is meant to be a saved index, even a damaged
  /// one. Such a file must never be taken for text.
  [[nodiscard]] static bool is_in(io::Input& input);
  /// What the header of such an input says, unchecked.
  [[nodiscard]] static bool is_of_genome(io::Input& input);

  /// Maps `input` into memory or, if it is a pipe or gzip, reads it all. Throws InputError unless
  /// the header is sound and the size is right.
  SavedIndex(io::Input input, const Execution& execution);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] Content content() const { return content_; }

  /// Throws InputError if there are no more.
  [[nodiscard]] Section next();

  /// Throws InputError "NAME: this is an index of ...; `advice`".
  [[noreturn]] void refuse_content(std::string_view advice) const;

 private:
  std::string name_;
  Content content_{};
  std::vector<Section> sections_;
  std::size_t next_ = 0;
};

}  // namespace accrue::count
