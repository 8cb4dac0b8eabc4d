// Life 1.06, which lists the coordinates of each live cell.

#include "life/formats/readers.hpp"

namespace accrue::life {

void read_life_106(UniverseBuilder& builder) {
  bool has_cells = false;
  builder.notes().has_position = true;
  while (const auto line = builder.next_filled_line()) {
    if (!line->starts_with('#')) {
      const Offset at = builder.position(*line);
      builder.add({at.dx, at.dy});
      has_cells = true;
    } else if (!names_a_format(*line)) {
      builder.read_comment(*line);
    } else if (has_cells) {
      builder.refuse_second_pattern();
    }
  }
}

}  // namespace accrue::life
