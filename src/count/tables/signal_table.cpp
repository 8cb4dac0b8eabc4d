#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "count/intervals/interval_source.hpp"
#include "count/tables/table_stream.hpp"
#include "count/track/exact_sum.hpp"
#include "count/track/track_data.hpp"

namespace accrue::count {
namespace {

/// In the order of kSignalColumns.
enum class SignalColumn : std::uint8_t { kLength, kCovered, kSum, kMean0, kMean };

Reference sequences_of(std::span<const Track> tracks, runtime::Job& job) {
  std::vector<Reference> parts;
  for (const Track& track : tracks) parts.emplace_back(data_of(track)).note_origins(job);
  return parts.size() == 1 ? parts.front() : joint_reference(parts, "the tracks", job.budget());
}

/// Absent where it is NA.
std::optional<double> value_of(SignalColumn column, const Signal& signal) {
  switch (column) {
    case SignalColumn::kLength: return static_cast<double>(signal.length);
    case SignalColumn::kCovered: return static_cast<double>(signal.covered);
    case SignalColumn::kSum: return signal.sum;
    case SignalColumn::kMean0: return ExactSum::mean(signal, signal.length);
    case SignalColumn::kMean: break;
  }
  return ExactSum::mean(signal, signal.covered);
}

class SignalTable : public Table {
 public:
  SignalTable(std::span<const Track> tracks, const Reference& reference,
              const SignalOptions& options, runtime::Job& job)
      : tracks_(tracks),
        reference_(reference),
        options_(options),
        job_(job),
        answers_(tracks.size()) {
    if (options.as_bigwig) bigwig_.emplace(rows_for_bigwig(reference, options.bedgraph, job));
    if (options.bedgraph.empty()) return;
    only_column_ = static_cast<SignalColumn>(column_number(options.bedgraph, kSignalColumns));
  }

  [[nodiscard]] std::uint64_t bytes_per_interval() const override {
    return 1024 + kBytesPerSignalPiece + 64 * tracks_.size();
  }
  /// A block is read once for each batch that touches it.
  [[nodiscard]] std::size_t most_intervals() const override { return 1 << 18; }

  void prepare(const IntervalBatch& batch) override {
    if ((options_.as_ucsc || only_column_) &&
        !std::ranges::all_of(batch.intervals, &Interval::has_end)) {
      reference_.require_lengths("in this form, a row that runs to a sequence's end needs");
    }
    std::vector<SignalPiece> pieces;
    for (std::size_t number = 0; number < tracks_.size(); ++number) {
      const TrackData& track = data_of(tracks_[number]);
      std::vector<Signal>& answers = answers_[number];
      answers.assign(batch.intervals.size(), {});
      pieces.clear();
      for (std::size_t at = 0; at < answers.size(); ++at) {
        const Interval& interval = batch.intervals[at];
        const auto sequence =
            interval.is_valid ? own_number(track, interval.region.sequence) : std::nullopt;
        for (const Region& piece : batch.blocks_of(interval)) {
          answers[at].length += piece.end - piece.begin;
          if (!sequence) continue;
          // Only on a circular sequence can an interval pass the limit.
          const auto [before, after] =
              cut_at_origin({*sequence, piece.begin, piece.end}, reference_.limit(piece.sequence));
          pieces.push_back({before, at});
          if (after.end > 0) pieces.push_back({after, at});
        }
      }
      sum_signal(track, pieces, answers, job_);
    }

    for (std::size_t at = 0; bigwig_ && at < batch.intervals.size(); ++at) {
      bigwig_->add_interval(batch.intervals[at].region,
                            track_value(batch.intervals[at], answers_.front()[at]));
    }
  }

  [[nodiscard]] std::string heading(const IntervalBatch& batch) const override {
    if (options_.as_ucsc || only_column_) return "";
    if (tracks_.size() == 1) return heading_of(batch, kSignalColumns);
    std::vector<std::string> names;
    for (const Track& track : tracks_) append_as_field(track.source(), names.emplace_back());
    return heading_of(batch, names);
  }

  void put_rows(const IntervalBatch& batch, std::span<const Interval> intervals, RowBuffer& rows,
                std::ostream* /*out*/) const override {
    if (bigwig_) return;
    for (const Interval& interval : intervals) {
      const std::size_t at = &interval - batch.intervals.data();
      const Signal& first = answers_.front()[at];
      if (options_.as_ucsc) {
        put_as_ucsc(batch, interval, first, rows);
      } else if (only_column_) {
        if (!track_value(interval, first)) continue;
        put_coordinates(batch, interval, rows);
        put_value(*only_column_, first, rows);
      } else if (tracks_.size() == 1) {
        put_coordinates(batch, interval, rows);
        for (std::size_t number = 0; number < kSignalColumns.size(); ++number) {
          const auto column = static_cast<SignalColumn>(number);
          const bool needs_end = column == SignalColumn::kLength || column == SignalColumn::kMean0;
          const bool is_known = interval.is_valid && (interval.has_end || !needs_end);
          is_known ? put_value(column, first, rows) : rows.put("\tNA");
        }
      } else {
        put_coordinates(batch, interval, rows);
        for (const auto& answers : answers_) put_value(SignalColumn::kMean, answers[at], rows);
      }
      rows.put('\n');
    }
  }

