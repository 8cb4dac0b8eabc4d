#include "accrue/count/saving.hpp"

#include <system_error>
#include <utility>

#include "accrue/error.hpp"
#include "count/genome/genome_data.hpp"
#include "count/text/text_data.hpp"
#include "count/text/utf8.hpp"
#include "io/files/open_input.hpp"

namespace accrue::count {
namespace {

bool starts_like_fasta(io::Input& input) {
  std::string_view start = input.peek(4096);
  if (start.starts_with(kByteOrderMark)) start.remove_prefix(kByteOrderMark.size());
  return io::trim(start).starts_with('>');
}

}  // namespace

IndexSummary index_file(const std::filesystem::path& source,
                        const std::filesystem::path& destination, const IndexingOptions& options,
                        const Execution& execution) {
  io::Input input = io::open_input(source);
  const bool is_index = SavedIndex::is_in(input);
  if (std::error_code absent; !is_index && equivalent(source, destination, absent)) {
    throw InputError(input.name() + ": the index would overwrite its source; name another file");
  }
  io::OutputFile file(destination);
  if (!options.symbols && (is_index ? SavedIndex::is_of_genome(input) : starts_like_fasta(input))) {
    const auto genome = GenomeData::read(std::move(input), options.naming, execution);
    return {.length = genome.sequences.total_length(),
            .sequences = genome.sequences.size(),
            .file_size = genome.save(file, execution)};
  }
  const auto text = TextData::read(std::move(input), options.symbols, execution);
  return {text.symbols, text.index.size(), 0, text.save(file, execution)};
}

}  // namespace accrue::count
