#include "count/genome/genome_data.hpp"

#include <utility>

#include "count/genome/fasta_reader.hpp"
#include "runtime/checkpoint.hpp"
#include "runtime/workers.hpp"

namespace accrue::count {
namespace {

GenomeData open_genome(SavedIndex file, Naming naming, const Execution& execution) {
  if (file.content() != Content::kGenome) file.refuse_content("give FASTA, or an index of FASTA");
  GenomeData genome{file.name(), SequenceList(file, naming), PackedBases(file, execution)};
  if (genome.sequences.total_length() >= genome.bases.capacity()) throw_damaged(file.name());
  return genome;
}

/// One thread reads a round of letters while another packs the round before.
GenomeData read_fasta(io::Input input, Naming naming, const Execution& execution) {
  constexpr std::size_t kRound = 16 * BaseLine::kSuperblockBases;
  const std::string source = input.name();
  const std::uint64_t roughly = input.plain_size().value_or(0);
  runtime::MemoryBudget budget(execution, "indexing " + source);
  runtime::Workers workers(execution);
  FastaReader reader(std::move(input), naming, budget, execution);
  PackedBases::Builder bases(budget, execution);

  const auto read_into = [&](std::string& letters) {
    letters.resize(kRound);
    letters.resize(reader.read(letters));
  };
  std::string letters;
  std::string next;
  read_into(letters);
  for (std::uint64_t done = 0; letters.size() == kRound; done += kRound) {
    runtime::checkpoint(execution, {"bases", done, roughly});
    workers.for_each(2, [&](std::size_t task, unsigned /*worker*/) {
      task == 0 ? read_into(next) : bases.add(letters);
    });
    letters.swap(next);
  }
  return {source, std::move(reader).finish(), std::move(bases).finish(std::move(letters))};
}

}  // namespace

GenomeData GenomeData::read(io::Input input, Naming naming, const Execution& execution) {
  if (SavedIndex::is_in(input)) {
    return open_genome({std::move(input), execution}, naming, execution);
  }
  return read_fasta(std::move(input), naming, execution);
}

std::uint64_t GenomeData::save(io::OutputFile& file, const Execution& execution) const {
  std::vector<Section> sections;
  sequences.add_sections(sections);
  bases.add_sections(sections);
  return save_index(file, Content::kGenome, sections, execution);
}

}  // namespace accrue::count
