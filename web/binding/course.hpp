#pragma once

#include <functional>
#include <string>

#include "practice/problem.hpp"

namespace accrue::web {

/// Throws InputError unless the problem's judge could give `input`, as text or as arguments.
[[nodiscard]] practice::InstancePtr read_instance(const practice::Problem& problem,
                                                  std::string_view input);

/// What `write` puts on a page, in both languages and with a terminal's colours.
[[nodiscard]] practice::Words on_page(const std::function<void(practice::Page&)>& write);

}  // namespace accrue::web
