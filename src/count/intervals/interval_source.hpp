#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "accrue/count/tables.hpp"
#include "count/genome/genome_data.hpp"
#include "count/intervals/interval_parser.hpp"
#include "count/paged_vector.hpp"

namespace accrue::count {

/// What an interval keeps of its record, besides its place.
enum class Kept {
  kColumns,  ///< The name of its group, or the columns that `Intervals::keep` asks for.
  kNothing,
  kName,  ///< Its name, which may be empty, and its strand, whether or not that was asked for.
  /// Those and its score. As in deepTools, GTF means its transcripts unless a feature is chosen,
  /// and a file may have sections.
  kForMatrix,
};

/// An interval that is to get a row.
struct Interval {
  [[nodiscard]] std::optional<Strand> stated_strand() const {
    return is_unstranded ? std::nullopt : std::optional(strand);
  }

  /// On a circular sequence it may pass the end.
  Region region;
  /// Where in the batch's text its label lies: the sequence's name or, for bedtools, the record.
  std::size_t label_begin = 0;
  std::size_t label_size = 0;
  /// Forward, unless strands were asked for or kept, or the file is read as bedtools does.
  Strand strand = Strand::kForward;
  bool is_valid = true;
  /// False only where strands were asked for or kept, and it has one.
  bool is_unstranded = true;
  /// False if it runs to the end of a sequence whose length is not known. The region then ends at
  /// the last value.
  bool has_end = true;
  /// The columns that are kept follow the label, each after a tab.
  std::uint32_t kept_size = 0;
  /// Where in the batch its blocks lie, if only those count.
  std::uint32_t first_block = 0;
  std::uint32_t block_count = 0;
};

/// The intervals that are worked on together. Their number and text are bounded.
struct IntervalBatch {
  static constexpr std::size_t kUsualCapacity = 8192;
  static constexpr std::size_t kTextPerInterval = 128;

  [[nodiscard]] bool is_full() const {
    return intervals.size() + warnings.size() + blocks.size() >= capacity ||
           text.size() >= capacity * kTextPerInterval;
  }
  [[nodiscard]] bool is_empty() const {
    return intervals.empty() && warnings.empty() && section_ends.empty();
  }
  [[nodiscard]] std::string_view label(const Interval& interval) const {
    return {text.data() + interval.label_begin, interval.label_size};
  }

  [[nodiscard]] std::string_view kept(const Interval& interval) const {
    return {text.data() + interval.label_begin + interval.label_size, interval.kept_size};
  }
  /// The first of those columns, and the second.
  [[nodiscard]] std::array<std::string_view, 2> name_and_score(const Interval& interval) const;
  /// Its blocks, or else the whole of it.
  [[nodiscard]] std::span<const Region> blocks_of(const Interval& interval) const {
    if (interval.block_count == 0)
      return {&interval.region, interval.region.begin <= interval.region.end ? 1U : 0U};
    return std::span(blocks).subspan(interval.first_block, interval.block_count);
  }
  /// The same, but none if it has no answer.
  [[nodiscard]] std::span<const Region> pieces(const Interval& interval) const {
    return interval.is_valid ? blocks_of(interval) : std::span<const Region>();
  }
  void clear();
  void report_warnings(const runtime::Job& job) const {
    for (const std::string& warning : warnings) job.warn(warning);
  }

  std::size_t capacity = kUsualCapacity;
  PagedVector<Interval> intervals;
  std::vector<Region> blocks;
  std::string text;
  std::vector<std::string> warnings;
  /// The intervals from the last end to this one, perhaps in earlier batches, are a named section.
  struct SectionEnd {
    std::size_t interval;
    std::string name;
  };
  std::vector<SectionEnd> section_ends;
  /// Those of the input's first record; 0 until there has been one.
  std::size_t field_count = 0;
  /// The names of the columns that are kept, each after a tab.
  std::string kept_heading;
};

class IntervalSource {
 public:
  virtual ~IntervalSource() = default;

