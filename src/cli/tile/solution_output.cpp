#include "cli/tile/solution_output.hpp"

#include <filesystem>

#include "accrue/error.hpp"
#include "cli/terminal.hpp"
#include "io/text.hpp"
#include "runtime/wording.hpp"

namespace accrue::cli {
namespace {

void refuse_to_replace_inputs(const Invocation& call, const std::filesystem::path& output) {
  std::vector<std::string> inputs;
  if (call.has("--region")) inputs.push_back(call.text("--region"));
  const std::string list = call.text("--tiles");
  for (const std::string_view typed : io::split(list, ',')) {
    // A colon may start a suffix, or be part of the name.
    for (std::string_view item = io::trim(typed); item.starts_with('@');
         item = io::trim(item.substr(0, item.rfind(':')))) {
      inputs.emplace_back(item.substr(1));
      if (item.find(':') == std::string_view::npos) break;
    }
  }
  for (const std::string& input : inputs) {
    if (io::is_same_file(output, input))
      throw InputError("-o would replace the input " + runtime::quoted(input));
  }
}

}  // namespace

Option picture_option() {
  return {"-o,--output", "FILE.svg", "Write a picture instead of tile numbers"};
}

SolutionOutput::SolutionOutput(Invocation& call) : call_(call) {
  if (!call.has("--output")) return;
  const std::filesystem::path path = call.text("--output");
  if (path.has_extension() && !io::equal_ignoring_case(path.extension().string(), ".svg")) {
    throw InputError("-o writes SVG, so " + runtime::quoted(path.string()) + " should end in .svg");
  }
  refuse_to_replace_inputs(call, path);
  picture_.emplace(path);
}

void SolutionOutput::write(const tile::Solution& solution) {
  std::ostream& out = call_.out();
  if (picture_) {
    tile::write_svg(picture_->stream(), solution);
    picture_->commit();
  } else if (use_colour()) {
    tile::write_coloured_text(out, solution);
  } else {
    tile::write_text(out, solution);
  }
}

Exit SolutionOutput::report_none() {
  call_.note("the board has no tiling");
  return Exit::kNegativeVerdict;
}

}  // namespace accrue::cli
