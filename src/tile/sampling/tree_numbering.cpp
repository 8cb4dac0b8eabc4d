// Counts are as long as the board, so a walk that subtracts them cell by cell takes quadratic time.
// But a short stretch of the walk depends only on their leading bits, as a few steps of Euclid's
// algorithm do. So each stretch is walked with its numbers cut short, and tells how many ways it
// passed over from each state. One product then checks the path against the whole numbers. If the
// index lay too near a border and the path is wrong, the stretch is walked again uncut.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "recurrence/matrix.hpp"
#include "tile/sampling/numbering.hpp"
#include "tile/sweep/board_sweep.hpp"

namespace accrue::tile {

/// The sweep of a board with few states, as products of matrices: those of short stretches of
/// cells, then of pairs of stretches, and so on up to the whole. Equal stretches share a node, so a
/// regular board has only a few on each level.
class ProductTree {
 public:
  /// One way into a state.
  struct Edge {
    const Move* move;
    std::size_t source;
  };
  /// For each state after a cell, the ways into it, in the order that numbers the tilings.
  using Edges = std::vector<std::vector<Edge>>;

  struct Node {
    std::size_t cells;
    /// Entry (t, s) counts the ways through the stretch from state s to state t.
    recurrence::Matrix ways;
    /// Null for a leaf.
    const Node* first = nullptr;
    const Node* second = nullptr;
  };

  /// `sweep` and `job` must outlive the tree.
  ProductTree(const BoardSweep& sweep, std::size_t leaf_cells, Job& job);

  [[nodiscard]] const Node& root() const { return *root_; }
  [[nodiscard]] const Edges& edges(std::size_t cell) const {
    return edges_[sweep_.transfers().kind(cell)];
  }

  /// Sets `after` to the counts that `cell` makes of `before`.
  void advance(std::size_t cell, std::span<const recurrence::Big> before,
               std::vector<recurrence::Big>& after) const;

 private:
  void list_edges(std::size_t cell);
  const Node* add_leaf(std::size_t begin, std::size_t end);
  const Node* add(Node node);

  const BoardSweep& sweep_;
  runtime::Reservation reserved_;
  std::vector<Edges> edges_;
  std::deque<Node> nodes_;
  const Node* root_ = nullptr;
};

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

namespace {

using recurrence::Big;
using Node = ProductTree::Node;
using Vector = std::vector<Big>;

/// The way back through a stretch.
struct Path {
  /// Where it starts.
  std::size_t state;
  /// For each state at its start, the ways through the stretch that are numbered before it.
  Vector passed;
};

/// What is left of `index` for the cells before the path.
Big index_left(Big index, const Path& path, const Vector& counts) {
  for (std::size_t state = 0; state < counts.size(); ++state)
    fmpz_submul(index, path.passed[state], counts[state]);
  return index;
}

class TreeWalk {
 public:
  TreeWalk(const ProductTree& tree, int guard_bits, const Numbering::OnMove& on_move,
           const Job& job)
      : tree_(tree), guard_bits_(guard_bits), on_move_(on_move), job_(job) {}

  /// Walks back from `state`, through the stretch `node` that starts at cell `begin` with `counts`.
  /// An index past the last way takes the last move at each cell.
  Path through(const Node& node, std::size_t begin, const Vector& counts, std::size_t state,
               const Big& index) {
    const auto cut =
        static_cast<slong>(fmpz_bits(index)) - 2 * node.ways.row_bits(state) - guard_bits_;
    if (cut > 0) {
      const auto leading = [cut](const Big& number) {
        Big bits;
        fmpz_fdiv_q_2exp(bits, number, cut);
        return bits;
      };
      Vector short_counts(counts.size());
      std::ranges::transform(counts, short_counts.begin(), leading);
      Path path = exactly(node, begin, short_counts, state, leading(index));
      const Big left = index_left(index, path, counts);
      if (fmpz_sgn(left) >= 0 && fmpz_cmp(left, counts[path.state]) < 0) return path;
    }
    return exactly(node, begin, counts, state, index);
  }

