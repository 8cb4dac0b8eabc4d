#include "accrue/tile/tilings.hpp"

#include "accrue/tile/solutions.hpp"
#include "tile/sampling/layer_numbering.hpp"
#include "tile/sampling/tiling_index.hpp"
#include "tile/sampling/tree_numbering.hpp"

namespace accrue::tile {
namespace {

std::unique_ptr<Numbering> quicker_numbering(const BoardSweep& sweep, Job& job) {
  return is_long_and_narrow(sweep) ? number_by_tree(sweep, job) : number_by_layers(sweep, job);
}

}  // namespace

class Solutions::Index : public TilingIndex {
 public:
  using TilingIndex::TilingIndex;
};

Solutions::Solutions(const Puzzle& puzzle, const Execution& execution)
    : index_(std::make_shared<Index>(puzzle, quicker_numbering, execution)) {}

Integer Solutions::count() const { return index_->count(); }

Solution Solutions::at(const Integer& index, const Execution& execution) const {
  return index_->at(index, execution);
}

Solution Solutions::sample(std::uint64_t seed, const Execution& execution) const {
  return index_->sample(seed, execution);
}

class Tilings::Index : public TilingIndex {
 public:
  using TilingIndex::TilingIndex;
};

Tilings::Tilings(const TileSet& tiles, const Board& board, const Execution& execution)
    : index_(std::make_shared<Index>(Puzzle{tiles, board}, quicker_numbering, execution)) {}

Integer Tilings::count() const { return index_->count(); }

Tiling Tilings::at(const Integer& index, const Execution& execution) const {
  return tiling_of(index_->at(index, execution));
}

Tiling Tilings::sample(std::uint64_t seed, const Execution& execution) const {
  return tiling_of(index_->sample(seed, execution));
}

}  // namespace accrue::tile