  void add_values(const IntervalBatch& batch, std::vector<Signal>& values) const {
    for (std::size_t at = 0; at < batch.intervals.size(); ++at)
      values.push_back(batch.intervals[at].is_valid ? answers_.front()[at] : Signal{});
  }

  void finish(std::ostream& out, runtime::Job& job) {
    if (bigwig_) send_bigwig(out, std::move(*bigwig_).finish(), job);
  }

 private:
  /// A track has no row for an interval that is empty.
  [[nodiscard]] std::optional<double> track_value(const Interval& interval,
                                                  const Signal& signal) const {
    return interval.is_valid && signal.length > 0 ? value_of(*only_column_, signal) : std::nullopt;
  }

  [[nodiscard]] std::optional<std::size_t> own_number(const TrackData& track,
                                                      std::size_t sequence) const {
    if (tracks_.size() == 1) return sequence;
    return track.sequences.names().find(reference_.sequences.names().at(sequence));
  }

  static void put_value(SignalColumn column, const Signal& signal, RowBuffer& rows) {
    if (column <= SignalColumn::kCovered)
      return rows.put_fields({column == SignalColumn::kLength ? signal.length : signal.covered});
    rows.put('\t');
    if (column == SignalColumn::kSum) return rows.put_shortest(signal.sum);
    const auto mean = value_of(column, signal);
    mean ? rows.put_rounded(*mean) : rows.put("NA");
  }

  static void put_as_ucsc(const IntervalBatch& batch, const Interval& interval,
                          const Signal& signal, RowBuffer& rows) {
    const std::string_view kept =
        batch.kept(interval).substr(std::min<std::size_t>(interval.kept_size, 1));
    const std::string_view name = kept.substr(0, kept.find('\t'));
    name.empty() ? rows.put(fmt::format("{}:{}-{}", batch.label(interval),
                                        interval.region.begin + 1, interval.region.end))
                 : rows.put(name);
    rows.put_fields({signal.length, signal.covered});
    for (const auto column : {SignalColumn::kSum, SignalColumn::kMean0, SignalColumn::kMean}) {
      rows.put('\t');
      rows.put_rounded(value_of(column, signal).value_or(0));
    }
  }

  std::span<const Track> tracks_;
  const Reference& reference_;
  const SignalOptions& options_;
  runtime::Job& job_;
  std::optional<SignalColumn> only_column_;
  std::optional<TrackRows> bigwig_;
  /// For each track, those of the batch in hand.
  std::vector<std::vector<Signal>> answers_;
};

}  // namespace

Tabulated<Signal> tabulate_signal(const Track& track, const Intervals& intervals,
                                  const Execution& execution) {
  runtime::Job job(execution, "holding this table");
  const Reference reference = sequences_of({&track, 1}, job);
  const SignalOptions options;
  SignalTable table({&track, 1}, reference, options, job);
  Tabulated<Signal> found;
  found.intervals =
      gather_table(table, intervals, reference, sizeof(Signal), job,
                   [&](const IntervalBatch& batch) { table.add_values(batch, found.values); });
  return found;
}

void write_signal(std::span<const Track> tracks, const Intervals& intervals, std::ostream& out,
                  const SignalOptions& options, const Execution& execution) {
  const bool has_one_form = options.as_ucsc || !options.bedgraph.empty();
  if (tracks.empty()) throw InputError("there must be a track");
  if (has_one_form &&
      (tracks.size() > 1 || intervals.keep || (options.as_ucsc && !options.bedgraph.empty()))) {
    throw InputError("bedGraph and UCSC's table each have their own columns, for a single track");
  }
  runtime::Job job(execution, "making this table");
  Reference reference = sequences_of(tracks, job);
  Intervals chosen = intervals;
  if (options.as_ucsc) {
    // That program gives zeros for an unknown sequence, and lets an interval pass the end.
    chosen.skip_bad = true;
    reference.may_be_passed = true;
  }
  SignalTable table(tracks, reference, options, job);
  stream_table(table, *open_intervals(chosen, reference, job, options.as_ucsc), out, job);
  table.finish(out, job);
}

}  // namespace accrue::count
