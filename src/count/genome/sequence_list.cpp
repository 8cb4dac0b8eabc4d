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
  const bool header_is_new = headers_.add(header) == starts_.size();
  const bool word_is_new = first_words_.add(first_word) == starts_.size();
  starts_.push_back(start);
  if (naming_ == Naming::kFullHeader ? header_is_new : word_is_new) return;
  throw InputError("two sequences are named " +
                       runtime::quoted(naming_ == Naming::kFullHeader ? header : first_word),
                   header_is_new ? Cause::kSharedFirstWord : Cause::kOther);
}

SequenceList SequenceList::Builder::finish(std::uint64_t end) && {
  starts_.push_back(end);
  return {Section::of(std::move(starts_)), std::move(headers_).finish(),
          std::move(first_words_).finish(), naming_};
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

void SequenceList::add_sections(std::vector<Section>& sections) const {
  sections.push_back(starts_);
  headers_.add_sections(sections);
  first_words_.add_sections(sections);
}

}  // namespace accrue::count
