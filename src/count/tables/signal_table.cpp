#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <ostream>

#include "count/intervals/chosen_intervals.hpp"
#include "count/signal/signal_sums.hpp"
#include "count/tables/table_stream.hpp"
#include "runtime/wording.hpp"

namespace accrue::count {
namespace {

enum class SignalColumn : std::uint8_t { kLength, kCovered, kSum, kMean0, kMean };
constexpr std::array kSignalColumns{SignalColumn::kLength, SignalColumn::kCovered,
                                    SignalColumn::kSum, SignalColumn::kMean0, SignalColumn::kMean};

/// The sequences of any of the tracks. Two that state different lengths are of different genomes.
Reference joint_reference(std::span<const Track> tracks, runtime::Job& job) {
  if (tracks.size() == 1) return TrackData::of(tracks.front());
  std::vector<SequenceSize> sizes;
  std::map<std::string, std::pair<std::size_t, const Track*>> known;
  for (const Track& track : tracks) {
    for (const auto& [name, length] : track.sizes()) {
      auto& [number, stated_by] = known.try_emplace(name, sizes.size(), nullptr).first->second;
      if (number == sizes.size()) sizes.push_back({name, length});
      if (stated_by != nullptr && track.has_lengths() && length != sizes[number].length) {
        throw InputError(
            fmt::format("{} has {} bases in {}, but {} in {}; are they of different genomes?",
                        runtime::quoted(name), sizes[number].length, stated_by->source(), length,
                        track.source()));
      }
      if (stated_by == nullptr)
        sizes[number].length =
            track.has_lengths() ? length : std::max(sizes[number].length, length);
      if (track.has_lengths()) stated_by = &track;
    }
  }
  Reference joint{"the tracks", sequence_list_of(sizes, "the tracks", job.budget()),
                  std::ranges::all_of(tracks, &Track::has_lengths)};
  // A track that shares no name with the first most likely spells them otherwise.
  const TrackData& first = TrackData::of(tracks.front());
  for (const Track& track : tracks.subspan(1)) {
    const auto own = track.sizes();
    if (own.empty() || std::ranges::any_of(own, [&](const auto& size) {
          return tracks.front().find(size.name).has_value();
        }))
      continue;
    job.warn(track.source() + ": " +
             SequenceFinder(first, job.budget()).why_unknown(own.front().name));
  }
  return joint;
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
    if (options.bedgraph.empty()) return;
    const auto names = signal_columns();
    const auto named = std::ranges::find(names, options.bedgraph);
    if (named == names.end()) {
      throw InputError(fmt::format("there is no column {}; there are {}",
                                   runtime::quoted(options.bedgraph), fmt::join(names, ", ")));
    }
    only_column_ = kSignalColumns.at(named - names.begin());
  }

  [[nodiscard]] std::uint64_t bytes_per_interval() const override {
    return 1024 + kBytesPerSignalPiece + 64 * tracks_.size();
  }
  /// A block is read once for each batch that touches it.
  [[nodiscard]] std::size_t most_intervals() const override { return 1 << 18; }

  void prepare(const IntervalBatch& batch) override {
    std::vector<SignalPiece> pieces;
    for (std::size_t number = 0; number < tracks_.size(); ++number) {
      const TrackData& track = TrackData::of(tracks_[number]);
      std::vector<Signal>& answers = answers_[number];
      answers.assign(batch.intervals.size(), {});
      pieces.clear();
      for (std::size_t at = 0; at < answers.size(); ++at) {
        const Interval& interval = batch.intervals[at];
        const auto sequence =
            interval.answerable ? own_number(track, interval.region.sequence) : std::nullopt;
        for (const Region& piece : batch.blocks_of(interval)) {
          answers[at].length += piece.end - piece.begin;
          if (sequence) add_laps({*sequence, piece.begin, piece.end}, interval, at, pieces);
        }
      }
      sum_signal(track, pieces, answers, job_);
    }
  }

  void begin_batch(const IntervalBatch& batch, std::ostream& out) override {
    if (options_.as_ucsc || only_column_ || std::exchange(has_heading_, true)) return;
    std::string heading = "#chrom\tstart\tend" + batch.kept_heading;
    for (const Track& track : tracks_) append_as_field(track.source(), heading += '\t');
    out << (tracks_.size() > 1 ? heading
                               : fmt::format("#chrom\tstart\tend{}\t{}", batch.kept_heading,
                                             fmt::join(signal_columns(), "\t")))
        << '\n';
  }