 private:
  Path exactly(const Node& node, std::size_t begin, const Vector& counts, std::size_t state,
               const Big& index) {
    if (node.first == nullptr) return cell_by_cell(begin, node.cells, counts, state, index);
    const Vector middle = node.first->ways.times_column(counts);
    const Path second = through(*node.second, begin + node.first->cells, middle, state, index);
    Path first =
        through(*node.first, begin, counts, second.state, index_left(index, second, middle));
    node.first->ways.add_row_times(second.passed, first.passed);
    return first;
  }

  Path cell_by_cell(std::size_t begin, std::size_t cells, const Vector& counts, std::size_t state,
                    Big index) {
    report(job_, "choosing the tile at cell", tree_.root().cells - begin, tree_.root().cells,
           counts.size());
    layers_.resize(std::max(layers_.size(), cells));
    layers_[0] = counts;
    for (std::size_t at = 1; at < cells; ++at)
      tree_.advance(begin + at - 1, layers_[at - 1], layers_[at]);

    Path path{state, {}};
    Vector earlier;
    for (std::size_t at = cells; at-- > 0; path.passed.swap(earlier)) {
      const ProductTree::Edges& edges = tree_.edges(begin + at);
      const Vector& layer = layers_[at];
      earlier.resize(layer.size());
      for (Big& ways : earlier) fmpz_zero(ways);
      for (std::size_t target = 0; target < path.passed.size(); ++target) {
        for (const auto& edge : edges[target])
          fmpz_add(earlier[edge.source], earlier[edge.source], path.passed[target]);
      }
      const auto* chosen = edges[path.state].data();
      for (; chosen != &edges[path.state].back() && fmpz_cmp(index, layer[chosen->source]) >= 0;
           ++chosen) {
        fmpz_sub(index, index, layer[chosen->source]);
        fmpz_add_ui(earlier[chosen->source], earlier[chosen->source], 1);
      }
      on_move_(begin + at, *chosen->move);
      path.state = chosen->source;
    }
    return path;
  }

  const ProductTree& tree_;
  int guard_bits_;
  const Numbering::OnMove& on_move_;
  const Job& job_;
  std::vector<Vector> layers_;
};

class TreeNumbering final : public Numbering {
 public:
  TreeNumbering(const BoardSweep& sweep, Job& job, TreeTuning tuning)
      : tree_(sweep, tuning.leaf_cells, job),
        guard_bits_(tuning.guard_bits),
        most_states_(sweep.most_states()) {}

  [[nodiscard]] Integer total() const override {
    return recurrence::to_integer(tree_.root().ways.at(0, 0));
  }

  void walk(const Integer& index, const OnMove& on_move, Job& job) const override {
    // The vectors on the way down the tree, and a product's workspace.
    job.budget().require((8 * most_states_ + 16) * tree_.root().ways.bytes());
    TreeWalk(tree_, guard_bits_, on_move, job).through(tree_.root(), 0, {Big(1)}, 0, Big(index));
  }

 private:
  ProductTree tree_;
  int guard_bits_;
  std::uint64_t most_states_;
};

}  // namespace

bool is_long_and_narrow(const BoardSweep& sweep) {
  constexpr std::uint64_t kFewestCells = 4096;
  constexpr std::uint64_t kCellsPerEntry = 64;
  return sweep.plan().steps() >= kFewestCells &&
         sweep.plan().steps() / kCellsPerEntry >=
             runtime::saturating_product(sweep.most_states(), sweep.most_states());
}

std::unique_ptr<Numbering> number_by_tree(const BoardSweep& sweep, Job& job, TreeTuning tuning) {
  return std::make_unique<TreeNumbering>(sweep, job, tuning);
}

}  // namespace accrue::tile
