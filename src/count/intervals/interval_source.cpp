#include "count/intervals/interval_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "accrue/error.hpp"
#include "runtime/wording.hpp"

namespace accrue::count {

void IntervalBatch::clear() {
  intervals.clear();
  text.clear();
  warnings.clear();
}

void IntervalBatch::tell_warnings(const WarningHandler& on_unanswered,
                                  const runtime::Job& job) const {
  for (const Warning& warning : warnings) {
    warning.is_unanswered&& on_unanswered ? on_unanswered(warning.text) : job.warn(warning.text);
  }
}

FileIntervals::FileIntervals(io::Input input, const GenomeData& genome,
                             const IntervalOptions& options, runtime::Job& job)
    : parser_(std::move(input), genome,
              options.one_based ? IntervalParser::Reading::kFromOne
                                : IntervalParser::Reading::kFromZero,
              job),
      genome_(genome),
      budget_(job.budget()),
      off_genome_(options.skip_bad ? OffGenome::kKeep : OffGenome::kRefuse) {}

FileIntervals::FileIntervals(io::Input input, const GenomeData& genome, AsBedtools /*tag*/,
                             runtime::Job& job)
    : parser_(std::move(input), genome, IntervalParser::Reading::kAsBedtools, job),
      genome_(genome),
      budget_(job.budget()),
      off_genome_(OffGenome::kDrop) {}

void FileIntervals::fill(IntervalBatch& batch, bool may_wait) {
  while (!batch.is_full()) {
    const Record* record = parser_.next(may_wait && batch.is_empty());
    if (record == nullptr) return;
    add(*record, batch);
  }
}

void FileIntervals::add(const Record& record, IntervalBatch& batch) {
  const io::TextReader& reader = parser_.table().text();
  const io::Row& row = parser_.table().row();
  const bool like_bedtools = off_genome_ == OffGenome::kDrop;
  if (field_count_ == 0) field_count_ = row.size();
  if (like_bedtools && row.size() != field_count_) {
    reader.fail(
        fmt::format("this record has {} fields, but the first has {}", row.size(), field_count_));
  }
  const Region region{record.sequence.value_or(0), record.begin, record.end};
  const bool answerable = record.sequence &&
                          fits(region, record.sequence_length, record.topology) &&
                          (like_bedtools ? record.begin < record.end : !record.is_reversed);
  if (!parser_.doubt().empty()) warn(parser_.doubt(), false, batch);
  if (!answerable) {
    const std::string problem = why_unanswerable(record);
    if (off_genome_ == OffGenome::kRefuse) reader.fail(problem, Cause::kIntervalOffGenome);
    if (like_bedtools && record.is_reversed) reader.fail(problem);
    warn(problem, true, batch);
  }
  batch.field_count = field_count_;
  if (!answerable && like_bedtools) return;

  // A label is held by two batches and their rows, in arrays that double.
  const std::size_t label_size = like_bedtools ? row.line().size() : record.name.size();
  if (label_size > batch.capacity * IntervalBatch::kTextPerInterval)
    budget_.require(8 * label_size);
  const std::size_t label_begin = batch.text.size();
  like_bedtools ? parser_.append_fields(batch.text) : append_as_field(record.name, batch.text);
  batch.intervals.push_back(
      {region, label_begin, batch.text.size() - label_begin, record.strand, answerable});
}

void FileIntervals::warn(std::string_view problem, bool is_unanswered, IntervalBatch& batch) const {
  const io::TextReader& reader = parser_.table().text();
  batch.warnings.push_back(
      {fmt::format("{}:{}: {}", reader.name(), reader.line_number(), problem), is_unanswered});
}

std::string FileIntervals::why_unanswerable(const Record& record) const {
  if (record.is_reversed) return "the start is after the end";
  if (!record.sequence) {
    const std::string other = parser_.finder().other_spelling(record.name);
    return fmt::format("no sequence named {} in {}{}", runtime::quoted(record.name), genome_.source,
                       other.empty() ? "" : " (did you mean " + runtime::quoted(other) + "?)");
  }
  if (record.end <= record.sequence_length) return "the interval is empty";
  return fmt::format(
      "the interval ends at {}, {} {}, whose length is {}", record.end,
      record.topology == Topology::kCircular ? "more than once around" : "past the end of",
      runtime::quoted(record.name), record.sequence_length);
}

WindowIntervals::WindowIntervals(const GenomeData& genome, Windows windows)
    : genome_(genome), windows_{windows.size, windows.step != 0 ? windows.step : windows.size} {
  if (windows.size == 0) throw InputError("a window must be at least one base long");
}

void WindowIntervals::fill(IntervalBatch& batch, bool /*may_wait*/) {
  for (; !at_end(); ++sequence_, begin_ = 0) {
    const std::uint64_t length = genome_.length(sequence_);
    const std::size_t label_begin = batch.text.size();
    if (begin_ < length) append_as_field(genome_.sequences.names().at(sequence_), batch.text);
    const std::size_t label_size = batch.text.size() - label_begin;
    // Each row repeats the name, so a long one leaves room for fewer.
    const std::size_t most = batch.capacity / (1 + label_size / IntervalBatch::kTextPerInterval);
    while (begin_ < length) {
      const std::uint64_t end = begin_ + std::min(windows_.size, length - begin_);
      batch.intervals.push_back({{sequence_, begin_, end}, label_begin, label_size});
      begin_ += std::min(windows_.step, length - begin_);
      if (batch.is_full() || batch.intervals.size() >= most) return;
    }
  }
}

std::uint64_t WindowIntervals::count() const {
  std::uint64_t windows = 0;
  for (std::size_t sequence = 0; sequence < genome_.sequences.size(); ++sequence) {
    const std::uint64_t length = genome_.length(sequence);
    windows += length == 0 ? 0 : (length - 1) / windows_.step + 1;
  }
  return windows;
}

}  // namespace accrue::count
