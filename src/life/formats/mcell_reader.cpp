#include <fmt/format.h>

#include "io/text.hpp"
#include "life/formats/draft.hpp"
#include "life/formats/run_decoder.hpp"
#include "runtime/wording.hpp"

namespace accrue::life {
namespace {

/// The lines that together make up the rule.
struct Settings {
  std::string rule = "B3/S23";
  std::optional<Offset> board;
  bool wraps = false;

  [[nodiscard]] std::string full_rule() const {
    if (!board || rule.find(':') < rule.size()) return rule;
    return fmt::format("{}:{}{},{}", rule, wraps ? 'T' : 'P', board->dx, board->dy);
  }
};

void require_known_game(const Draft& draft, std::string_view game) {
  for (const std::string_view known : {"Life", "Generations", "Larger than Life"}) {
    if (io::equal_ignoring_case(game, known)) return;
  }
  draft.reader().fail("the game " + runtime::quoted(game) +
                      " is not supported; Life, Generations and Larger than Life are");
}

Offset read_board(const Draft& draft, std::string_view size) {
  const std::size_t by = size.find_first_of("xX");
  if (by == std::string_view::npos) draft.reader().fail("expected a size, as in #BOARD 100x100");
  return {draft.number(size.substr(0, by), "the board's width", 1),
          draft.number(size.substr(by + 1), "the board's height", 1)};
}

void read_setting(Draft& draft, std::string_view tag, std::string_view value, Settings& settings) {
  if (tag == "#GAME") require_known_game(draft, value);
  if (tag == "#BOARD") settings.board = read_board(draft, value);
  if (tag == "#WRAP") {
    if (value != "0" && value != "1") draft.reader().fail("#WRAP takes 0 or 1");
    settings.wraps = value == "1";
  }
  if (tag == "#RULE") {
    settings.rule = value;
    // The real board may come later. Any will do to find a mistake while its line is known.
    draft.set_rule(Settings{settings.rule, Offset{1, 1}}.full_rule());
  }
}

}  // namespace

void read_mcell(Draft& draft) {
  io::TextReader& reader = draft.reader();
  Settings settings;
  RunDecoder decoder(reader, RunDecoder::Prefixes::kMCell, {},
                     [&](const Run& run) { draft.add_unplaced(run); });
  bool is_open = true;
  while (auto line = reader.next_filled_line()) {
    if (!line->starts_with('#')) reader.fail("every line of an MCell file starts with #");
    const std::string tag = io::to_upper(io::take_word(*line));
    if (tag == "#L" && is_open) is_open = decoder.decode(*line);
    read_setting(draft, tag, io::trim(*line), settings);
  }
  decoder.finish();
  draft.set_rule(settings.full_rule());
  if (draft.rule().topology() == Topology::kUnbounded) return;

  const Box grid = draft.rule().grid();
  const Box live = draft.box();
  draft.move({grid.x + floor_div(grid.width + 1 - live.width, 2),
              grid.y + floor_div(grid.height + 1 - live.height, 2)});
}

}  // namespace accrue::life