  /// Adds to `batch` until it is full, the source ends, or a pipe has no more yet. It waits for a
  /// pipe only if `may_wait`, and then only while the batch is empty.
  virtual void fill(IntervalBatch& batch, bool may_wait) = 0;
  [[nodiscard]] virtual bool at_end() const = 0;
  /// How many there are in all, or 0 if that is not known beforehand.
  [[nodiscard]] virtual std::uint64_t count() const { return 0; }
};

/// The records of an interval file, placed on a genome.
class FileIntervals : public IntervalSource {
 public:
  /// A record that is not inside a sequence is an InputError or, with `skip_bad`, gets a warning
  /// and stays as invalid.
  FileIntervals(io::Input input, const Reference& reference, const Intervals& options,
                runtime::Job& job, Kept kept = Kept::kColumns);

  /// A record that is empty or not inside a sequence gets a warning and is dropped. But a reversed
  /// one is an InputError, and so is one with more or fewer fields than the first.
  struct AsBedtools {};
  FileIntervals(io::Input input, const Reference& reference, AsBedtools, runtime::Job& job);

  void fill(IntervalBatch& batch, bool may_wait) override;
  [[nodiscard]] bool at_end() const override { return parser_.table().at_end(); }

  /// It stands at the last record that `fill` took.
  [[nodiscard]] const IntervalParser& parser() const { return parser_; }

 private:
  enum class OnInvalid { kRefuse, kKeep, kDrop };

  [[nodiscard]] bool is_of_feature();
  void require_feature_was_met() const;
  void end_section(IntervalBatch& batch, bool has_record);
  void add(const Record& record, IntervalBatch& batch);
  void add_kept(Interval& interval, IntervalBatch& batch) const;
  void check_columns(IntervalBatch& batch);
  void add_blocks(Interval& interval, IntervalBatch& batch);
  void warn(std::string_view problem, IntervalBatch& batch) const;
  struct Flaw {
    std::string problem;
    Cause cause = Cause::kIntervalOffGenome;
  };
  [[nodiscard]] Flaw why_invalid(const Record& record) const;

  IntervalParser parser_;
  const runtime::MemoryBudget& budget_;
  OnInvalid on_invalid_;
  bool keeps_columns_ = false;
  Kept kept_ = Kept::kColumns;
  std::string feature_;
  /// Some of the types that were met, until one is the feature.
  std::set<std::string, std::less<>> other_types_;
  bool has_met_feature_ = false;
  /// The last record's value in deepTools' column of groups.
  std::string section_;
  bool splits_ = false;
  bool is_stranded_ = true;
  std::size_t field_count_ = 0;
  std::string kept_heading_;
  bool has_blocks_ = false;
  /// That of the first record that counts several blocks and lists none, or 0. Columns after BED9
  /// may hold anything, so this is a fault only in a file that has blocks elsewhere.
  std::uint64_t line_without_blocks_ = 0;
};

class WindowIntervals : public IntervalSource {
 public:
  /// Without `windows`, each sequence is one, even if it is empty. Throws InputError if the size is
  /// 0, or if there are `windows` and the lengths are not known.
  WindowIntervals(const Reference& reference, std::optional<Windows> windows);

  void fill(IntervalBatch& batch, bool may_wait) override;
  [[nodiscard]] bool at_end() const override { return sequence_ == reference_.sequences.size(); }

  [[nodiscard]] std::uint64_t count() const override;

 private:
  const Reference& reference_;
  Windows windows_;
  bool takes_empty_;
  std::size_t sequence_ = 0;
  std::uint64_t begin_ = 0;
};

/// The `file` of `chosen`, or else its `contents`. Throws IoError.
[[nodiscard]] io::Input open_records(const Intervals& chosen, const Execution& execution);

/// Those that `chosen` asks for. It, `reference` and `job` must outlive them. Throws InputError if
/// its parts have no meaning together, or a region is misspelled.
[[nodiscard]] std::unique_ptr<IntervalSource> open_intervals(const Intervals& chosen,
                                                             const Reference& reference,
                                                             runtime::Job& job,
                                                             Kept kept = Kept::kColumns);

}  // namespace accrue::count
