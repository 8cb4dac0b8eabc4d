// What people write in place of a rule's notation, or after it.
#pragma once

#include <string_view>

namespace accrue::life {

/// The notation of a well-known rule such as "day&night", or else `text` itself.
/// Both are in lower case and without spaces.
[[nodiscard]] std::string_view notation_for(std::string_view text);

/// Takes Golly's suffix "history" or "super" off such a text. Returns the number of states with
/// which it marks cells, of which the odd ones are alive; 0 if there is no such suffix.
int take_marking_suffix(std::string_view& text);

}  // namespace accrue::life
