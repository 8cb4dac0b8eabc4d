// The file of a matrix is gzip. Its first line is "@" and JSON, which tells how many rows each
// group has. So the rows wait in a temporary file, as gzip members that the threads have made.
#include "accrue/count/matrix.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <libdeflate.h>
#include <utf8proc.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <new>

#include "count/matrix/binned_rows.hpp"
#include "count/matrix/heat_map.hpp"
#include "io/files/output_file.hpp"
#include "io/files/scratch_file.hpp"
#include "runtime/wording.hpp"

namespace accrue::count {
namespace {

std::string gzip_member(std::string_view text) {
  constexpr int kFastestLevel = 1;
  const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
      libdeflate_alloc_compressor(kFastestLevel), libdeflate_free_compressor);
  if (!compressor) throw std::bad_alloc();
  std::string member(libdeflate_gzip_compress_bound(compressor.get(), text.size()), '\0');
  member.resize(libdeflate_gzip_compress(compressor.get(), text.data(), text.size(), member.data(),
                                         member.size()));
  return member;
}

/// In ASCII, which is all that deepTools reads.
std::string json_string(std::string_view label) {
  const std::string text = runtime::printable(label);
  std::string json = "\"";
  for (std::size_t at = 0; at < text.size();) {
    utf8proc_int32_t code = 0;
    at += std::max<utf8proc_ssize_t>(
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(&text[at]),
                         std::ssize(text) - at, &code),
        1);
    if (code > 0xFFFF) {
      json += fmt::format("\\u{:04x}\\u{:04x}", 0xD7C0 + (code >> 10), 0xDC00 + (code & 0x3FF));
    } else if (code > '~' || code == '"' || code == '\\') {
      json += fmt::format("\\u{:04x}", code);
    } else {
      json += static_cast<char>(code);
    }
  }
  return json + '"';
}

std::string matrix_heading(const MatrixOptions& options, std::span<const std::string> labels,
                           std::span<const RowGroup> groups) {
  const Bins& bins = options.bins;
  const auto for_each_track = [&](const auto& value) {
    return fmt::format("[{}]", fmt::join(std::vector(labels.size(), value), ","));
  };
  std::vector<std::string> group_labels;
  std::vector<std::uint64_t> group_bounds{0};
  for (const auto& [label, rows] : groups) {
    group_labels.push_back(json_string(label));
    group_bounds.push_back(group_bounds.back() + rows);
  }
  std::vector<std::string> track_labels;
  std::vector<std::uint64_t> track_bounds{0};
  for (const std::string& label : labels) {
    track_labels.push_back(json_string(label));
    track_bounds.push_back(track_bounds.back() + bins.count());
  }
  const std::string_view point = kReferencePointNames.at(static_cast<std::size_t>(bins.point));
  return fmt::format(
      R"(@{{"upstream":{0},"downstream":{1},"body":{2},"bin size":{3},"ref point":{4},)"
      R"("verbose":false,"bin avg type":"{5}","missing data as zero":{6},"min threshold":null,)"
      R"("max threshold":null,"scale":1,"skip zeros":{7},"nan after end":false,"proc number":1,)"
      R"("sort regions":"keep","sort using":"mean","unscaled 5 prime":{8},"unscaled 3 prime":{8},)"
      R"("group_labels":[{9}],"group_boundaries":[{10}],"sample_labels":[{11}],)"
      R"("sample_boundaries":[{12}]}})"
      "\n",
      for_each_track(bins.before), for_each_track(bins.after), for_each_track(bins.body),
      for_each_track(bins.size), for_each_track(bins.body > 0 ? "null" : json_string(point)),
      kBinStatisticNames.at(static_cast<std::size_t>(bins.statistic)), bins.missing_as_zero,
      options.skip_zeros, for_each_track(0), fmt::join(group_labels, ","),
      fmt::join(group_bounds, ","), fmt::join(track_labels, ","), fmt::join(track_bounds, ","));
}

std::string table_heading(const Bins& bins, std::span<const std::string> labels,
                          std::span<const RowGroup> groups) {
  std::vector<std::string> names;
  for (const auto& [label, rows] : groups)
    append_as_field(fmt::format("{}:{}", label, rows), names.emplace_back());
  const std::string heading = fmt::format(
      "#{}\n#downstream:{}\tupstream:{}\tbody:{}\tbin size:{}\tunscaled 5 prime:0\tunscaled 3 "
      "prime:0\n",
      fmt::join(names, "\t"), bins.after, bins.before, bins.body, bins.size);
  for (const std::string& label : labels) {
    std::string name;
    append_as_field(label, name);
    names.insert(names.end(), bins.count(), name);
  }
  return fmt::format("{}{}\n", heading, fmt::join(names, "\t"));
}

