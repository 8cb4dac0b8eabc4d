#include <algorithm>

#include "accrue/count/index.hpp"
#include "practice/engines/solve.hpp"

namespace accrue::practice::letters {

Answers solve(io::TextReader& input, runtime::MemoryBudget& budget, const Execution& execution) {
  const count::Index index(read_text(input, Bounds::kOurs), execution);
  budget.acquire(index.memory_size());
  const std::int64_t queries = read_query_count(input, Bounds::kOurs);
  Answers answers(queries, budget);
  std::vector<count::Query> batch(1024);
  std::vector<std::uint64_t> counts(batch.size());
  std::size_t waiting = 0;
  const auto answer_waiting = [&] {
    index.count(std::span(batch).first(waiting), std::span(counts).first(waiting), execution);
    std::copy_n(counts.begin(), waiting, answers.extend(waiting));
    waiting = 0;
  };
  read_queries(input, queries, index.size(), execution, [&](const Query& query) {
    batch[waiting++] = {static_cast<count::Symbol>(query.letter), query.left, query.right + 1};
    if (waiting == batch.size()) answer_waiting();
  });
  answer_waiting();
  return answers;
}

}  // namespace accrue::practice::letters
