#pragma once

#include <functional>
#include <string>

namespace accrue::practice {

/// Simplifies an input whose format is not known, by dropping lines and words and lowering numbers.
/// `keep(simpler)` says whether to go on from a text, and must refuse what is not valid.
/// It ends when no step is kept, or once `has_time()` is false.
void shrink_text(const std::string& text, const std::function<bool(const std::string&)>& keep,
                 const std::function<bool()>& has_time);

}  // namespace accrue::practice
