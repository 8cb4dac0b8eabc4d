#include "count/intervals/interval_source.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "accrue/count/tables.hpp"
#include "accrue/error.hpp"
#include "count/intervals/columns.hpp"
#include "count/intervals/groups.hpp"
#include "io/files/open_input.hpp"
#include "io/text.hpp"
#include "runtime/wording.hpp"

namespace accrue::count {
namespace {

/// With or without commas between its thousands.
std::optional<std::uint64_t> browser_position(std::string_view typed) {
  const auto groups = io::split(io::trim(typed), ',');
  std::string digits;
  for (const std::string_view group : groups) {
    if (!digits.empty() && group.size() != 3) return std::nullopt;
    digits += group;
  }
  return io::parse_number<std::uint64_t>(digits);
}

/// Regions as lines of BED. A sequence that is unknown is left for the reader of that to name.
struct RegionLines {
  void add(const std::string& typed, const Reference& reference);

  std::string lines;
  /// As Interval::has_end, for each line.
  std::vector<bool> has_end;
};

void RegionLines::add(const std::string& typed, const Reference& reference) {
  constexpr std::string_view kEnDash = "\xe2\x80\x93";
  std::string plain(io::trim(io::with_plain_spaces(typed)));
  if (const auto dash = plain.rfind(kEnDash); dash != std::string::npos)
    plain.replace(dash, kEnDash.size(), 1, '-');
  // A name may have a colon of its own.
  const std::size_t colon =
      reference.sequences.names().find(plain) ? std::string::npos : plain.rfind(':');
  const std::string_view name = io::trim(std::string_view(plain).substr(0, colon));
  const auto sequence = reference.sequences.match(name);
  const auto ends =
      io::split(colon == std::string::npos ? "1" : std::string_view(plain).substr(colon + 1), '-');
  const auto first = browser_position(ends.front());
  const bool is_open = ends.size() == 1 || io::trim(ends[1]).empty();
  const auto last = !is_open   ? browser_position(ends[1])
                    : sequence ? std::max(reference.length(*sequence), first.value_or(1) - 1)
                               : first;
  if (name.empty() || name.front() == '#' || name.find_first_of("\n\r") != std::string_view::npos ||
      ends.size() > 2 || first.value_or(0) == 0 || !last || *last > INT64_MAX ||
      (!is_open && *last < *first)) {
    throw InputError(
        "a region is NAME or NAME:FIRST-LAST, counted from 1, such as chr1:1,001-2,000; not " +
        runtime::quoted(typed));
  }
  append_as_field(name, lines);
  lines += fmt::format("\t{}\t{}\n", *first - 1, *last);
  has_end.push_back(!is_open || reference.has_lengths);
}

class RegionIntervals final : private RegionLines, public FileIntervals {
 public:
  RegionIntervals(RegionLines regions, const Reference& reference, const Intervals& chosen,
                  runtime::Job& job)
      : RegionLines(std::move(regions)),
        FileIntervals(io::Input::from_memory(lines, "region"), reference, chosen, job) {}

  /// Each line makes one interval. Those before a bad line still get their rows.
  void fill(IntervalBatch& batch, bool may_wait) override {
    const auto mark_ends = [&] {
      for (Interval& interval : batch.intervals) interval.has_end = has_end.at(done_++);
    };
    try {
      FileIntervals::fill(batch, may_wait);
    } catch (const InputError&) {
      mark_ends();
      throw;
    }
    mark_ends();
  }

