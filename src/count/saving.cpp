#include "accrue/count/saving.hpp"

#include <utility>

#include "accrue/error.hpp"
#include "count/genome/genome_data.hpp"
#include "count/genome/readers.hpp"
#include "count/storage/saved_index.hpp"
#include "count/symbols/index_data.hpp"
#include "count/text/text_data.hpp"
#include "count/track/bigwig.hpp"
#include "count/track/item_table.hpp"
#include "count/track/track_data.hpp"
#include "io/files/open_input.hpp"
#include "runtime/float_mode.hpp"

namespace accrue::count {
namespace {

IndexSummary summary_of(const Reference& reference, std::uint64_t file_size = 0) {
  return {{}, reference.sequences.total_length(), reference.sequences.size(), file_size};
}

IndexSummary summary_of(const TextData& text, std::uint64_t file_size = 0) {
  return {text.symbols, text.index.size(), 0, file_size};
}

/// Copies every section, since the index of a text may end with those of a track.
IndexSummary save_copy(SavedIndex saved, const IndexingOptions& options, io::OutputFile& file,
                       runtime::Job& job) {
  const IndexContent content = saved.content();
  const std::vector<SectionToSave> sections(saved.sections().begin(), saved.sections().end());
  IndexSummary summary = options.symbols || content < IndexContent::kGenome
                             ? summary_of(TextData::open(saved, options.symbols, job))
                         : content == IndexContent::kGenome
                             ? summary_of(GenomeData::open(saved, options.naming, job.execution()))
                             : summary_of(open_track(saved));
  summary.file_size = save_index(file, content, sections, job);
  return summary;
}

IndexSummary save_track(io::Input input, const TrackOptions& options, io::OutputFile& file,
                        runtime::Job& job) {
  const TrackData track = TrackData::read(std::move(input), options, job);
  return summary_of(track, save_index(file, IndexContent::kTrack, track_sections(track, job), job));
}

}  // namespace

Index Index::open(const std::filesystem::path& path, const Execution& execution) {
  io::Input input = io::open_input(path, execution);
  runtime::Job job(execution, "reading " + input.name());
  SavedIndex file(std::move(input), job);
  if (file.content() == IndexContent::kGenome) {
    file.refuse_content(", not of a text", Cause::kGenomeAsText);
  }
  if (file.content() == IndexContent::kTrack) file.refuse_content(", not of a text");
  return index_of(IndexData::open(file, execution, file.origin()));
}

void Index::save(const std::filesystem::path& path, const Execution& execution) const {
  const runtime::Job job(execution, "saving this index");
  io::note_input(data_->origin, job.execution());
  io::OutputFile file = open_index_file(path, job);
  const std::vector<Section> sections = data_->sections();
  save_index(file, IndexContent::kNumbers, {sections.begin(), sections.end()}, job);
}

IndexSummary index_file(const std::filesystem::path& source,
                        const std::filesystem::path& destination, const IndexingOptions& options,
                        const Execution& execution) {
  const runtime::DefaultFloatMode float_mode;
  const bool as_track =
      options.as_track || !options.track.sizes.sequences.empty() || options.track.value_column != 0;
  if (as_track && options.symbols) throw InputError("a track has no symbols to choose");
  io::Input input = io::open_input(source, execution);
  runtime::Job job(execution, "indexing " + input.name());
  const bool is_index = SavedIndex::is_in(input);
  for (const auto& origin : {input.origin(), options.track.sizes.origin})
    io::note_input(origin, job.execution());
  io::OutputFile file =
      open_index_file(destination, job, is_index && !as_track ? input.origin() : "");
  if (is_index && !as_track) return save_copy({std::move(input), job}, options, file, job);
  if (as_track || (!options.symbols && has_signature(input, kBigWigSignature)))
    return save_track(std::move(input), options.track, file, job);
  if (!options.symbols &&
      (has_signature(input, TwoBitReader::kSignature) || starts_with_header(input.peek(4096)))) {
    const auto genome = GenomeData::read(std::move(input), options.naming, job);
    return summary_of(genome, genome.save(file, job));
  }
  if (options.symbols || !looks_like_text_track(input)) {
    const auto text = TextData::read(std::move(input), options.symbols, job);
    return summary_of(text, text.save(file, job));
  }
  try {
    return save_track(std::move(input), {}, file, job);
  } catch (const InputError& error) {
    throw InputError(
        std::string(error.what()) + "; if this file is a text and no track, choose its symbols",
        error.cause());
  }
}

}  // namespace accrue::count
