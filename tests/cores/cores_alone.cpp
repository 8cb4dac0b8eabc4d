// Gives each engine a small job, with no file, picture or big-number library linked.

#include "accrue/count/index.hpp"
#include "accrue/life/census.hpp"
#include "accrue/life/files.hpp"
#include "accrue/life/identify.hpp"
#include "accrue/sums/table.hpp"
#include "tile/sampling/layer_numbering.hpp"
#include "tile/sampling/tiling_index.hpp"

int main() {
  using namespace accrue;
  const tile::TilingIndex tilings(
      {tile::TileSet::parse_drawings("##"), tile::Board::rectangle(8, 8)}, tile::number_by_layers,
      {});
  const double values[]{1e17, 0.25, 0.5};
  const bool right = sums::Table(sums::view_of(values, {3})).sum<double>({{1, 3}}) == 0.75 &&
                     life::identify(life::parse_universe("bo$2bo$3o!"), 10).period == 4 &&
                     life::census(life::parse_universe("xq4_153")).objects() == 1 &&
                     count::Index("abracadabra").count('a', 0, 8) == 4 &&
                     tilings.count() == 12'988'816 && tilings.sample(1, {}).cells.size() == 64;
  return right ? 0 : 1;
}
