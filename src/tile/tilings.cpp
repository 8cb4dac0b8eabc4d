#include "accrue/tile/tilings.hpp"

#include "tile/sampling/layer_numbering.hpp"
#include "tile/sampling/tiling_index.hpp"
#include "tile/sampling/tree_numbering.hpp"

namespace accrue::tile {
namespace {

std::unique_ptr<Numbering> quicker_numbering(const BoardPlan& plan, Job& job) {
  return is_long_and_narrow(plan) ? number_by_tree(plan, job) : number_by_layers(plan, job);
}

}  // namespace

class Tilings::Index : public TilingIndex {
 public:
  using TilingIndex::TilingIndex;
};

Tilings::Tilings(const TileSet& tiles, const Board& board, const Execution& execution)
    : index_(std::make_shared<Index>(tiles, board, quicker_numbering, execution)) {}

Integer Tilings::count() const { return index_->count(); }

Tiling Tilings::at(const Integer& index, const Execution& execution) const {
  return index_->at(index, execution);
}

Tiling Tilings::sample(std::uint64_t seed, const Execution& execution) const {
  return index_->sample(seed, execution);
}

}  // namespace accrue::tile
