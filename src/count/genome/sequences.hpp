// The names and lengths of the sequences of a genome or a track, and how they are looked up.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "accrue/count/genome.hpp"
#include "accrue/count/track.hpp"
#include "accrue/error.hpp"
#include "count/storage/saved_index.hpp"
#include "count/storage/string_table.hpp"
#include "io/files/job_files.hpp"
#include "runtime/growing_array.hpp"
#include "runtime/job.hpp"
#include "runtime/memory_budget.hpp"

namespace accrue::count {

/// What the sequences of a genome are called, and where each lies among the joined bases.
class SequenceList {
 public:
  class Builder {
   public:
    Builder(Naming naming, runtime::MemoryBudget& budget);

    /// Throws InputError, without the file and line, if it has no name of its own.
    void add(std::string_view header, std::uint64_t start);
    [[nodiscard]] bool empty() const { return starts_.size() == 0; }
    [[nodiscard]] SequenceList finish(std::uint64_t end) &&;

   private:
    Naming naming_;
    runtime::GrowingArray<std::uint64_t> starts_;
    StringTable::Builder headers_;
    /// Empty while every header is one word, so that one table can serve as both.
    StringTable::Builder first_words_;
  };

  SequenceList(SavedIndex& file, Naming naming);
  void add_sections(std::vector<Section>& sections) const;

  [[nodiscard]] std::size_t size() const { return headers_.size(); }
  [[nodiscard]] const StringTable& names() const {
    return naming_ == Naming::kFullHeader ? headers_ : first_words_;
  }
  /// As Genome::match.
  [[nodiscard]] std::optional<std::size_t> match(std::string_view name) const;
  /// The sequence of `other` that has the name of one of these, or that matches it and no other.
  [[nodiscard]] std::optional<std::size_t> counterpart(std::size_t sequence,
                                                       const SequenceList& other) const;
  [[nodiscard]] std::uint64_t total_length() const { return total_length_; }

  /// If `other` is an equal list in memory, frees this one and uses that.
  void share_if_equal(const SequenceList& other);
  /// Whether one is a copy of the other, so that they number their sequences alike. O(1).
  [[nodiscard]] bool is_shared_with(const SequenceList& other) const {
    return starts_.unchecked<char>() == other.starts_.unchecked<char>() && naming_ == other.naming_;
  }

  /// About what it takes of the process's own memory.
  [[nodiscard]] std::uint64_t private_bytes() const;

  struct Place {
    std::uint64_t start;
    std::uint64_t length;
  };
  [[nodiscard]] Place place_of(std::size_t sequence) const {
    const auto bounds = starts_.read<std::uint64_t>(sequence, 2);
    const std::uint64_t start = bounds[0];
    const std::uint64_t end = bounds[1];
    starts_.require(start <= end && end <= total_length_);
    return {start, end - start};
  }

 private:
  SequenceList(Section starts, StringTable headers, StringTable first_words, Naming naming);

  Section starts_;
  StringTable headers_;
  StringTable first_words_;  ///< Fewer than the headers if two sequences share one.
  Naming naming_;
  std::uint64_t total_length_;
};

/// The sequences on which intervals lie: those of a genome, or of some tracks.
struct Reference {
  [[nodiscard]] std::uint64_t length(std::size_t sequence) const {
    return sequences.place_of(sequence).length;
  }
  /// Where an interval must end at the latest.
  [[nodiscard]] std::uint64_t limit(std::size_t sequence) const {
    return has_lengths && !may_be_passed ? length(sequence) : INT64_MAX;
  }
  /// Throws InputError if there is no such sequence.
  void require_sequence(std::size_t sequence) const;
  /// Throws InputError "`what_needs` the lengths of the sequences, ..." unless they are known.
  void require_lengths(std::string_view what_needs) const {
    if (has_lengths) return;
    throw InputError(
        std::string(what_needs) + " the lengths of the sequences, which are not in " + source,
        Cause::kNoLengths);
  }

  /// Keeps the outputs of `job` from replacing the files that this was read from.
  void note_origins(const runtime::Job& job) const {
    for (const std::string& origin : origins) io::note_input(origin, job.execution());
  }

