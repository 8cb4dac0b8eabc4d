// The container of a saved index: a header, a table of sections, the sections, and a checksum for
// each block of all those. docs/internals/count.md specifies it.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "accrue/error.hpp"
#include "count/storage/section.hpp"
#include "io/files/output_file.hpp"
#include "io/input.hpp"
#include "runtime/job.hpp"

namespace accrue::count {

/// What a saved index is of. The numbers are part of the format.
enum class IndexContent : std::uint32_t { kNumbers = 1, kBytes, kChars, kWords, kGenome, kTrack };

/// The checksum of a block of the body.
[[nodiscard]] std::uint64_t block_checksum(std::string_view block, std::uint64_t number);

/// A section that need never be in memory all at once.
struct SectionToSave {
  using Sink = std::function<void(std::string_view)>;

  SectionToSave(const Section& whole);  // NOLINT(google-explicit-constructor)
  SectionToSave(std::uint64_t bytes, std::function<void(const Sink&)> sender)
      : size(bytes), send(std::move(sender)) {}

  std::uint64_t size;
  /// Gives the bytes to the sink, piece by piece.
  std::function<void(const Sink&)> send;
};

/// Opens the file for an index. Its arguments and errors are those of io::OutputFile.
[[nodiscard]] inline io::OutputFile open_index_file(const std::filesystem::path& path,
                                                    const runtime::Job& job,
                                                    const std::filesystem::path& may_replace = {}) {
  return {path, {"*", ".acx"}, job.execution(), may_replace};
}

/// Writes and commits `file`, and returns its size.
std::uint64_t save_index(io::OutputFile& file, IndexContent content,
                         const std::vector<SectionToSave>& sections, const runtime::Job& job);

/// A saved index, while it is being opened.
class SavedIndex final : public SectionSource {
 public:
  /// Whether `input`, none of which has been read, is meant to be a saved index, even a damaged
  /// one. Such a file must never be taken for text.
  [[nodiscard]] static bool is_in(io::Input& input);

  /// Maps `input` into memory or, if it is a pipe or compressed, reads it all. Throws InputError
  /// unless the header is sound and the size is right.
  SavedIndex(io::Input input, runtime::Job& job);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const std::string& origin() const { return origin_; }
  [[nodiscard]] IndexContent content() const { return content_; }

  [[nodiscard]] Section next() override;
  [[nodiscard]] const std::vector<Section>& sections() const { return sections_; }
  /// There are so many.
  void skip_to_last(std::size_t count) { next_ = sections_.size() - count; }

  [[noreturn]] void refuse_as_damaged() const;

  /// Throws InputError "NAME: this is an index of ...`why`".
  [[noreturn]] void refuse_content(std::string_view why, Cause cause = Cause::kOther) const;

 private:
  std::string name_;
  std::string origin_;
  IndexContent content_{};
  std::shared_ptr<const SavedBody> body_;
  std::vector<Section> sections_;
  std::size_t next_ = 0;
};

}  // namespace accrue::count
