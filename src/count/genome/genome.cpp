#include "accrue/count/genome.hpp"

#include <algorithm>
#include <utility>

#include "count/genome/genome_data.hpp"
#include "count/ranges.hpp"
#include "count/storage/saved_index.hpp"
#include "io/files/open_input.hpp"

namespace accrue::count {
namespace {

GenomeData read_genome(io::Input input, Naming naming, const Execution& execution) {
  runtime::Job job(execution, "indexing " + input.name());
  return GenomeData::read(std::move(input), naming, job);
}

}  // namespace

Genome::Genome(Data data) : data_(std::make_shared<const Data>(std::move(data))) {}

Genome Genome::read(const std::filesystem::path& path, Naming naming, const Execution& execution) {
  return Genome(Data{read_genome(io::open_input(path, execution), naming, execution)});
}

Genome Genome::parse(std::string_view contents, Naming naming, const Execution& execution) {
  return Genome(Data{read_genome(io::Input::from_memory(contents), naming, execution)});
}

void Genome::save(const std::filesystem::path& path, const Execution& execution) const {
  const runtime::Job job(execution, "saving this index");
  data_->note_origins(job);
  io::OutputFile file = open_index_file(path, job);
  data_->save(file, job);
}

const std::string& Genome::source() const { return data_->source; }

std::size_t Genome::sequence_count() const { return data_->sequences.size(); }

std::string_view Genome::name(std::size_t sequence) const {
  data_->require_sequence(sequence);
  const std::string_view found = data_->sequences.names().at(sequence);
  data_->require_unchanged();
  return found;
}

std::uint64_t Genome::length(std::size_t sequence) const {
  data_->require_sequence(sequence);
  const std::uint64_t found = data_->length(sequence);
  data_->require_unchanged();
  return found;
}

std::optional<std::size_t> Genome::find(std::string_view name) const {
  const auto found = data_->sequences.names().find(name);
  data_->require_unchanged();
  return found;
}

Composition Genome::composition(const Region& region) const {
  Composition answer;
  data_->while_unchanged([&] { data_->compose({&region, 1}, {&answer, 1}, Topology::kLinear); });
  return answer;
}

void Genome::composition(std::span<const Region> regions, std::span<Composition> answers,
                         Topology topology, const Execution& execution) const {
  constexpr std::size_t kRegionsPerTask = 8192;
  require_room_for_answers(regions.size(), answers.size());
  const runtime::Job job(execution, "counting");
  const auto answer = [&](std::size_t task, unsigned /*worker*/) {
    const std::size_t first = task * kRegionsPerTask;
    const std::size_t count = std::min(kRegionsPerTask, regions.size() - first);
    job.report({"regions", first, regions.size()});
    data_->compose(regions.subspan(first, count), answers.subspan(first, count), topology);
  };
  const std::size_t tasks = (regions.size() + kRegionsPerTask - 1) / kRegionsPerTask;
  data_->while_unchanged([&] { job.workers().for_each(tasks, answer); });
}

std::string Genome::bases(const Region& region, Strand strand) const {
  std::string letters;
  data_->while_unchanged([&] { letters = data_->letters(region, strand); });
  return letters;
}

}  // namespace accrue::count
