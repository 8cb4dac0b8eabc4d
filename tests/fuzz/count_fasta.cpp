#include <cstdlib>

#include "accrue/count/genome.hpp"
#include "fuzz.hpp"

void accrue::fuzz(std::string_view bytes, const Execution& execution) {
  if (bytes.find("index") < 16 || bytes.starts_with('\211')) return;  // See count_index.cpp.
  const auto genome = count::Genome::parse(bytes, count::Naming::kFirstWord, execution);
  for (std::size_t i = 0; i < genome.sequence_count(); ++i) {
    const count::Region whole{i, 0, genome.length(i)};
    if (genome.find(genome.name(i)) != i) std::abort();
    if (genome.composition(whole).length() != genome.bases(whole).size()) std::abort();
  }
}
