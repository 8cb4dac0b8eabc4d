#pragma once

#include <span>
#include <vector>

#include "accrue/count/index.hpp"
#include "count/symbols/pieces.hpp"

namespace accrue::count {

/// The symbols that occur in `sequence`, in rising order. `Element` is char, char32_t or Symbol.
template <class Element>
[[nodiscard]] std::vector<Symbol> distinct_symbols(std::span<const Element> sequence,
                                                   runtime::Job& job);

}  // namespace accrue::count
