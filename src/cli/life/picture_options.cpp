#include "cli/life/picture_options.hpp"

#include <fmt/format.h>

#include "accrue/error.hpp"
#include "io/text.hpp"
#include "life/picture/painter.hpp"
#include "runtime/wording.hpp"

namespace accrue::cli {
namespace {

/// Reads "8", "0.25" or "1/4".
double positive_number(const Invocation& call, std::string_view option) {
  const std::string typed = io::with_plain_spaces(call.text(option));
  const std::vector<std::string_view> parts = io::split(typed, '/');
  const auto above = io::parse_number<double>(io::trim(parts.front()));
  const auto below = parts.size() == 1 ? 1 : io::parse_number<double>(io::trim(parts.back()));
  if (parts.size() <= 2 && above && below && *above > 0 && *below > 0) return *above / *below;
  throw InputError(
      fmt::format("{} takes a number such as 8 or 1/4, not {}", option, runtime::quoted(typed)));
}

life::Box view_named_by(const Invocation& call) {
  const std::string typed = io::with_plain_spaces(call.text("--view"));
  const std::vector<std::string_view> parts = io::split(typed, ',');
  std::vector<std::int64_t> numbers;
  for (const std::string_view part : parts) {
    if (const auto number = io::parse_number<std::int64_t>(io::trim(part)))
      numbers.push_back(*number);
  }
  if (parts.size() == 4 && numbers.size() == 4)
    return {numbers[0], numbers[1], numbers[2], numbers[3]};
  throw InputError("--view takes x,y,width,height, such as -20,-20,40,40, not " +
                   runtime::quoted(typed));
}

}  // namespace

std::vector<Option> with_picture_options(std::vector<Option> options) {
  options.insert(options.end(),
                 {{"--scale", "S", "Pixels along a cell, such as 8 or 1/4 (default: to fit)"},
                  {"--view", "X,Y,W,H", "Show just this box, from its top-left cell"},
                  {"--fps", "F", "Frames a second of a GIF or --watch, up to 50 (default: 20)"},
                  {"--square-cells", "", "Draw hexagons and triangles as squares"}});
  return options;
}

life::PictureStyle style_of(const Invocation& call) {
  life::PictureStyle style{.square_cells = call.has("--square-cells")};
  if (call.has("--scale")) style.scale = positive_number(call, "--scale");
  if (call.has("--fps")) style.frames_per_second = positive_number(call, "--fps");
  if (call.has("--view")) style.view = view_named_by(call);
  life::require_valid(style);
  return style;
}

void require_use_for_style(const Invocation& call, bool writes_picture, bool writes_gif) {
  const auto require = [&](std::string_view option, bool is_used, std::string_view what) {
    if (call.has(option) && !is_used) throw InputError(fmt::format("{} is for {}", option, what));
  };
  require("--scale", writes_picture, "-o with a .png or a .gif");
  require("--square-cells", writes_picture, "-o with a .png or a .gif");
  require("--view", writes_picture || call.has("--watch"), "--watch, or -o with a .png or a .gif");
  require("--fps", writes_gif || call.has("--watch"), "--watch, or -o with a .gif");
}

}  // namespace accrue::cli
