#include <algorithm>

#include "accrue/count/index.hpp"
#include "practice/engines/solve.hpp"

namespace accrue::practice::letters {

std::vector<std::uint64_t> solve(const Case& given, const Execution& execution) {
  constexpr std::size_t kBatchSize = 4096;
  const count::Index index(given.text, execution);
  std::vector<std::uint64_t> answers(given.queries.size());
  std::vector<count::Query> batch;
  for (std::size_t first = 0; first < answers.size(); first += kBatchSize) {
    batch.resize(std::min(kBatchSize, answers.size() - first));
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const auto [letter, left, right] = given.queries[first + i];
      batch[i] = {static_cast<count::Symbol>(letter), left, std::uint64_t{right} + 1};
    }
    index.count(batch, std::span(answers).subspan(first, batch.size()), execution);
  }
  return answers;
}

}  // namespace accrue::practice::letters
