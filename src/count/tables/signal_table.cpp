#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "count/intervals/interval_source.hpp"
#include "count/tables/table_stream.hpp"
#include "count/tables/track_set.hpp"

namespace accrue::count {
namespace {

/// Absent where it is NA.
[[gnu::always_inline]] inline std::optional<double> value_of(Statistic statistic,
                                                             const Signal& signal) {
  switch (statistic) {
    case Statistic::kLength: return static_cast<double>(signal.length);
    case Statistic::kCovered: return static_cast<double>(signal.covered);
    case Statistic::kSum: return signal.sum;
    case Statistic::kMean0: return ExactSum::mean(signal, signal.length);
    case Statistic::kMean: return ExactSum::mean(signal, signal.covered);
    case Statistic::kMin: return signal.min;
    case Statistic::kMax: return signal.max;
    case Statistic::kStd: break;
  }
  return signal.deviation;
}

void put_statistic(Statistic statistic, const Signal& signal, RowBuffer& rows) {
  using enum Statistic;
  if (statistic == kLength || statistic == kCovered)
    return rows.put_fields({statistic == kLength ? signal.length : signal.covered});
  rows.put('\t');
  const auto value = value_of(statistic, signal);
  if (!value) return rows.put("NA");
  const bool is_exact = statistic == kSum || statistic == kMin || statistic == kMax;
  is_exact ? rows.put_shortest(*value) : rows.put_rounded(*value);
}

std::vector<Statistic> statistics_for(const SignalOptions& options, std::size_t tracks) {
  using enum Statistic;
  if (!options.bedgraph.empty())
    return {static_cast<Statistic>(column_number(options.bedgraph, kStatisticNames))};
  if (!options.statistics.empty()) return options.statistics;
  if (tracks > 1) return {kMean};
  return {kLength, kCovered, kSum, kMean0, kMean};
}

class SignalTable : public Table {
 public:
  SignalTable(const TrackSet& set, const SignalOptions& options, runtime::Job& job)
      : set_(set),
        options_(options),
        statistics_(statistics_for(options, set.tracks.size())),
        gathering_(Gathering::of(statistics_)),
        job_(job),
        answers_(set.tracks.size()) {
    if (options.as_bigwig) bigwig_.emplace(rows_for_bigwig(set.reference, options.bedgraph, job));
  }

  [[nodiscard]] std::uint64_t bytes_per_interval() const override {
    constexpr std::size_t kBytesPerField = 48;
    return 768 + bytes_per_piece(gathering_) +
           answers_.size() * (sizeof(Signal) + kBytesPerField * statistics_.size());
  }
  /// A block is read once for each batch that touches it.
  [[nodiscard]] std::size_t most_intervals() const override { return 1 << 18; }
  [[nodiscard]] Kept kept() const override {
    return options_.as_ucsc ? Kept::kName : is_one_column() ? Kept::kNothing : Kept::kColumns;
  }

  void prepare(const IntervalBatch& batch) override {
    rows_without_end_ += std::ranges::count(batch.intervals, false, &Interval::has_end);
    if ((options_.as_ucsc || is_one_column()) && rows_without_end_ > 0)
      set_.reference.require_lengths("in this form, a row that runs to a sequence's end needs");
    PagedVector<SignalPiece> pieces;
    for (std::size_t track = 0; track < answers_.size(); ++track) {
      PagedVector<Signal>& answers = answers_[track];
      const auto get_ready = [&](std::size_t task, unsigned) {
        task == 0 ? list_pieces(batch, track, pieces) : clear_answers(batch, answers);
      };
      job_.workers().for_each(2, get_ready);
      sum_signal(data_of(set_.tracks[track]), pieces, gathering_, job_, signals_into(answers));
    }

    for (std::size_t at = 0; bigwig_ && at < batch.intervals.size(); ++at) {
      bigwig_->add_interval(batch.intervals[at].region,
                            track_value(batch.intervals[at], answers_.front()[at]));
    }
  }

  [[nodiscard]] std::string heading(const IntervalBatch& batch) const override {
    if (options_.as_ucsc || is_one_column()) return "";
    const bool names_track = answers_.size() > 1 || !options_.labels.empty();
    const bool names_statistic = answers_.size() == 1 || !options_.statistics.empty();
    std::vector<std::string> names;
    for (std::size_t track = 0; track < answers_.size(); ++track) {
      for (const Statistic statistic : statistics_) {
        std::string& name = names.emplace_back();
        if (names_track) {
          append_as_field(
              options_.labels.empty() ? set_.tracks[track].source() : options_.labels[track], name);
        }
        if (names_track && names_statistic) name += '_';
        if (names_statistic) name += kStatisticNames.at(static_cast<std::size_t>(statistic));
      }
    }
    return heading_of(batch, names);
  }

  void put_rows(const IntervalBatch& batch, std::span<const Interval> intervals, RowBuffer& rows,
                std::ostream* /*out*/) const override {
    if (bigwig_) return;
    for (const Interval& interval : intervals) {
      const std::size_t at = &interval - batch.intervals.data();
      if (is_one_column() && !track_value(interval, answers_.front()[at])) continue;
      options_.as_ucsc ? put_as_ucsc(batch, interval, answers_.front()[at], rows)
                       : put_row(batch, at, rows);
      rows.put('\n');
    }
  }

