// Gives each engine a small job, with no file, picture or big-number library linked.

#include "accrue/count/index.hpp"
#include "accrue/life/census.hpp"
#include "accrue/life/files.hpp"
#include "accrue/life/identify.hpp"
#include "accrue/sums/table.hpp"
#include "accrue/tile/count.hpp"
#include "accrue/tile/tilings.hpp"

int main() {
  using namespace accrue;
  const tile::TileSet domino = tile::TileSet::parse("domino");
  const tile::Tilings tilings(domino, tile::Board::rectangle(8, 8));
  const double values[]{1e17, 0.25, 0.5};
  const bool right = sums::Table(sums::view_of(values, {3})).sum<double>({{1, 3}}) == 0.75 &&
                     life::identify(life::parse_universe("bo$2bo$3o!"), 10).period == 4 &&
                     life::census(life::parse_universe("xq4_153")).objects() == 1 &&
                     count::Index("abracadabra").count('a', 0, 8) == 4 &&
                     tile::count(domino, tile::Board::rectangle(2, 9)) == 55 &&
                     tilings.count() == 12'988'816 && tilings.sample(1).cells.size() == 64;
  return right ? 0 : 1;
}
