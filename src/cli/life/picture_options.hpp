#pragma once

#include <vector>

#include "accrue/life/picture.hpp"
#include "cli/command.hpp"

namespace accrue::cli {

/// Adds --scale, --view, --fps and --square-cells.
[[nodiscard]] std::vector<Option> with_picture_options(std::vector<Option> options);

/// Throws InputError.
[[nodiscard]] life::PictureStyle style_of(const Invocation& call);

/// Throws InputError if one of those options would do nothing.
void require_use_for_style(const Invocation& call, bool writes_picture, bool writes_gif);

}  // namespace accrue::cli
