// The same public functions for a build with no files and no FLINT, such as the browser's. They
// give the same results, but sweep a long board from end to end.

#include "accrue/tile/count.hpp"
#include "tile/count_directly.hpp"
#include "tile/sampling/numbering.hpp"
#include "tile/sampling/tiling_index.hpp"
#include "tile/shapes/tile_list.hpp"

namespace accrue::tile {

TileSet TileSet::parse(std::string_view list, Lattice lattice, const Execution& execution) {
  const auto no_files = [](std::string_view) -> io::Input {
    throw InputError("there are no files here to name with @; draw the piece instead");
  };
  return parse_tile_list(list, no_files, execution, lattice);
}

Tilings::Tilings(const TileSet& tiles, const Board& board, const Rules& rules,
                 const Execution& execution)
    : index_(std::make_shared<TilingIndex>(Puzzle{tiles, board, rules}, number_by_layers,
                                           execution)) {}

Integer count(const TileSet& tiles, const Board& board, const CountOptions& options,
              const Execution& execution) {
  if (!options.long_run.is_plain()) throw InputError("this build cannot save or share a count");
  if (options.modulus && (*options.modulus == 0 || *options.modulus > INT64_MAX)) {
    throw InputError("a modulus is from 1 to 2^63 - 1");
  }
  Job job = tiling_job(execution);
  return count_directly({tiles, board, options.rules}, options.modulus, job, options.method);
}

}  // namespace accrue::tile
