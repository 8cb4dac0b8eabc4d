#include "count/genome/sequence_list.hpp"

#include <utility>

#include "accrue/error.hpp"
#include "io/text.hpp"
#include "runtime/wording.hpp"

namespace accrue::count {

SequenceList::Builder::Builder(Naming naming, runtime::MemoryBudget& budget)
    : naming_(naming), starts_(budget), headers_(budget), first_words_(budget) {}

void SequenceList::Builder::add(std::string_view header, std::uint64_t start) {
  header = io::trim(header);
  if (header.empty()) throw InputError("this sequence has no name");
  std::string_view rest = header;
  const std::string_view first_word = io::take_word(rest);
  const bool has_first_words = first_words_.size() > 0 || first_word != header;
  if (has_first_words && first_words_.size() == 0) {
    for (std::uint32_t at = 0; at < headers_.size(); ++at) first_words_.add(headers_.at(at));
  }
  const bool header_is_new = headers_.add(header) == starts_.size();
  const bool word_is_new =
      has_first_words ? first_words_.add(first_word) == starts_.size() : header_is_new;
  starts_.push_back(start);
  if (naming_ == Naming::kFullHeader ? header_is_new : word_is_new) return;
  throw InputError("two sequences are named " +
                       runtime::quoted(naming_ == Naming::kFullHeader ? header : first_word),
                   header_is_new ? Cause::kSharedFirstWord : Cause::kOther);
}

SequenceList SequenceList::Builder::finish(std::uint64_t end) && {
  starts_.push_back(end);
  const StringTable headers = std::move(headers_).finish();
  return {Section::of(std::move(starts_)), headers,
          first_words_.size() > 0 ? std::move(first_words_).finish() : headers, naming_};
}

SequenceList::SequenceList(Section starts, StringTable headers, StringTable first_words,
                           Naming naming)
    : starts_(std::move(starts)),
      headers_(std::move(headers)),
      first_words_(std::move(first_words)),
      naming_(naming),
      total_length_(starts_.at<std::uint64_t>(size())) {}

// Braces, unlike parentheses, take the sections in order.
SequenceList::SequenceList(SavedIndex& file, Naming naming)
    : SequenceList{file.next(), StringTable(file), StringTable(file), naming} {
  if (names().size() != size()) {
    file.refuse_content(" in which two sequences share a first word", Cause::kSharedFirstWord);
  }
}

std::uint64_t SequenceList::private_bytes() const {
  if (starts_.is_saved()) return 0;
  // If the two tables are of one size, they are almost surely one table.
  const std::uint64_t words = first_words_.private_bytes();
  return starts_.size() + words +
         (headers_.private_bytes() == words ? 0 : headers_.private_bytes());
}

void SequenceList::add_sections(std::vector<Section>& sections) const {
  sections.push_back(starts_);
  headers_.add_sections(sections);
  first_words_.add_sections(sections);
}

}  // namespace accrue::count
