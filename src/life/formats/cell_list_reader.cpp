// Life 1.06, which lists the coordinates of each live cell.

#include "io/text.hpp"
#include "life/formats/readers.hpp"

namespace accrue::life {

void read_life_106(UniverseBuilder& builder) {
  bool has_cells = false;
  while (auto line = builder.reader().next_filled_line()) {
    if (!line->starts_with('#')) {
      const Offset at = builder.position(*line);
      builder.add({at.dx, at.dy});
      has_cells = true;
      continue;
    }
    const std::string_view tag = io::take_word(*line);
    if (tag == "#R") builder.set_rule(*line);
    if (tag == "#Life" && has_cells) builder.warn_of_joined_pattern();
  }
}

}  // namespace accrue::life