 private:
  std::size_t done_ = 0;
};

}  // namespace

void IntervalBatch::clear() {
  intervals.clear();
  blocks.clear();
  text.clear();
  warnings.clear();
  section_ends.clear();
}

std::array<std::string_view, 2> IntervalBatch::name_and_score(const Interval& interval) const {
  std::array<std::string_view, 2> fields;
  std::string_view rest = kept(interval);
  for (std::string_view& field : fields) {
    if (rest.empty()) break;
    field = rest.substr(1, rest.find('\t', 1) - 1);
    rest.remove_prefix(1 + field.size());
  }
  return fields;
}

FileIntervals::FileIntervals(io::Input input, const Reference& reference, const Intervals& options,
                             runtime::Job& job, Kept kept)
    : parser_(std::move(input), reference,
              options.one_based ? IntervalParser::Reading::kFromOne
                                : IntervalParser::Reading::kFromZero,
              job),
      budget_(job.budget()),
      on_invalid_(options.skip_bad ? OnInvalid::kKeep : OnInvalid::kRefuse),
      keeps_columns_(options.keep && kept == Kept::kColumns),
      kept_(kept),
      feature_(options.feature),
      splits_(options.split),
      is_stranded_(options.stranded) {}

FileIntervals::FileIntervals(io::Input input, const Reference& reference, AsBedtools /*tag*/,
                             runtime::Job& job)
    : parser_(std::move(input), reference, IntervalParser::Reading::kAsBedtools, job),
      budget_(job.budget()),
      on_invalid_(OnInvalid::kDrop) {}

void FileIntervals::fill(IntervalBatch& batch, bool may_wait) {
  while (!batch.is_full()) {
    const Record* record = parser_.next(may_wait && batch.is_empty());
    if (kept_ == Kept::kForMatrix) end_section(batch, record != nullptr);
    if (record == nullptr) return require_feature_was_met();
    if (is_of_feature()) {
      add(*record, batch);
    } else if (!parser_.warning().empty()) {
      warn(parser_.warning(), batch);
    }
  }
}

bool FileIntervals::is_of_feature() {
  if (feature_.empty() && kept_ == Kept::kForMatrix && parser_.is_gff()) feature_ = "transcript";
  if (feature_.empty()) return true;
  const std::string_view type = parser_.type();
  if (type == feature_) return has_met_feature_ = true;
  constexpr std::size_t kMostListed = 20;
  if (!has_met_feature_ && other_types_.size() < kMostListed)
    other_types_.insert(runtime::quoted(type));
  return false;
}

void FileIntervals::require_feature_was_met() const {
  if (!at_end() || has_met_feature_ || other_types_.empty()) return;
  throw InputError(fmt::format("{}: no record has the type {}; there are {}",
                               parser_.table().text().name(), runtime::quoted(feature_),
                               fmt::join(other_types_, ", ")));
}

/// deepTools names a section in a comment that follows it, or in a column of each record.
void FileIntervals::end_section(IntervalBatch& batch, bool has_record) {
  if (!has_record && !at_end()) return;
  std::optional<std::string> name = parser_.take_comment();
  auto values = has_record && !parser_.is_gff() ? parser_.values_of("deepTools_group")
                                                : std::vector<std::string>();
  const std::string last = std::exchange(section_, values.empty() ? "" : std::move(values.front()));
  if (!last.empty()) name = last != section_ ? std::optional(last) : std::nullopt;
  if (name) batch.section_ends.push_back({batch.intervals.size(), std::move(*name)});
}

/// The heading is printed before later records are seen, so they must fit the first.
void FileIntervals::check_columns(IntervalBatch& batch) {
  if (field_count_ == 0) {
    field_count_ = parser_.column_count();
    if (keeps_columns_) kept_heading_ = parser_.layout().kept_heading(field_count_);
  }
  if (batch.intervals.empty()) batch.kept_heading = kept_heading_;
  const io::Row& row = parser_.table().row();
  if (row.size() == field_count_) return;
  if (on_invalid_ == OnInvalid::kDrop || (keeps_columns_ && row.filled_size() > field_count_)) {
    parser_.table().text().fail(
        fmt::format("this record has {} fields, but the first has {}{}", row.size(), field_count_,
                    keeps_columns_ ? ", so its columns cannot all be kept" : ""));
  }
}

void FileIntervals::add(const Record& record, IntervalBatch& batch) {
  const io::TextReader& reader = parser_.table().text();
  const io::Row& row = parser_.table().row();
  const bool like_bedtools = on_invalid_ == OnInvalid::kDrop;
  check_columns(batch);
  const Region region{record.sequence.value_or(0), record.begin, record.end};
  const bool is_valid = record.sequence && fits(region, record.sequence_length, record.topology) &&
                        (like_bedtools ? record.begin < record.end : !record.is_reversed);
  if (!parser_.warning().empty()) warn(parser_.warning(), batch);
  if (!is_valid) {
    const auto [problem, cause] = why_invalid(record);
    if (on_invalid_ == OnInvalid::kRefuse) reader.fail(problem, cause);
    if (like_bedtools && record.is_reversed) reader.fail(problem);
    warn(like_bedtools ? problem + "; skipped" : problem, batch);
  }
  batch.field_count = field_count_;
  if (!is_valid && like_bedtools) return;

  // A label is held by two batches and their rows, in arrays that double.
  const std::size_t label_size = like_bedtools || keeps_columns_ || kept_ >= Kept::kName
                                     ? row.line().size()
                                     : record.name.size();
  if (label_size > batch.capacity * IntervalBatch::kTextPerInterval)
    budget_.require(8 * label_size);
  const std::size_t label_begin = batch.text.size();
  like_bedtools ? parser_.append_fields(batch.text) : append_as_field(record.name, batch.text);
  const std::optional<Strand> strand = is_stranded_           ? parser_.strand()
                                       : kept_ >= Kept::kName ? parser_.stated_strand()
                                                              : std::nullopt;
  Interval interval{
      region,   label_begin, batch.text.size() - label_begin, strand.value_or(Strand::kForward),
      is_valid, !strand};
  add_kept(interval, batch);
  if (splits_ && !record.is_reversed) add_blocks(interval, batch);
  // A batch that has outgrown the usual size is likely to fill, and doubling would copy it often.
  if (batch.intervals.size() == IntervalBatch::kUsualCapacity)
    batch.intervals.reserve(batch.capacity);
  batch.intervals.push_back(interval);
}

void FileIntervals::add_kept(Interval& interval, IntervalBatch& batch) const {
  if (keeps_columns_) parser_.append_kept(field_count_, batch.text);
  if (kept_ >= Kept::kName) parser_.append_title(batch.text += '\t');
  if (kept_ == Kept::kForMatrix) append_as_field(parser_.score(), batch.text += '\t');
  interval.kept_size = batch.text.size() - interval.label_begin - interval.label_size;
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

FileIntervals::Flaw FileIntervals::why_invalid(const Record& record) const {
  if (record.is_reversed) return {"the start is after the end"};
  if (!record.sequence) {
    const Reference& reference = parser_.reference();
    const std::string unknown = parser_.finder().why_unknown(record.name);
    // Sizes cannot help if they have been given, or if the name is misspelled.
    if (reference.is_complete || !parser_.finder().other_spelling(record.name).empty())
      return {unknown};
    if (reference.has_lengths)
      return {unknown + " (if it merely has no values, give the genome's sizes)"};
    return {unknown + ", where only the sequences that have values are listed", Cause::kNoLengths};
  }
  if (record.end <= record.sequence_length) return {"the interval is empty"};
  return {fmt::format(
      "the interval ends at {}, {} {}, whose length is {}", record.end,
      record.topology == Topology::kCircular ? "more than once around" : "past the end of",
      runtime::quoted(record.name), record.sequence_length)};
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
    if (begin_ >= length) continue;
    const std::size_t held = batch.intervals.size();
    const std::uint64_t room = batch.is_full() || held >= most ? 1 : most - held;
    const auto [size, step] = std::pair(windows_.size, windows_.step);
    std::uint64_t begin = begin_;
    batch.intervals.resize(held + std::min(room, (length - begin - 1) / step + 1), window);
    for (Interval& added : std::span(batch.intervals).subspan(held)) {
      added.region.begin = begin;
      added.region.end = begin + std::min(size, length - begin);
      begin += std::min(step, length - begin);
    }
    begin_ = begin;
    if (batch.is_full() || batch.intervals.size() >= most) return;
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

io::Input open_records(const Intervals& chosen, const Execution& execution) {
  return chosen.contents ? io::Input::from_memory(*chosen.contents, "regions")
                         : io::open_input(chosen.file, execution);
}

std::unique_ptr<IntervalSource> open_intervals(const Intervals& chosen, const Reference& reference,
                                               runtime::Job& job, Kept kept) {
  reference.note_origins(job);
  const bool has_file = !chosen.file.empty();
  if (int{has_file} + int{chosen.contents.has_value()} + int{chosen.windows.has_value()} +
          int{!chosen.regions.empty()} >
      1) {
    throw InputError(
        "the intervals are those of a file, or windows, or regions, but not several of these");
  }
  if (has_file || chosen.contents) {
    io::Input input = open_records(chosen, job.execution());
    if (!chosen.group_by.empty())
      return open_groups(std::move(input), reference, chosen, job, kept);
    return std::make_unique<FileIntervals>(std::move(input), reference, chosen, job, kept);
  }
  if (!chosen.feature.empty() || !chosen.group_by.empty())
    throw InputError("only the intervals of a file have features and groups");
  if (chosen.one_based)
    throw InputError("only the intervals of a file can be said to count from 1");
  if (chosen.stranded) throw InputError("only the intervals of a file have strands");
  if (chosen.regions.empty()) {
    return std::make_unique<WindowIntervals>(reference, chosen.windows);
  }
  RegionLines regions;
  for (const std::string& region : chosen.regions) regions.add(region, reference);
  return std::make_unique<RegionIntervals>(std::move(regions), reference, chosen, job);
}

}  // namespace accrue::count
