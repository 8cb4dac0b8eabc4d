#include "cli/tile/solution_output.hpp"

#include "cli/terminal.hpp"

namespace accrue::cli {

Option picture_option() {
  return {"-o,--output", "FILE.svg", "Write a picture instead of tile numbers"};
}

SolutionOutput::SolutionOutput(Invocation& call) : call_(call) {
  if (call.has("--output")) {
    picture_.emplace(call.text("--output"), io::Formats{".svg"}, call.execution());
  }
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
