#include <filesystem>
#include <optional>
#include <random>

#include "accrue/error.hpp"
#include "accrue/tile/tilings.hpp"
#include "cli/terminal.hpp"
#include "cli/tile/group.hpp"
#include "io/files/output_file.hpp"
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

Exit sample(Invocation& call) {
  const auto tiles = tiles_of(call);
  const auto board = board_of(call);
  const std::uint64_t seed = call.number("--seed").value_or(std::random_device()());
  std::optional<io::OutputFile> picture;
  if (call.has("--output")) {
    const std::filesystem::path path = call.text("--output");
    if (path.has_extension() && !io::equal_ignoring_case(path.extension().string(), ".svg")) {
      throw InputError("-o writes SVG, so " + runtime::quoted(path.string()) +
                       " should end in .svg");
    }
    refuse_to_replace_inputs(call, path);
    picture.emplace(path);
  }

  const tile::Tilings tilings(tiles, board, call.execution());
  if (tilings.count() == 0) {
    call.note("the board has no tiling");
    return Exit::kNegativeVerdict;
  }
  const tile::Tiling tiling = tilings.sample(seed, call.execution());
  if (!call.has("--seed")) call.note("--seed " + std::to_string(seed) + " gives this tiling again");
  std::ostream& out = call.out();
  if (picture) {
    tile::write_svg(tiling, picture->stream());
    picture->commit();
  } else if (use_colour()) {
    tile::write_coloured_text(tiling, out);
  } else {
    tile::write_text(tiling, out);
  }
  return Exit::kDone;
}

}  // namespace

Command tile_sample_command() {
  return {"sample",
          "Draw one tiling, chosen exactly uniformly from all of them",
          "accrue tile sample --tiles tetrominoes --board 8x12 --seed 1 -o tiling.svg",
          {tiles_option(),
           board_option(),
           region_option(),
           {"--seed", "S", "The same seed gives the same tiling (default: a random one)"},
           {"-o,--output", "FILE.svg", "Write a picture instead of tile numbers"}},
          sample};
}

}  // namespace accrue::cli
