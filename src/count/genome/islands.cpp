#include <algorithm>
#include <ostream>

#include "accrue/count/genome.hpp"
#include "accrue/count/tables.hpp"
#include "count/genome/genome_data.hpp"
#include "count/genome/sequences.hpp"
#include "count/row_buffer.hpp"
#include "runtime/buffer.hpp"
#include "runtime/float_mode.hpp"

namespace accrue::count {
namespace {

/// Where each CG starts. The index tells each thread where in the list its own belong.
runtime::Buffer<std::uint64_t> cpg_positions(const GenomeData& genome, std::size_t sequence,
                                             runtime::Job& job) {
  constexpr std::uint64_t kPiece = 1 << 17;
  const std::uint64_t length = genome.length(sequence);
  const auto cpgs_before = [&](std::uint64_t position) {
    const Region start{sequence, 0, std::min(position + 1, length)};
    Composition counts;
    genome.compose({&start, 1}, {&counts, 1}, Topology::kLinear);
    return counts.cpg;
  };
  runtime::Buffer<std::uint64_t> positions(cpgs_before(length), &job.budget());
  job.workers().for_each((length + kPiece - 1) / kPiece, [&](std::size_t piece, unsigned) {
    const std::uint64_t begin = piece * kPiece;
    job.report({"bases", genome.sequences.place_of(sequence).start + begin,
                genome.sequences.total_length()});
    const std::string letters =
        genome.letters({sequence, begin, std::min(begin + kPiece + 1, length)}, Strand::kForward);
    const std::uint64_t last =
        std::min<std::uint64_t>(cpgs_before(begin + kPiece), positions.size());
    // Written every time, and kept only for a CG, which spares a branch that is hard to predict.
    for (std::uint64_t at = 0, next = cpgs_before(begin); at + 1 < letters.size() && next < last;
         ++at) {
      positions[next] = begin + at;
      next += static_cast<unsigned>((letters[at] | 0x20) == 'c') &
              static_cast<unsigned>((letters[at + 1] | 0x20) == 'g');
    }
  });
  return positions;
}

/// The CG at which the score of the run that starts with CG `first` first peaks.
std::size_t peak_of_run(std::span<const std::uint64_t> cpgs, std::size_t first) {
  constexpr std::uint64_t kScoreOfCpg = 17;
  std::uint64_t score = kScoreOfCpg;
  std::uint64_t best = score;
  std::size_t peak = first;
  for (std::size_t at = first + 1; at < cpgs.size(); ++at) {
    const std::uint64_t between = cpgs[at] - cpgs[at - 1] - 1;
    if (between >= score) break;
    score = score - between + kScoreOfCpg;
    if (score > best) peak = at;
    best = std::max(best, score);
  }
  return peak;
}

void add_islands(const GenomeData& genome, std::size_t sequence, std::vector<Island>& islands,
                 runtime::Job& job) {
  constexpr std::uint64_t kLongestCandidateDropped = 200;
  const auto cpgs = cpg_positions(genome, sequence, job);
  for (std::size_t first = 0, peak = 0; first < cpgs.size(); first = peak + 1) {
    peak = peak_of_run(cpgs.span(), first);
    Island island{{sequence, cpgs[first], cpgs[peak] + 2}};
    const std::uint64_t length = island.region.end - island.region.begin;
    if (length <= kLongestCandidateDropped) continue;
    genome.compose({&island.region, 1}, {&island.bases, 1}, Topology::kLinear);
    const Composition& in = island.bases;
    if (2 * (in.c + in.g) > length &&
        5 * __uint128_t{in.cpg} * length > 3 * __uint128_t{in.c} * in.g) {
      islands.push_back(island);
    }
  }
}

}  // namespace

std::vector<Island> find_islands(const Genome& genome, const Execution& execution) {
  const GenomeData& data = data_of(genome);
  runtime::Job job(execution, "finding these islands");
  std::vector<Island> islands;
  while_unchanged(data, [&] {
    for (std::size_t sequence = 0; sequence < data.sequences.size(); ++sequence)
      add_islands(data, sequence, islands, job);
  });
  return islands;
}

void write_islands(const Genome& genome, std::ostream& out, const Execution& execution) {
  data_of(genome).note_origins(runtime::Job(execution, "making this table"));
  const runtime::DefaultFloatMode float_mode;
  RowBuffer rows;
  rows.put("#chrom\tstart\tend\tlength\tcpg\tgc\tcpg_oe\n");
  for (const Island& island : find_islands(genome, execution)) {
    std::string name;
    append_as_field(genome.name(island.region.sequence), name);
    rows.put(name);
    rows.put_fields(
        {island.region.begin, island.region.end, island.bases.length(), island.bases.cpg});
    for (const double ratio : {island.gc(), island.cpg_oe()}) {
      rows.put('\t');
      rows.put_ratio(ratio);
    }
    rows.put('\n');
  }
  rows.send_to(out);
}

}  // namespace accrue::count
