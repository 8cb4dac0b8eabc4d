#pragma once

#include <vector>

#include "accrue/count/track.hpp"
#include "binding.hpp"

namespace accrue::python {

/// From a list of pairs of a name and a length.
inline std::vector<count::SequenceSize> sizes_from(const nb::list& pairs) {
  std::vector<count::SequenceSize> sizes;
  for (const nb::handle pair : pairs)
    sizes.push_back({nb::cast<std::string>(pair[0]), nb::cast<std::uint64_t>(pair[1])});
  return sizes;
}

}  // namespace accrue::python
