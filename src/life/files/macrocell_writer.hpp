#pragma once

#include <ostream>

#include "accrue/life/universe.hpp"

namespace accrue::life {

/// Writes the lines of the squares, which follow the heading.
/// O(the cells of the distinct leaves + the distinct nodes), once the pattern is a tree.
void write_squares(std::ostream& out, const Universe& universe);

}  // namespace accrue::life
