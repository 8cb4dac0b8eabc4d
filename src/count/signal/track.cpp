#include "accrue/count/track.hpp"

#include <fmt/format.h>

#include "accrue/error.hpp"
#include "count/genome/genome_data.hpp"
#include "count/ranges.hpp"
#include "count/signal/item_table.hpp"
#include "count/signal/signal_sums.hpp"
#include "count/signal/track_rows.hpp"
#include "io/files/open_input.hpp"
#include "runtime/float_mode.hpp"

namespace accrue::count {

namespace {

std::optional<double> mean_over(std::uint64_t bases, const Signal& signal) {
  if (bases == 0) return std::nullopt;
  const runtime::DefaultFloatMode float_mode;
  const auto count = static_cast<double>(bases);
  // Volatile, or the compiler may divide after the caller's mode is back.
  const volatile double mean = signal.scaled_sum == 0
                                   ? signal.sum / count
                                   : std::ldexp(signal.scaled_sum / count, ExactSum::kScale);
  return double{mean};
}

}  // namespace

std::optional<double> Signal::mean0() const { return mean_over(length, *this); }

std::optional<double> Signal::mean() const { return mean_over(covered, *this); }

Sizes sizes_of(const Genome& genome) {
  const GenomeData& data = data_of(genome);
  return {sizes_of(data), data.origins.front()};
}

Track::Track(Data data) : data_(std::make_shared<const Data>(std::move(data))) {}

Track Track::read(const std::filesystem::path& path, const TrackOptions& options,
                  const Execution& execution) {
  io::Input input = io::open_input(path, execution);
  runtime::Job job(execution, "reading " + input.name());
  std::string origin = input.origin();
  TrackData track = TrackData::read(std::move(input), options, job);
  track.origins = {std::move(origin), options.sizes.origin};
  return Track(Data{std::move(track)});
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
  return data_->sequences.private_bytes() + data_->blocks->memory_size();
}

std::optional<std::size_t> Track::find(std::string_view name) const {
  const auto found = data_->sequences.names().find(name);
  data_->blocks->require_unchanged();
  return found;
}

void Track::signal(std::span<const Region> regions, std::span<Signal> answers,
                   const Execution& execution) const {
  require_room_for_answers(regions.size(), answers.size());
  const runtime::DefaultFloatMode float_mode;
  runtime::Job job(execution, "these regions");
  const std::size_t most =
      std::clamp<std::uint64_t>(job.budget().left() / 2 / kBytesPerSignalPiece, 128, 1 << 20);
  std::vector<SignalPiece> pieces;
  for (std::size_t at = 0; at < regions.size(); ++at) {
    const auto& [sequence, begin, end] = regions[at];
    if (sequence >= data_->sequences.size()) {
      throw InputError(fmt::format("{} has no sequence number {}", source(), sequence));
    }
    require_range(begin, end, data_->limit(sequence));
    pieces.push_back({regions[at], at});
    if (pieces.size() < most && at + 1 < regions.size()) continue;
    sum_signal(*data_, pieces, answers, job);
    pieces.clear();
  }
}

Signal Track::signal(const Region& region) const {
  Signal answer;
  signal({&region, 1}, {&answer, 1});
  return answer;
}

}  // namespace accrue::count
