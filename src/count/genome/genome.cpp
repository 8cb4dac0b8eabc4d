#include "accrue/count/genome.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "accrue/error.hpp"
#include "count/genome/genome_data.hpp"
#include "count/ranges.hpp"
#include "io/files/open_input.hpp"
#include "io/text.hpp"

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

std::optional<double> ratio(double dividend, double divisor) {
  return divisor == 0 ? std::nullopt : std::optional(dividend / divisor);
}

double real(std::uint64_t count) { return static_cast<double>(count); }

std::size_t existing(std::size_t sequence, const GenomeData& genome) {
  if (sequence < genome.sequences.size()) return sequence;
  throw InputError(fmt::format("{} has no sequence number {}", genome.source, sequence));
}

BaseSpan locate(const Region& region, const GenomeData& genome) {
  const auto [start, length] = genome.sequences.place_of(existing(region.sequence, genome));
  require_range(region.begin, region.end, length);
  return {start + region.begin, start + region.end};
}

}  // namespace

std::optional<double> Composition::gc() const { return ratio(real(c + g), real(a + c + g + t)); }

std::optional<double> Composition::gc_skew() const { return ratio(real(g) - real(c), real(g + c)); }

std::optional<double> Composition::cpg_oe() const {
  return ratio(real(cpg) * real(a + c + g + t), real(c) * real(g));
}

std::optional<double> Composition::masked() const {
  return ratio(real(lower_case), real(length()));
}

Genome::Genome(GenomeData data) : data_(std::make_shared<const GenomeData>(std::move(data))) {}

Genome Genome::read(const std::filesystem::path& path, Naming naming, const Execution& execution) {
  return Genome(GenomeData::read(io::open_input(path), naming, execution));
}

Genome Genome::parse(std::string_view contents, Naming naming, const Execution& execution) {
  return Genome(GenomeData::read(io::Input::from_memory(contents), naming, execution));
}

void Genome::save(const std::filesystem::path& path, const Execution& execution) const {
  io::OutputFile file(path);
  data_->save(file, execution);
}

const std::string& Genome::source() const { return data_->source; }

std::size_t Genome::sequence_count() const { return data_->sequences.size(); }

std::string_view Genome::name(std::size_t sequence) const {
  return data_->sequences.names().at(existing(sequence, *data_));
}

std::uint64_t Genome::length(std::size_t sequence) const {
  return data_->sequences.place_of(existing(sequence, *data_)).length;
}

std::optional<std::size_t> Genome::find(std::string_view name) const {
  return data_->sequences.names().find(name);
}

Composition Genome::composition(const Region& region) const {
  const BaseSpan span = locate(region, *data_);
  Composition answer;
  data_->bases.compose({&span, 1}, &answer);
  return answer;
}

void Genome::composition(std::span<const Region> regions, std::span<Composition> answers) const {
  require_room_for_answers(regions.size(), answers.size());
  std::array<BaseSpan, 1024> spans;
  for (std::size_t done = 0; done < regions.size(); done += spans.size()) {
    const std::size_t count = std::min(spans.size(), regions.size() - done);
    for (std::size_t i = 0; i < count; ++i) spans[i] = locate(regions[done + i], *data_);
    data_->bases.compose(std::span(spans).first(count), &answers[done]);
  }
}

std::string Genome::bases(const Region& region, Strand strand) const {
  std::string letters = data_->bases.letters(locate(region, *data_));
  if (strand == Strand::kReverse) {
    std::ranges::reverse(letters);
    for (char& letter : letters) letter = kComplements[static_cast<unsigned char>(letter)];
  }
  return letters;
}

}  // namespace accrue::count
