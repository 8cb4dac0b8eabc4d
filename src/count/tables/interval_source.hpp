#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "accrue/count/tables.hpp"
#include "count/tables/interval_parser.hpp"

namespace accrue::count {

/// An interval that is to get a row.
struct Interval {
  Region region;
  /// Where in the batch's text its record lies. The record starts with the sequence's name.
  std::size_t text_begin = 0;
  std::size_t text_size = 0;
  std::size_t name_size = 0;
  Strand strand = Strand::kForward;
  bool answerable = true;
};

/// The intervals that are worked on together. Their number and text are bounded.
struct IntervalBatch {
  [[nodiscard]] bool is_full() const {
    return intervals.size() + warnings.size() >= 8192 || text.size() >= std::size_t{1} << 20;
  }
  [[nodiscard]] std::string_view record(const Interval& interval) const {
    return {text.data() + interval.text_begin, interval.text_size};
  }

  std::vector<Interval> intervals;
  std::string text;
  std::vector<std::string> warnings;
  /// Those of the input's first record; 0 until there has been one.
  std::size_t field_count = 0;
};

class IntervalSource {
 public:
  virtual ~IntervalSource() = default;

  /// Adds to `batch` until it is full; there is no more if it is not.
  virtual void fill(IntervalBatch& batch) = 0;
};

/// The records of an interval file, placed on a genome.
class FileIntervals : public IntervalSource {
 public:
  /// What becomes of a record that is not inside a sequence.
  enum class Policy {
    kRefuse,    ///< It is an InputError.
    kKeep,      ///< It gets a warning, and stays as not answerable.
    kBedtools,  ///< It gets a warning and is dropped, as is an empty one. But a reversed one is an
                ///< InputError, and so is one with more or fewer fields than the first.
  };

  FileIntervals(io::Input input, const Genome& genome, Policy policy, const Execution& execution);
  void fill(IntervalBatch& batch) override;

 private:
  void add(const Record& record, IntervalBatch& batch);
  [[nodiscard]] std::string why_unanswerable(const Record& record) const;

  IntervalParser parser_;
  const Genome& genome_;
  Policy policy_;
  std::size_t field_count_ = 0;
};

class WindowIntervals : public IntervalSource {
 public:
  /// Throws InputError if the size is 0.
  WindowIntervals(const Genome& genome, Windows windows);
  void fill(IntervalBatch& batch) override;

 private:
  const Genome& genome_;
  Windows windows_;
  std::size_t sequence_ = 0;
  std::uint64_t begin_ = 0;
};

}  // namespace accrue::count
