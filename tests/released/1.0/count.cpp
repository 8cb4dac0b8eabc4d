// Range counts over bytes, words and a genome.

#include <accrue/count/genome.hpp>
#include <accrue/count/index.hpp>
#include <accrue/count/tables.hpp>
#include <accrue/count/text.hpp>
#include <iostream>
#include <vector>

int main() {
  using namespace accrue::count;

  const Index letters("abracadabra");
  std::cout << "a in [0, 8): " << letters.count('a', 0, 8) << '\n';

  // On a large index, a batch is several times as fast as its queries one by one.
  const std::vector<Query> queries{{'b', 0, 11}, {'r', 3, 11}};
  std::vector<std::uint64_t> answers(queries.size());
  letters.count(queries, answers);
  std::cout << "a batch: " << answers[0] << ' ' << answers[1] << '\n';

  const auto text = Text::parse("to be or not to be", Symbols::kWords);
  for (const auto [word, times] : text.index().counts(1, 6)) {
    std::cout << text.spelling(word) << ": " << times << '\n';
  }

  const auto genome = Genome::parse(">chr1\nACGTGCcgTAggcaNNNN\n");
  const Composition start = genome.composition({genome.find("chr1").value(), 0, 10});
  std::cout << "GC " << start.gc().value_or(0) << ", with " << start.cpg << " CpG\n";
  write_bases(genome, Windows{.size = 6}, std::cout, {.bedgraph = "masked"});
}
