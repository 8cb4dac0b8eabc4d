// An apgcode alone on a line. As in Catagolue's addresses, "/" and a rule may follow it.

#include "accrue/error.hpp"
#include "io/text.hpp"
#include "life/formats/readers.hpp"
#include "life/objects/apgcode.hpp"

namespace accrue::life {

void read_apgcode(UniverseBuilder& builder) {
  io::TextReader& reader = builder.reader();
  bool has_code = false;
  while (const auto line = builder.next_filled_line()) {
    if (line->starts_with('#')) {
      has_code ? builder.read_late_comment(*line) : builder.read_comment(*line);
      continue;
    }
    if (std::exchange(has_code, true)) {
      reader.fail("only comments, which start with #, may follow an apgcode");
    }
    const std::size_t slash = line->find('/');
    if (slash < line->size()) builder.set_rule(line->substr(slash + 1));
    Runs cells;
    try {
      cells = decode_apgcode(io::trim(line->substr(0, slash)), builder.rule().states());
    } catch (const InputError& error) {
      reader.fail(error.what());
    }
    for (const Run& run : cells) builder.add_unplaced(run);
    if (const Rule& rule = builder.rule(); rule.topology() != Topology::kUnbounded) {
      Box middle = centred(box_of(cells).right(), box_of(cells).bottom());
      const Box grid = rule.grid();
      if (rule.lattice() == Lattice::kTriangular)
        middle.x += (middle.x ^ middle.y ^ grid.x ^ grid.y) & 1;
      builder.move({middle.x, middle.y});
    }
  }
}

}  // namespace accrue::life