  /// The file, as messages call it.
  std::string source;
  SequenceList sequences;
  /// False if a length is only where the last value of a track ends.
  bool has_lengths = true;
  /// The files that it was read from, as io::Input::origin gives them.
  std::vector<std::string> origins{};
  /// An interval may pass the end of a sequence, though its length is known.
  bool may_be_passed = false;
  /// False for a track that was given no sizes, since it may leave out the sequences without
  /// values.
  bool is_complete = true;
};

/// Gathers sequences that are met by name, perhaps many times, and whose lengths may come later.
class SizeList {
 public:
  explicit SizeList(runtime::MemoryBudget& budget)
      : budget_(budget), names_(budget), lengths_(budget) {}

  /// A new name gets the next number, and the length 0.
  std::size_t number_of(std::string_view name);
  [[nodiscard]] std::size_t size() const { return lengths_.size(); }
  [[nodiscard]] const StringTable::Builder& names() const { return names_; }
  [[nodiscard]] std::string_view name(std::size_t sequence) const { return names_.at(sequence); }
  [[nodiscard]] std::uint64_t& length(std::size_t sequence) { return lengths_.data()[sequence]; }

  /// Throws as `reference_of` does.
  [[nodiscard]] Reference finish(std::string source) &&;

 private:
  runtime::MemoryBudget& budget_;
  StringTable::Builder names_;
  runtime::GrowingArray<std::uint64_t> lengths_;
};

/// A sequence, whose name is kept elsewhere.
struct SizeView {
  std::string_view name;
  std::uint64_t length;
};

/// Throws InputError if two have one name, and LimitError if they have over 2^63 bases in all.
[[nodiscard]] Reference reference_of(std::size_t count,
                                     const std::function<SizeView(std::size_t)>& size_at,
                                     std::string source, runtime::MemoryBudget& budget);
/// The same, for what messages call "the sizes".
[[nodiscard]] Reference reference_of(std::span<const SequenceSize> sizes,
                                     runtime::MemoryBudget& budget);

/// The sequences of any of `parts`, of which there is at least one, in order of first appearance.
/// It has lengths if some part states each. Counterparts are one sequence, with a warning if their
/// names differ. Throws InputError if the parts disagree on a length, or otherwise on spelling.
[[nodiscard]] Reference joint_reference(std::span<const Reference> parts, std::string source,
                                        runtime::Job& job);

/// Tells the user that `name` has been matched with that sequence.
[[nodiscard]] std::string respelling(std::string_view name, const Reference& reference,
                                     std::size_t sequence);

[[nodiscard]] std::vector<SequenceSize> sizes_of(const Reference& reference);

/// Finds the sequence that a table names.
class SequenceFinder {
 public:
  SequenceFinder(const Reference& reference, runtime::MemoryBudget& budget)
      : reference_(reference), memory_(budget) {}

  /// For a name that a field cannot hold as it is: one with a tab, or between quotes. The first
  /// call looks at every name.
  [[nodiscard]] std::optional<std::size_t> find_by_field(std::string_view field);

  /// As SequenceList::match, for a name that is likely to be the same as the last.
  [[nodiscard]] std::optional<std::size_t> find_respelled(std::string_view name) {
    if (name != last_name_) last_match_ = reference_.sequences.match(last_name_ = name);
    return last_match_;
  }

  /// Says that there is no such sequence, and what may have been meant.
  [[nodiscard]] std::string why_unknown(std::string_view name) const;

  /// Throws InputError if `other` matches none of these names, but has one of them in another
  /// spelling, as "chrx" is of "chrX". Their sequences would pass for different ones.
  void require_same_spelling(const Reference& other) const;

  /// What UCSC, Ensembl or a spreadsheet would call `name`, if the genome has that; else "".
  [[nodiscard]] std::string other_spelling(std::string_view name) const;

 private:
  const Reference& reference_;
  runtime::Reservation memory_;
  std::optional<std::map<std::string, std::size_t, std::less<>>> by_field_;
  std::string last_name_;
  std::optional<std::size_t> last_match_;
};

/// Adds `name` to `text` as one tab-separated field, with a space for a tab or a newline.
void append_as_field(std::string_view name, std::string& text);

}  // namespace accrue::count
