#include "accrue/count/saving.hpp"

#include <utility>

#include "accrue/error.hpp"
#include "count/genome/fasta_reader.hpp"
#include "count/genome/genome_data.hpp"
#include "count/storage/saved_index.hpp"
#include "count/symbols/index_parts.hpp"
#include "count/text/text_data.hpp"
#include "io/files/open_input.hpp"

namespace accrue::count {

Index Index::open(const std::filesystem::path& path, const Execution& execution) {
  io::Input input = io::open_input(path);
  runtime::Job job(execution, "reading " + input.name());
  SavedIndex file(std::move(input), job);
  if (file.content() == IndexContent::kGenome) {
    file.refuse_content(", not of a text", Cause::kGenomeAsText);
  }
  return Index(Parts::open(file, execution));
}

void Index::save(const std::filesystem::path& path, const Execution& execution) const {
  io::OutputFile file(path);
  save_index(file, IndexContent::kNumbers, parts_->sections(),
             runtime::Job(execution, "saving this index"));
}

IndexSummary index_file(const std::filesystem::path& source,
                        const std::filesystem::path& destination, const IndexingOptions& options,
                        const Execution& execution) {
  io::Input input = io::open_input(source);
  runtime::Job job(execution, "indexing " + input.name());
  const bool is_index = SavedIndex::is_in(input);
  if (!is_index && io::is_same_file(destination, source)) {
    throw InputError(input.name() + ": the index would overwrite its source; name another file");
  }
  io::OutputFile file(destination);
  if (!options.symbols &&
      (is_index ? SavedIndex::is_of_genome(input) : starts_with_header(input.peek(4096)))) {
    const auto genome = GenomeData::read(std::move(input), options.naming, job);
    return {.length = genome.sequences.total_length(),
            .sequences = genome.sequences.size(),
            .file_size = genome.save(file, job)};
  }
  const auto text = TextData::read(std::move(input), options.symbols, job);
  return {text.symbols, text.index.size(), 0, text.save(file, job)};
}

}  // namespace accrue::count
