// Counts are as long as the board, so a walk that subtracts them cell by cell takes quadratic time.
// But a short stretch of the walk depends only on their leading bits, as a few steps of Euclid's
// algorithm do. So each stretch is walked with its numbers cut short, and tells how many ways it
// passed over from each state. One product then checks the path against the whole numbers. If the
// index lay too near a border and the path is wrong, the stretch is walked again uncut.

#include "tile/sampling/tree_numbering.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "tile/sampling/product_tree.hpp"

namespace accrue::tile {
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
