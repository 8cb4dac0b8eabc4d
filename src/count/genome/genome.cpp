#include "accrue/count/genome.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "count/genome/genome_data.hpp"
#include "count/genome/readers.hpp"
#include "count/ranges.hpp"
#include "count/storage/saved_index.hpp"
#include "io/files/open_input.hpp"
#include "io/text.hpp"
#include "runtime/float_mode.hpp"

namespace accrue::count {
namespace {

constexpr auto kComplements = [] {
  std::array<char, 256> complements{};
  std::iota(complements.begin(), complements.end(), 0);
  constexpr std::string_view kFrom = "ATCGRYKMBVDHU";
  constexpr std::string_view kTo = "TAGCYRMKVBHDA";
  for (std::size_t i = 0; i < kFrom.size(); ++i) {
    complements[kFrom[i]] = kTo[i];
    complements[io::to_lower(kFrom[i])] = io::to_lower(kTo[i]);
  }
  return complements;
}();

/// One thread reads a round of letters while another packs the round before.
template <class Reader>
GenomeData read_letters(io::Input input, Naming naming, runtime::Job& job) {
  constexpr std::size_t kRound = 16 * BaseLine::kSuperblockBases;
  const std::string source = input.name();
  const std::uint64_t roughly = input.plain_size().value_or(0);
  Reader reader(std::move(input), naming, job);
  PackedBases::Builder bases(job);

  const auto read_into = [&](std::string& letters) {
    // Clearing a whole round would be much of the time that a small genome takes.
    letters.resize(std::max(letters.size(), kRound / 16));
    std::size_t size = reader.read(letters);
    if (size == letters.size() && size < kRound) {
      letters.resize(kRound);
      size += reader.read(std::span(letters).subspan(size));
    }
    letters.resize(size);
  };
  std::string letters;
  std::string next;
  read_into(letters);
  for (std::uint64_t done = 0; letters.size() == kRound; done += kRound) {
    job.report({"bases", done, roughly});
    job.workers().for_each(2, [&](std::size_t task, unsigned /*worker*/) {
      task == 0 ? read_into(next) : bases.add(letters);
    });
    letters.swap(next);
  }
  return {{source, std::move(reader).finish()}, std::move(bases).finish(std::move(letters))};
}

/// About three quarters of a protein's letters are none of ACGTUN.
void warn_of_protein(const GenomeData& genome, const runtime::Job& job) {
  const BaseSpan whole{0, genome.sequences.total_length()};
  Composition all;
  genome.bases.compose({&whole, 1}, &all);
  if (all.other <= whole.end / 3) return;
  job.warn(fmt::format("{}: {:.0f}% of the letters are none of ACGTUN; is this protein, not DNA?",
                       genome.source,
                       100 * static_cast<double>(all.other) / static_cast<double>(whole.end)));
}

/// The part of `region` up to the end of its sequence, among the joined bases.
BaseSpan locate(const Region& region, const GenomeData& genome, Topology topology) {
  genome.require_sequence(region.sequence);
  const auto [start, length] = genome.sequences.place_of(region.sequence);
  if (!fits(region, length, topology)) throw_bad_range(region.begin, region.end, length);
  return {start + std::min(region.begin, length), start + std::min(region.end, length)};
}

/// Adds the part of `region` that lies past the end of its circular sequence.
void add_wrapped_part(const Region& region, const GenomeData& genome, Composition& sum) {
  const auto [start, length] = genome.sequences.place_of(region.sequence);
  const Region past = cut_at_origin(region, length)[1];
  const std::array<BaseSpan, 3> spans{{{start + past.begin, start + past.end},
                                       {start + length - 1, start + length},
                                       {start, start + 1}}};
  std::array<Composition, 3> found;
  genome.bases.compose(spans, found.data());
  const auto& [wrapped, last, first] = found;
  const std::uint64_t cpg_at_join = region.begin < length ? last.c * first.g : 0;
  sum += wrapped;
  sum.cpg += cpg_at_join;
}

GenomeData read_genome(io::Input input, Naming naming, const Execution& execution) {
  runtime::Job job(execution, "indexing " + input.name());
  return GenomeData::read(std::move(input), naming, job);
}

}  // namespace

double Composition::quotient_to_nearest(std::int64_t above, std::int64_t below, std::int64_t times,
                                        std::int64_t over) {
  const runtime::DefaultFloatMode float_mode;
  // Volatile, or the compiler may divide after the caller's mode is back.
  const volatile double result = quotient(above, below, times, over);
  return result;
}

GenomeData GenomeData::open(SavedIndex file, Naming naming, const Execution& execution) {
  if (file.content() != IndexContent::kGenome) file.refuse_content(", not of FASTA");
  GenomeData genome{{file.name(), SequenceList(file, naming)}, PackedBases(file, execution)};
  if (genome.sequences.total_length() >= genome.bases.capacity()) file.refuse_as_damaged();
  return genome;
}

GenomeData GenomeData::read(io::Input input, Naming naming, runtime::Job& job) {
  std::string origin = input.origin();
  GenomeData genome = SavedIndex::is_in(input)
                          ? open({std::move(input), job}, naming, job.execution())
                      : has_signature(input, TwoBitReader::kSignature)
                          ? read_letters<TwoBitReader>(std::move(input), naming, job)
                          : read_letters<FastaReader>(std::move(input), naming, job);
  genome.origins = {std::move(origin)};
  if (job.execution().on_warning) warn_of_protein(genome, job);
  return genome;
}

std::uint64_t GenomeData::save(io::OutputFile& file, const runtime::Job& job) const {
  std::vector<Section> sections;
  sequences.add_sections(sections);
  bases.add_sections(sections);
  return save_index(file, IndexContent::kGenome, {sections.begin(), sections.end()}, job);
}

void GenomeData::compose(std::span<const Region> regions, std::span<Composition> answers,
                         Topology topology) const {
  std::array<BaseSpan, 1024> spans;
  for (std::size_t done = 0; done < regions.size(); done += spans.size()) {
    const std::size_t count = std::min(spans.size(), regions.size() - done);
    for (std::size_t i = 0; i < count; ++i) spans[i] = locate(regions[done + i], *this, topology);
    bases.compose(std::span(spans).first(count), &answers[done]);
    for (std::size_t i = 0; topology == Topology::kCircular && i < count; ++i) {
      const Region& region = regions[done + i];
      if (spans[i].end - spans[i].begin == region.end - region.begin) continue;
      add_wrapped_part(region, *this, answers[done + i]);
    }
  }
}

std::string GenomeData::letters(const Region& region, Strand strand) const {
  std::string text = bases.letters(locate(region, *this, Topology::kLinear));
  if (strand == Strand::kReverse) {
    std::ranges::reverse(text);
    for (char& letter : text) letter = kComplements[static_cast<unsigned char>(letter)];
  }
  return text;
}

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

std::optional<std::size_t> Genome::match(std::string_view name) const {
  const auto found = data_->sequences.match(name);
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
  while_unchanged(*data_, [&] { data_->compose({&region, 1}, {&answer, 1}, Topology::kLinear); });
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
  while_unchanged(*data_, [&] { job.workers().for_each(tasks, answer); });
}

std::string Genome::bases(const Region& region, Strand strand) const {
  std::string letters;
  while_unchanged(*data_, [&] { letters = data_->letters(region, strand); });
  return letters;
}

}  // namespace accrue::count
