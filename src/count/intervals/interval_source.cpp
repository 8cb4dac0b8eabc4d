#include "count/intervals/interval_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "accrue/error.hpp"
#include "count/intervals/blocks.hpp"
#include "runtime/wording.hpp"

namespace accrue::count {

void IntervalBatch::clear() {
  intervals.clear();
  blocks.clear();
  text.clear();
  warnings.clear();
}

FileIntervals::FileIntervals(io::Input input, const Reference& reference, const Intervals& options,
                             runtime::Job& job, bool wants_names)
    : parser_(std::move(input), reference,
              options.one_based ? IntervalParser::Reading::kFromOne
                                : IntervalParser::Reading::kFromZero,
              job),
      budget_(job.budget()),
      off_genome_(options.skip_bad ? OffGenome::kKeep : OffGenome::kRefuse),
      keeps_columns_(options.keep),
      wants_names_(wants_names),
      splits_(options.split),
      is_stranded_(options.stranded) {}

FileIntervals::FileIntervals(io::Input input, const Reference& reference, AsBedtools /*tag*/,
                             runtime::Job& job)
    : parser_(std::move(input), reference, IntervalParser::Reading::kAsBedtools, job),
      budget_(job.budget()),
      off_genome_(OffGenome::kDrop) {}

void FileIntervals::fill(IntervalBatch& batch, bool may_wait) {
  while (!batch.is_full()) {
    const Record* record = parser_.next(may_wait && batch.is_empty());
    if (record == nullptr) return;
    add(*record, batch);
  }
}

/// The heading is printed before later records are seen, so they must fit the first.
void FileIntervals::settle_columns(IntervalBatch& batch) {
  if (field_count_ == 0) {
    field_count_ = parser_.column_count();
    if (keeps_columns_) kept_heading_ = parser_.kept_heading(field_count_);
  }
  if (batch.intervals.empty()) batch.kept_heading = kept_heading_;
  const io::Row& row = parser_.table().row();
  if (row.size() == field_count_) return;
  if (off_genome_ == OffGenome::kDrop || (keeps_columns_ && row.filled_size() > field_count_)) {
    parser_.table().text().fail(
        fmt::format("this record has {} fields, but the first has {}{}", row.size(), field_count_,
                    keeps_columns_ ? ", so its columns cannot all be kept" : ""));
  }
}

void FileIntervals::add(const Record& record, IntervalBatch& batch) {
  const io::TextReader& reader = parser_.table().text();
  const io::Row& row = parser_.table().row();
  const bool like_bedtools = off_genome_ == OffGenome::kDrop;
  settle_columns(batch);
  const Region region{record.sequence.value_or(0), record.begin, record.end};
  const bool answerable = record.sequence &&
                          fits(region, record.sequence_length, record.topology) &&
                          (like_bedtools ? record.begin < record.end : !record.is_reversed);
  if (!parser_.doubt().empty()) warn(parser_.doubt(), batch);
  if (!answerable) {
    const std::string problem = why_unanswerable(record);
    if (off_genome_ == OffGenome::kRefuse) reader.fail(problem, Cause::kIntervalOffGenome);
    if (like_bedtools && record.is_reversed) reader.fail(problem);
    warn(like_bedtools ? problem + "; skipped" : problem, batch);
  }
  batch.field_count = field_count_;
  if (!answerable && like_bedtools) return;

  // A label is held by two batches and their rows, in arrays that double.
  const std::size_t label_size =
      like_bedtools || keeps_columns_ || wants_names_ ? row.line().size() : record.name.size();
  if (label_size > batch.capacity * IntervalBatch::kTextPerInterval)
    budget_.require(8 * label_size);
  const std::size_t label_begin = batch.text.size();
  like_bedtools ? parser_.append_fields(batch.text) : append_as_field(record.name, batch.text);
  Interval interval{region, label_begin, batch.text.size() - label_begin,
                    is_stranded_ ? parser_.strand() : Strand::kForward, answerable};
  if (keeps_columns_ || wants_names_) {
    constexpr std::size_t kColumnsUpToName = 4;
    parser_.append_kept(wants_names_ ? kColumnsUpToName : field_count_, batch.text);
    interval.kept_size = batch.text.size() - label_begin - interval.label_size;
  }
  if (splits_ && !record.is_reversed) add_blocks(interval, batch);
  batch.intervals.push_back(interval);
}

void FileIntervals::add_blocks(Interval& interval, IntervalBatch& batch) {
  const io::TextReader& reader = parser_.table().text();
  const auto lists = parser_.blocks();
  has_blocks_ |= lists.has_value();
  if (!lists && line_without_blocks_ == 0 && parser_.claims_blocks())
    line_without_blocks_ = reader.line_number();
  if (has_blocks_ && line_without_blocks_ != 0) {
    throw InputError(reader.name(), line_without_blocks_,
                     "this BED12 record has several blocks, but lacks their sizes or starts",
                     Cause::kBadBlocks);
  }
  if (!lists) return;
  interval.first_block = batch.blocks.size();
  if (!lists->append_to(batch.blocks, interval.region)) {
    reader.fail(
        "the blocks of this BED12 record are not as many as it says, in order, and inside it",
        Cause::kBadBlocks);
  }
  interval.block_count = batch.blocks.size() - interval.first_block;
}

void FileIntervals::warn(std::string_view problem, IntervalBatch& batch) const {
  const io::TextReader& reader = parser_.table().text();
  batch.warnings.push_back(fmt::format("{}:{}: {}", reader.name(), reader.line_number(), problem));
}

std::string FileIntervals::why_unanswerable(const Record& record) const {
  if (record.is_reversed) return "the start is after the end";
  if (!record.sequence) return parser_.finder().why_unknown(record.name);
  if (record.end <= record.sequence_length) return "the interval is empty";
  return fmt::format(
      "the interval ends at {}, {} {}, whose length is {}", record.end,
      record.topology == Topology::kCircular ? "more than once around" : "past the end of",
      runtime::quoted(record.name), record.sequence_length);
}

WindowIntervals::WindowIntervals(const Reference& reference, std::optional<Windows> windows)
    : reference_(reference),
      windows_(windows.value_or(Windows{UINT64_MAX})),
      takes_empty_(!windows) {
  if (windows) reference.require_lengths("windows need");
  if (windows_.size == 0) throw InputError("a window must be at least one base long");
  if (windows_.step == 0) windows_.step = windows_.size;
}

void WindowIntervals::fill(IntervalBatch& batch, bool /*may_wait*/) {
  for (; !at_end(); ++sequence_, begin_ = 0) {
    const std::uint64_t length = reference_.length(sequence_);
    const std::size_t label_begin = batch.text.size();
    const bool is_taken_empty = takes_empty_ && length == 0;
    if (is_taken_empty && batch.is_full()) return;
    if (begin_ < length || is_taken_empty)
      append_as_field(reference_.sequences.names().at(sequence_), batch.text);
    const std::size_t label_size = batch.text.size() - label_begin;
    Interval window{{sequence_}, label_begin, label_size};
    window.has_end = reference_.has_lengths;
    if (is_taken_empty) batch.intervals.push_back(window);
    // Each row repeats the name, so a long one leaves room for fewer.
    const std::size_t most = batch.capacity / (1 + label_size / IntervalBatch::kTextPerInterval);
    while (begin_ < length) {
      window.region = {sequence_, begin_, begin_ + std::min(windows_.size, length - begin_)};
      batch.intervals.push_back(window);
      begin_ += std::min(windows_.step, length - begin_);
      if (batch.is_full() || batch.intervals.size() >= most) return;
    }
  }
}

std::uint64_t WindowIntervals::count() const {
  std::uint64_t windows = 0;
  for (std::size_t sequence = 0; sequence < reference_.sequences.size(); ++sequence) {
    const std::uint64_t length = reference_.length(sequence);
    windows += length == 0 ? 0 : (length - 1) / windows_.step + 1;
  }
  return windows;
}

}  // namespace accrue::count