void copy_scratch(const io::ScratchFile& file, std::ostream& out, const runtime::Job& job) {
  std::string bytes(std::size_t{256} << 10, '\0');
  for (std::uint64_t done = 0; done < file.size(); done += bytes.size()) {
    job.report({"bytes written", done, file.size()});
    bytes.resize(std::min<std::uint64_t>(bytes.size(), file.size() - done));
    file.read(done, bytes);
    out << bytes;
  }
}

/// The six columns of BED, as deepTools prints them.
void put_region(const IntervalBatch& batch, const Interval& interval, RowBuffer& rows) {
  const auto [name, typed_score] = batch.name_and_score(interval);
  const auto [sequence, begin, end] = interval.region;
  rows.put(batch.label(interval));
  rows.put_fields({begin, end});
  rows.put('\t');
  name.empty() ? rows.put(fmt::format("{}:{}-{}", batch.label(interval), begin, end))
               : rows.put(name);
  rows.put('\t');
  const auto score = io::parse_number<double>(typed_score);
  score ? rows.put_shortest(*score) : rows.put('.');
  if (score && *score == std::floor(*score) && std::abs(*score) < 1e16) rows.put(".0");
  rows.put(interval.is_unstranded ? "\t." : interval.strand == Strand::kForward ? "\t+" : "\t-");
}

class MatrixTable : public BinnedRows {
 public:
  MatrixTable(const TrackSet& set, const MatrixOptions& options, runtime::Job& job)
      : BinnedRows(set, options.bins, job),
        reference_(set.reference),
        options_(options),
        job_(job) {
    if (!options.table.empty()) {
      table_file_.emplace(options.table, io::Formats{"*", ".tsv"}, job.execution());
      table_rows_.emplace();
    }
    if (options.plot.empty()) return;
    plot_file_.emplace(options.plot, io::Formats{".svg"}, job.execution());
    plot_.emplace(options.bins, set.tracks.size(), job.budget());
  }

  void prepare(const IntervalBatch& batch) override {
    BinnedRows::prepare(batch);
    has_row_.assign(batch.intervals.size(), false);
    auto section = batch.section_ends.begin();
    for (std::size_t at = 0; at <= has_row_.size(); ++at) {
      for (; section != batch.section_ends.end() && section->interval == at; ++section)
        end_group(section->name);
      if (at == has_row_.size() || !deserves_row(batch, at)) continue;
      has_row_[at] = true;
      ++open_rows_;
      if (plot_) plot_->add(groups_.size(), row(at));
    }
    if (table_rows_) add_to_table();
  }

  void put_rows(const IntervalBatch& batch, std::span<const Interval> intervals, RowBuffer& rows,
                std::ostream* /*out*/) const override {
    RowBuffer text;
    for (const Interval& interval : intervals) {
      const std::size_t at = &interval - batch.intervals.data();
      if (!has_row_[at]) continue;
      put_region(batch, interval, text);
      for (const double value : row(at)) {
        text.put('\t');
        std::isnan(value) ? text.put("nan") : text.put_ratio(value);
      }
      text.put('\n');
    }
    if (!text.text().empty()) rows.put(gzip_member(text.text()));
  }

  /// Makes a group of the rows since the last, if there are any. Its label is made unique.
  void end_group(const std::string& label) {
    if (open_rows_ == 0) return;
    const std::string stem = label.empty() ? "genes" : label;
    const std::uint64_t repeats = label_uses_[stem]++;
    if (repeats > 0) return end_group(fmt::format("{}_r{}", stem, repeats));
    constexpr std::size_t kBytesPerGroup = 256;
    job_.budget().acquire(kBytesPerGroup + 4 * stem.size());
    groups_.push_back({stem, std::exchange(open_rows_, 0)});
  }
  [[nodiscard]] std::span<const RowGroup> groups() const { return groups_; }

  /// Writes the table and the plot.
  void finish(std::span<const std::string> labels) {
    if (table_rows_) {
      table_file_->stream() << table_heading(options_.bins, labels, groups_);
      copy_scratch(*table_rows_, table_file_->stream(), job_);
    }
    if (plot_) plot_file_->stream() << plot_->svg(labels, groups_);
    if (table_file_) table_file_->commit();
    if (plot_file_) plot_file_->commit();
  }

