#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "accrue/count/tables.hpp"
#include "count/genome/genome_data.hpp"
#include "count/intervals/interval_parser.hpp"

namespace accrue::count {

/// An interval that is to get a row.
struct Interval {
  /// On a circular sequence it may pass the end.
  Region region;
  /// Where in the batch's text its label lies: the sequence's name or, for bedtools, the record.
  std::size_t label_begin = 0;
  std::size_t label_size = 0;
  Strand strand = Strand::kForward;
  bool answerable = true;
};

/// The intervals that are worked on together. Their number and text are bounded.
struct IntervalBatch {
  static constexpr std::size_t kMostIntervals = 8192;
  static constexpr std::size_t kTextPerInterval = 128;

  struct Warning {
    std::string text;
    bool is_unanswered;  ///< As opposed to a doubt about an interval that has its answer.
  };

  [[nodiscard]] bool is_full() const {
    return intervals.size() + warnings.size() >= capacity ||
           text.size() >= capacity * kTextPerInterval;
  }
  [[nodiscard]] bool is_empty() const { return intervals.empty() && warnings.empty(); }
  [[nodiscard]] std::string_view label(const Interval& interval) const {
    return {text.data() + interval.label_begin, interval.label_size};
  }

  void clear();
  /// Those of unanswered intervals go to `on_unanswered` if it is set, and the rest to the job.
  void tell_warnings(const WarningHandler& on_unanswered, const runtime::Job& job) const;

  std::size_t capacity = kMostIntervals;
  std::vector<Interval> intervals;
  std::string text;
  std::vector<Warning> warnings;
  /// Those of the input's first record; 0 until there has been one.
  std::size_t field_count = 0;
};

class IntervalSource {
 public:
  virtual ~IntervalSource() = default;

  /// Adds to `batch` until it is full, the source ends, or a pipe has no more yet. It waits for a
  /// pipe only if `may_wait`, and then only while the batch is empty.
  virtual void fill(IntervalBatch& batch, bool may_wait) = 0;
  [[nodiscard]] virtual bool at_end() const = 0;
};

/// The records of an interval file, placed on a genome.
class FileIntervals : public IntervalSource {
 public:
  /// A record that is not inside a sequence is an InputError or, with `skip_bad`, gets a warning
  /// and stays as not answerable.
  FileIntervals(io::Input input, const GenomeData& genome, const IntervalOptions& options,
                runtime::Job& job);

  /// A record that is empty or not inside a sequence gets a warning and is dropped. But a reversed
  /// one is an InputError, and so is one with more or fewer fields than the first.
  struct AsBedtools {};
  FileIntervals(io::Input input, const GenomeData& genome, AsBedtools, runtime::Job& job);

  void fill(IntervalBatch& batch, bool may_wait) override;
  [[nodiscard]] bool at_end() const override { return parser_.table().at_end(); }

 private:
  enum class OffGenome { kRefuse, kKeep, kDrop };

  void add(const Record& record, IntervalBatch& batch);
  void warn(std::string_view problem, bool is_unanswered, IntervalBatch& batch) const;
  [[nodiscard]] std::string why_unanswerable(const Record& record) const;

  IntervalParser parser_;
  const GenomeData& genome_;
  const runtime::MemoryBudget& budget_;
  OffGenome off_genome_;
  std::size_t field_count_ = 0;
};

class WindowIntervals : public IntervalSource {
 public:
  /// Throws InputError if the size is 0.
  WindowIntervals(const GenomeData& genome, Windows windows);

  void fill(IntervalBatch& batch, bool may_wait) override;
  [[nodiscard]] bool at_end() const override { return sequence_ == genome_.sequences.size(); }

  /// The number of all the windows.
  [[nodiscard]] std::uint64_t count() const;

 private:
  const GenomeData& genome_;
  Windows windows_;
  std::size_t sequence_ = 0;
  std::uint64_t begin_ = 0;
};

}  // namespace accrue::count