  void add_values(const IntervalBatch& batch, std::vector<Signal>& values) const {
    for (std::size_t at = 0; at < batch.intervals.size(); ++at) {
      for (const auto& answers : answers_)
        values.push_back(batch.intervals[at].is_valid ? answers[at] : Signal{});
    }
  }

  /// Returns the number of rows whose end is not known.
  std::uint64_t finish(std::ostream& out) {
    if (bigwig_) send_bigwig(out, std::move(*bigwig_).finish(), job_);
    return rows_without_end_;
  }

 private:
  [[nodiscard]] bool is_one_column() const { return !options_.bedgraph.empty(); }

  void list_pieces(const IntervalBatch& batch, std::size_t track,
                   PagedVector<SignalPiece>& pieces) const {
    pieces.clear();
    pieces.reserve(batch.intervals.size() + batch.blocks.size());
    for (std::size_t at = 0; at < batch.intervals.size(); ++at) {
      const Interval& interval = batch.intervals[at];
      const auto sequence =
          interval.is_valid ? set_.own_number(track, interval.region.sequence) : std::nullopt;
      if (!sequence) continue;
      for (const Region& piece : batch.blocks_of(interval)) {
        // Only on a circular sequence can an interval pass the limit.
        const auto [before, after] = cut_at_origin({*sequence, piece.begin, piece.end},
                                                   set_.reference.limit(piece.sequence));
        pieces.push_back({before, at});
        if (after.end > 0) pieces.push_back({after, at});
      }
    }
  }

  /// As they are where a track lacks the sequence.
  static void clear_answers(const IntervalBatch& batch, PagedVector<Signal>& answers) {
    answers.clear();
    answers.reserve(batch.intervals.size());
    for (const Interval& interval : batch.intervals) {
      Signal& answer = answers.emplace_back();
      for (const Region& piece : batch.blocks_of(interval))
        answer.length += piece.end - piece.begin;
    }
  }

  /// A track has no row for an interval that is empty.
  [[nodiscard]] std::optional<double> track_value(const Interval& interval,
                                                  const Signal& signal) const {
    return interval.is_valid && signal.length > 0 ? value_of(statistics_.front(), signal)
                                                  : std::nullopt;
  }

  void put_row(const IntervalBatch& batch, std::size_t at, RowBuffer& rows) const {
    const Interval& interval = batch.intervals[at];
    put_coordinates(batch, interval, rows);
    for (const auto& answers : answers_) {
      for (const Statistic statistic : statistics_) {
        const bool needs_end = statistic == Statistic::kLength || statistic == Statistic::kMean0;
        const bool is_known = interval.is_valid && (interval.has_end || !needs_end);
        is_known ? put_statistic(statistic, answers[at], rows) : rows.put("\tNA");
      }
    }
  }

  static void put_as_ucsc(const IntervalBatch& batch, const Interval& interval,
                          const Signal& signal, RowBuffer& rows) {
    const std::string_view name = batch.name_and_score(interval)[0];
    if (name.empty()) {
      rows.put(batch.label(interval));
      rows.put(':');
      rows.put_number(interval.region.begin + 1);
      rows.put('-');
      rows.put_number(interval.region.end);
    }
    rows.put(name);
    rows.put_fields({signal.length, signal.covered});
    for (const auto statistic : {Statistic::kSum, Statistic::kMean0, Statistic::kMean}) {
      rows.put('\t');
      rows.put_rounded(value_of(statistic, signal).value_or(0));
    }
  }

  const TrackSet& set_;
  const SignalOptions& options_;
  std::vector<Statistic> statistics_;
  Gathering gathering_;
  runtime::Job& job_;
  std::optional<TrackRows> bigwig_;
  /// For each track, those of the batch in hand.
  std::vector<PagedVector<Signal>> answers_;
  std::uint64_t rows_without_end_ = 0;
};

}  // namespace

Tabulated<Signal> tabulate_signal(std::span<const Track> tracks, const Intervals& intervals,
                                  std::span<const Statistic> wanted, const Execution& execution) {
  runtime::Job job(execution, "holding this table");
  const TrackSet set(tracks, job);
  const SignalOptions options{.statistics = {wanted.begin(), wanted.end()}};
  SignalTable table(set, options, job);
  Tabulated<Signal> found;
  found.intervals =
      gather_table(table, intervals, set.reference, tracks.size() * sizeof(Signal), job,
                   [&](const IntervalBatch& batch) { table.add_values(batch, found.values); });
  return found;
}

std::uint64_t write_signal(std::span<const Track> tracks, const Intervals& intervals,
                           std::ostream& out, const SignalOptions& options,
                           const Execution& execution) {
  const int forms = int{options.as_ucsc} + int{!options.bedgraph.empty()};
  const bool has_columns =
      tracks.size() > 1 || intervals.keep || !options.statistics.empty() || !options.labels.empty();
  if (forms + int{has_columns} > 1)
    throw InputError("bedGraph and UCSC's table each have their own columns, for a single track");
  runtime::Job job(execution, "making this table");
  TrackSet set(tracks, job);
  set.check_labels(options.labels);
  Intervals chosen = intervals;
  if (options.as_ucsc) {
    // That program gives zeros for an unknown sequence, and lets an interval pass the end.
    chosen.skip_bad = true;
    set.reference.may_be_passed = true;
  }
  SignalTable table(set, options, job);
  stream_table(table, *open_intervals(chosen, set.reference, job, table.kept()), out, job);
  return table.finish(out);
}

}  // namespace accrue::count
