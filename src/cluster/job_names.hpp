// A job's name differs if the answer may. Checkpoints hold these names, so one that a release has
// given must go on being recognised.
#pragma once

#include <string>
#include <string_view>

#include "accrue/life/search.hpp"

namespace accrue::cluster {

[[nodiscard]] std::string name_of_search(const life::Search& plan, std::string_view root);

/// The name that the first release gave to the same command.
[[nodiscard]] std::string former_name_of_search(const life::Search& plan, std::string_view root);

/// Changes a search into the one that the first release ran for it. Returns whether that differs,
/// since some of its soups were not apgsearch's.
bool take_former_soups(life::Search& plan, std::string& root);

}  // namespace accrue::cluster
