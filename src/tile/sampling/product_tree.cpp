#include "tile/sampling/product_tree.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace accrue::tile {

using recurrence::Big;

ProductTree::ProductTree(const BoardSweep& sweep, std::size_t leaf_cells, Job& job)
    : sweep_(sweep), reserved_(job.budget()) {
  std::vector<const Node*> level;
  std::map<std::vector<std::uint32_t>, const Node*> leaves;
  for (std::size_t begin = 0; begin < sweep.plan().steps(); begin += leaf_cells) {
    report(job, "counting cell", begin, sweep.plan().steps(), sweep.plan().states(begin));
    const std::size_t end = std::min(begin + leaf_cells, sweep.plan().steps());
    std::vector<std::uint32_t> kinds;
    for (std::size_t cell = begin; cell < end; ++cell) {
      if (kinds.emplace_back(sweep.transfers().kind(cell)) == edges_.size()) list_edges(cell);
    }
    const Node*& leaf = leaves[kinds];
    if (leaf == nullptr) leaf = add_leaf(begin, end);
    level.push_back(leaf);
  }
  for (std::map<std::pair<const Node*, const Node*>, const Node*> pairs; level.size() > 1;) {
    std::vector<const Node*> above;
    for (std::size_t at = 0; at + 1 < level.size(); at += 2) {
      const auto [first, second] = std::pair(level[at], level[at + 1]);
      const Node*& both = pairs[{first, second}];
      if (both == nullptr) {
        report(job, "joining stretches up to cell", first->cells + second->cells,
               sweep.plan().steps(), 0);
        both = add({first->cells + second->cells, multiply(second->ways, first->ways, job.budget()),
                    first, second});
      }
      above.push_back(both);
    }
    if (level.size() % 2 == 1) above.push_back(level.back());
    level = std::move(above);
  }
  root_ = level.front();
}

void ProductTree::advance(std::size_t cell, std::span<const Big> before,
                          std::vector<Big>& after) const {
  const Edges& ways_in = edges(cell);
  after.resize(ways_in.size());
  for (std::size_t target = 0; target < ways_in.size(); ++target) {
    fmpz_set(after[target], before[ways_in[target].front().source]);
    for (const Edge& edge : std::span(ways_in[target]).subspan(1)) {
      fmpz_add(after[target], after[target], before[edge.source]);
    }
  }
}

void ProductTree::list_edges(std::size_t cell) {
  Edges& by_target = edges_.emplace_back();
  for (const State& target :
       sweep_.plan().frontier().sets().list(sweep_.plan().layers()[cell + 1])) {
    std::vector<Edge>& ways_in = by_target.emplace_back();
    for (const Arrival& arrival : sweep_.plan().arrivals(cell, target))
      ways_in.push_back({arrival.move, arrival.source_rank});
    reserved_.add(2 * (sizeof(std::vector<Edge>) + ways_in.size() * sizeof(Edge)));
  }
}

const ProductTree::Node* ProductTree::add_leaf(std::size_t begin, std::size_t end) {
  recurrence::Matrix ways(sweep_.plan().states(end), sweep_.plan().states(begin));
  for (std::size_t source = 0; source < ways.columns(); ++source) {
    std::vector<Big> counts(ways.columns());
    std::vector<Big> next;
    counts[source] = Big(1);
    for (std::size_t cell = begin; cell < end; ++cell, counts.swap(next))
      advance(cell, counts, next);
    for (std::size_t target = 0; target < ways.rows(); ++target)
      fmpz_set(ways.at(target, source), counts[target]);
  }
  reserved_.add(2 * sizeof(std::uint32_t) * (end - begin));
  return add({end - begin, std::move(ways)});
}

const ProductTree::Node* ProductTree::add(Node node) {
  reserved_.add(2 * sizeof(Node) + node.ways.bytes());
  return &nodes_.emplace_back(std::move(node));
}

}  // namespace accrue::tile