 private:
  [[nodiscard]] bool deserves_row(const IntervalBatch& batch, std::size_t at) const {
    const Interval& interval = batch.intervals[at];
    if (!interval.is_valid) return false;
    const auto [sequence, begin, end] = interval.region;
    if (begin == end || (reference_.has_lengths && begin >= reference_.length(sequence))) {
      job_.warn(fmt::format("the region {}:{}-{} {}, and gets no row",
                            runtime::printable(batch.label(interval)), begin, end,
                            begin == end ? "is empty" : "lies past the end of its sequence"));
      return false;
    }
    return !options_.skip_zeros ||
           std::ranges::any_of(row(at), [](double value) { return std::abs(value) > 0; });
  }

  void add_to_table() {
    std::vector<RowBuffer> slices(4 * std::size_t{job_.workers().count()});
    job_.workers().for_each(slices.size(), [&](std::size_t slice, unsigned) {
      RowBuffer& rows = slices[slice];
      for (std::size_t at = has_row_.size() * slice / slices.size();
           at < has_row_.size() * (slice + 1) / slices.size(); ++at) {
        for (std::size_t column = 0; has_row_[at] && column < columns(); ++column) {
          rows.put_rounded(row(at)[column], 4);
          rows.put(column + 1 < columns() ? '\t' : '\n');
        }
      }
    });
    for (RowBuffer& rows : slices) rows.send_to(table_rows_->stream());
  }

  const Reference& reference_;
  const MatrixOptions& options_;
  runtime::Job& job_;
  std::optional<io::OutputFile> table_file_;
  std::optional<io::ScratchFile> table_rows_;
  std::optional<io::OutputFile> plot_file_;
  std::optional<HeatMap> plot_;
  std::vector<RowGroup> groups_;
  std::map<std::string, std::uint64_t> label_uses_;
  /// The rows since the last group ended.
  std::uint64_t open_rows_ = 0;
  /// For the batch in hand.
  std::vector<bool> has_row_;
};

/// The file is gzip, so its name may promise nothing else.
void check_matrix_name(const std::filesystem::path& path) {
  const bool says_gzip = io::equal_ignoring_case(path.extension().string(), ".gz");
  try {
    std::ignore = says_gzip ? io::format_named(path, {"*", ".tsv"})
                            : io::format_named(path.string() + ".gz", {"*"});
  } catch (const io::BadOutputName&) {
    throw io::BadOutputName(fmt::format(
        "a matrix is gzip of a table with tabs, which {} does not say; end it in .mat.gz",
        runtime::quoted(path.string())));
  }
}

Intervals as_whole_spans(Intervals intervals) {
  if (intervals.keep) throw InputError("a matrix has no room for a file's other columns");
  intervals.split = false;
  return intervals;
}

}  // namespace

Tabulated<double> tabulate_matrix(std::span<const Track> tracks, const Intervals& intervals,
                                  const Bins& bins, const Execution& execution) {
  runtime::Job job(execution, "holding this matrix");
  TrackSet set(tracks, job);
  set.reference.may_be_passed = true;
  BinnedRows table(set, bins, job);
  Tabulated<double> found;
  found.intervals = gather_table(table, as_whole_spans(intervals), set.reference,
                                 table.columns() * sizeof(double), job, [&](const IntervalBatch&) {
                                   found.values.insert(found.values.end(), table.values().begin(),
                                                       table.values().end());
                                 });
  return found;
}

void write_matrix(std::span<const Track> tracks, std::span<const Intervals> groups,
                  const std::filesystem::path& path, const MatrixOptions& options,
                  const Execution& execution) {
  runtime::Job job(execution, "making this matrix");
  TrackSet set(tracks, job);
  set.reference.may_be_passed = true;
  set.check_labels(options.labels);
  std::vector<std::string> labels = options.labels;
  for (const Track& track : tracks.subspan(labels.size()))
    labels.push_back(std::filesystem::path(track.source()).stem().string());

  check_matrix_name(path);
  const io::OutputClaim claim(path, job.execution());
  io::OutputFile file(path);
  MatrixTable table(set, options, job);
  io::ScratchFile rows;
  for (const Intervals& group : groups) {
    const Intervals spans = as_whole_spans(group);
    stream_table(table, *open_intervals(spans, set.reference, job, table.kept()), rows.stream(),
                 job);
    table.end_group(groups.size() > 1 ? group.file.filename().string() : "");
  }
  if (table.groups().empty()) throw InputError("no region is left to make a row of the matrix");
  file.stream() << gzip_member(matrix_heading(options, labels, table.groups()));
  copy_scratch(rows, file.stream(), job);
  file.stream().flush();
  table.finish(labels);
  file.commit();
}

}  // namespace accrue::count