  void put_rows(const IntervalBatch& batch, std::span<const Interval> intervals, RowBuffer& rows,
                std::ostream* /*out*/) const override {
    for (const Interval& interval : intervals) {
      const std::size_t at = &interval - batch.intervals.data();
      const Signal& first = answers_.front()[at];
      if (options_.as_ucsc) {
        put_as_ucsc(batch, interval, first, rows);
      } else if (only_column_) {
        if (!interval.answerable || first.length == 0 ||
            (only_column_ == SignalColumn::kMean && first.covered == 0))
          continue;
        put_place(batch, interval, rows);
        put_value(*only_column_, first, rows);
      } else if (tracks_.size() == 1) {
        put_place(batch, interval, rows);
        for (const auto column : kSignalColumns)
          interval.answerable ? put_value(column, first, rows) : rows.put("\tNA");
      } else {
        put_place(batch, interval, rows);
        for (const auto& answers : answers_) put_value(SignalColumn::kMean, answers[at], rows);
      }
      rows.put('\n');
    }
  }

 private:
  [[nodiscard]] std::optional<std::size_t> own_number(const TrackData& track,
                                                      std::size_t sequence) const {
    if (tracks_.size() == 1) return sequence;
    return track.sequences.names().find(reference_.sequences.names().at(sequence));
  }

  /// Only on a circular sequence can an interval pass the limit.
  void add_laps(const Region& piece, const Interval& interval, std::size_t answer,
                std::vector<SignalPiece>& pieces) const {
    const std::uint64_t limit = reference_.limit(interval.region.sequence);
    pieces.push_back(
        {{piece.sequence, std::min(piece.begin, limit), std::min(piece.end, limit)}, answer});
    if (piece.end > limit)
      pieces.push_back(
          {{piece.sequence, std::max(piece.begin, limit) - limit, piece.end - limit}, answer});
  }

  static void put_value(SignalColumn column, const Signal& signal, RowBuffer& rows) {
    if (column <= SignalColumn::kCovered)
      return rows.put_fields({column == SignalColumn::kLength ? signal.length : signal.covered});
    rows.put('\t');
    if (column == SignalColumn::kSum) return rows.put_shortest(signal.sum);
    const auto mean = column == SignalColumn::kMean ? signal.mean() : signal.mean0();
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
    for (const double value : {signal.sum, signal.mean0().value_or(0), signal.mean().value_or(0)}) {
      rows.put('\t');
      rows.put_rounded(value);
    }
  }

  std::span<const Track> tracks_;
  const Reference& reference_;
  const SignalOptions& options_;
  runtime::Job& job_;
  std::optional<SignalColumn> only_column_;
  /// For each track, those of the batch in hand.
  std::vector<std::vector<Signal>> answers_;
  bool has_heading_ = false;
};

}  // namespace

std::vector<std::string> signal_columns() { return {"length", "covered", "sum", "mean0", "mean"}; }

void write_signal(std::ostream& out, std::span<const Track> tracks, const Intervals& intervals,
                  const SignalOptions& options, const Execution& execution) {
  const bool has_one_form = options.as_ucsc || !options.bedgraph.empty();
  if (tracks.empty()) throw InputError("there must be a track");
  if (has_one_form &&
      (tracks.size() > 1 || intervals.keep || (options.as_ucsc && !options.bedgraph.empty()))) {
    throw InputError("bedGraph and UCSC's table each have their own columns, for a single track");
  }
  runtime::Job job(execution, "making this table");
  Reference reference = joint_reference(tracks, job);
  Intervals chosen = intervals;
  if (options.as_ucsc) {
    // That program splits every record, gives zeros for an unknown sequence, and knows no lengths.
    chosen.keep = chosen.split = chosen.skip_bad = true;
    reference.has_lengths = false;
  }
  SignalTable table(tracks, reference, options, job);
  stream_table(table, *open_intervals(chosen, reference, job), out, {}, job);
}

}  // namespace accrue::count
