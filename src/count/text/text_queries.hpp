#pragma once

#include <iosfwd>

#include "accrue/count/text.hpp"
#include "io/input.hpp"

namespace accrue::count {

/// The public answer_queries, from any input.
void answer_queries(const Text& text, io::Input queries, std::ostream& out,
                    const QueryOptions& options, const Execution& execution);

}  // namespace accrue::count
