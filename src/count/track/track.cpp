#include "accrue/count/track.hpp"

#include <algorithm>
#include <array>

#include "accrue/error.hpp"
#include "count/genome/genome_data.hpp"
#include "count/genome/sequences.hpp"
#include "count/ranges.hpp"
#include "count/track/bigwig.hpp"
#include "count/track/item_table.hpp"
#include "count/track/track_data.hpp"
#include "count/track/track_rows.hpp"
#include "io/files/open_input.hpp"
#include "runtime/float_mode.hpp"

namespace accrue::count {
namespace {

TrackData with_sizes(TrackData track, const Reference& sizes, runtime::Job& job) {
  track.sequences.share_if_equal(sizes.sequences);
  for (std::size_t at = 0; !track.has_lengths && at < track.sequences.size(); ++at) {
    const std::string_view name = track.sequences.names().at(at);
    if (track.sequences.counterpart(at, sizes.sequences)) continue;
    throw InputError(track.source + ": " + SequenceFinder(sizes, job.budget()).why_unknown(name));
  }
  return {joint_reference(std::array<Reference, 2>{sizes, track}, track.source, job), track.blocks,
          track.sequences};
}

std::optional<Reference> reference_if_any(const Sizes& sizes, runtime::Job& job) {
  if (sizes.sequences.empty()) return std::nullopt;
  return reference_of(sizes.sequences, job.budget());
}

TrackData read_track(io::Input input, const std::optional<Reference>& known,
                     std::size_t value_column, runtime::Job& job) {
  const runtime::DefaultFloatMode float_mode;
  const bool is_index = SavedIndex::is_in(input);
  if (!is_index && !has_signature(input, kBigWigSignature)) {
    return read_text_track(std::move(input), known, value_column, job);
  }
  if (value_column != 0) {
    throw InputError(input.name() + ": only bedGraph has columns of values to choose from");
  }
  TrackData track =
      is_index ? open_track({std::move(input), job}) : open_bigwig(std::move(input), job);
  track.is_complete = false;
  return known ? with_sizes(std::move(track), *known, job) : track;
}

std::optional<double> mean_over(std::uint64_t bases, const Signal& signal) {
  const runtime::DefaultFloatMode float_mode;
  // Volatile, or the compiler may divide after the caller's mode is back.
  const volatile double mean = ExactSum::mean(signal, bases).value_or(0);
  return bases > 0 ? std::optional(double{mean}) : std::nullopt;
}

}  // namespace

bool overlaps(std::span<const BaseRange> wanted, BaseRange bases) {
  const auto next = std::ranges::upper_bound(wanted, bases.begin, {}, &BaseRange::end);
  return next != wanted.end() && next->begin < bases.end;
}

TrackData TrackData::read(io::Input input, const TrackOptions& options, runtime::Job& job) {
  return read_track(std::move(input), reference_if_any(options.sizes, job), options.value_column,
                    job);
}

void TrackData::for_each_block(std::size_t sequence, const runtime::Job& job,
                               const std::function<void(std::span<const TrackItem>)>& visit) const {
  const auto stored = stored_number(sequence);
  if (!stored) return;
  const auto reader = blocks->reader();
  for (const auto& block : reader->touching(*stored, std::array{BaseRange{0, UINT64_MAX}})) {
    job.report({"bases", sequences.place_of(sequence).start + block.bases.begin,
                sequences.total_length()});
    visit(reader->items(*stored, block));
  }
  blocks->require_unchanged();
}

std::optional<double> Signal::mean0() const { return mean_over(length, *this); }

std::optional<double> Signal::mean() const { return mean_over(covered, *this); }

Sizes sizes_of(const Genome& genome) {
  const GenomeData& data = data_of(genome);
  return {sizes_of(data), data.origins.front()};
}

Track::Track(Data data) : data_(std::make_shared<const Data>(std::move(data))) {}

Track Track::read(const std::filesystem::path& path, const TrackOptions& options,
                  const Execution& execution) {
  return read_all({&path, 1}, options, execution).front();
}

std::vector<Track> Track::read_all(std::span<const std::filesystem::path> paths,
                                   const TrackOptions& options, const Execution& execution) {
  runtime::Job holding(execution, "holding these tracks");
  std::optional<Reference> known;
  const auto read_next = [&](const std::filesystem::path& path) {
    io::Input input = io::open_input(path, holding.execution());
    runtime::Job job(holding.execution(), "reading " + input.name());
    if (!known) known = reference_if_any(options.sizes, job);
    std::string origin = input.origin();
    TrackData track = read_track(std::move(input), known, options.value_column, job);
    track.origins = {std::move(origin), options.sizes.origin};
    return track;
  };
  std::vector<Track> tracks;
  for (const std::filesystem::path& path : paths) {
    TrackData track = read_next(path);
    if (!tracks.empty()) {
      const TrackData& first = data_of(tracks.front());
      track.sequences.share_if_equal(first.sequences);
      if (track.stored_sequences && first.stored_sequences)
        track.stored_sequences->share_if_equal(*first.stored_sequences);
    }
    holding.budget().acquire(tracks.emplace_back(track_of(std::move(track))).memory_size());
  }
  return tracks;
}

Track Track::parse(std::string_view contents, const TrackOptions& options,
                   const Execution& execution) {
  runtime::Job job(execution, "reading this track");
  TrackData track = TrackData::read(io::Input::from_memory(contents), options, job);
  track.origins = {options.sizes.origin};
  return Track(Data{std::move(track)});
}

Track Track::from_rows(const Sizes& sizes, std::span<const TrackRow> rows,
                       const Execution& execution) {
  runtime::Job job(execution, "holding this track");
  const runtime::DefaultFloatMode float_mode;
  TrackRows gathered("rows", reference_of(sizes.sequences, job.budget()), job);
  for (std::size_t at = 0; at < rows.size(); ++at) gathered.add(rows[at], at + 1);
  TrackData track = std::move(gathered).finish();
  track.origins = {sizes.origin};
  return Track(Data{std::move(track)});
}

void Track::save(const std::filesystem::path& path, const Execution& execution) const {
  runtime::Job job(execution, "saving this track");
  const runtime::DefaultFloatMode float_mode;
  data_->note_origins(job);
  io::OutputFile file = open_index_file(path, job);
  save_index(file, IndexContent::kTrack, track_sections(*data_, job), job);
}

const std::string& Track::source() const { return data_->source; }

std::vector<SequenceSize> Track::sizes() const { return sizes_of(*data_); }

bool Track::has_lengths() const { return data_->has_lengths; }

std::uint64_t Track::memory_size() const {
  return data_->sequences.private_bytes() + data_->blocks->memory_size() +
         (data_->stored_sequences ? data_->stored_sequences->private_bytes() : 0);
}

std::optional<std::size_t> Track::find(std::string_view name) const {
  const auto found = data_->sequences.names().find(name);
  data_->blocks->require_unchanged();
  return found;
}

std::optional<std::size_t> Track::match(std::string_view name) const {
  const auto found = data_->sequences.match(name);
  data_->require_unchanged();
  return found;
}

void Track::signal(std::span<const Region> regions, std::span<Signal> answers,
                   const Execution& execution) const {
  signal(regions, {}, answers, execution);
}

void Track::signal(std::span<const Region> regions, std::span<const Statistic> wanted,
                   std::span<Signal> answers, const Execution& execution) const {
  require_room_for_answers(regions.size(), answers.size());
  const runtime::DefaultFloatMode float_mode;
  runtime::Job job(execution, "these regions");
  const Gathering gathering = Gathering::of(wanted);
  const std::size_t most =
      std::clamp<std::uint64_t>(job.budget().left() / 2 / bytes_per_piece(gathering), 128, 1 << 20);
  PagedVector<SignalPiece> pieces;
  for (std::size_t at = 0; at < regions.size(); ++at) {
    const auto& [sequence, begin, end] = regions[at];
    data_->require_sequence(sequence);
    require_range(begin, end, data_->limit(sequence));
    pieces.push_back({regions[at], at});
    if (pieces.size() < most && at + 1 < regions.size()) continue;
    sum_signal(*data_, pieces, gathering, job, signals_into(answers));
    pieces.clear();
  }
}

Signal Track::signal(const Region& region) const {
  Signal answer;
  signal({&region, 1}, {&answer, 1});
  return answer;
}

}  // namespace accrue::count
