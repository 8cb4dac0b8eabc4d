#include <fmt/format.h>

#include "accrue/error.hpp"
#include "io/text.hpp"
#include "life/files/formats.hpp"
#include "life/files/run_decoder.hpp"
#include "runtime/wording.hpp"

namespace accrue::life {
namespace {

/// The lines that together make up the rule.
struct Settings {
  std::string rule = "B3/S23";
  std::optional<Offset> board;
  bool wraps = false;
  /// As in Golly, the first of #RULE and #GOLLY counts.
  bool has_rule = false;
  bool is_gollys = false;
  /// A game whose #RULE cannot be read. A #GOLLY line may yet stand in for it.
  std::optional<InputError> unknown_game;

  void require_known_game() const {
    if (unknown_game && !is_gollys) throw InputError(*unknown_game);
  }

  [[nodiscard]] std::string full_rule() const {
    if (!board || rule.find(':') < rule.size()) return rule;
    return fmt::format("{}:{}{},{}", rule, wraps ? 'T' : 'P', board->dx, board->dy);
  }
};

void read_game(const io::TextReader& reader, std::string_view game, Settings& settings) {
  for (const std::string_view known : {"Life", "Generations", "Larger than Life"}) {
    if (io::equal_ignoring_case(game, known)) return;
  }
  settings.unknown_game.emplace(
      reader.name(), reader.line_number(),
      "the game " + runtime::quoted(game) +
          " is not supported; Life, Generations and Larger than Life are");
}

Offset read_board(const UniverseBuilder& builder, std::string_view size) {
  const std::size_t by = size.find_first_of("xX");
  if (by == std::string_view::npos) builder.reader().fail("expected a size, as in #BOARD 100x100");
  return {builder.number(size.substr(0, by), "the board's width", 1),
          builder.number(size.substr(by + 1), "the board's height", 1)};
}

/// Returns whether the tag is that of a setting.
bool read_setting(UniverseBuilder& builder, std::string_view tag, std::string_view value,
                  Settings& settings) {
  if (tag == "#GAME") read_game(builder.reader(), value, settings);
  if (tag == "#BOARD") settings.board = read_board(builder, value);
  if (tag == "#WRAP") {
    if (value != "0" && value != "1") builder.reader().fail("#WRAP takes 0 or 1");
    settings.wraps = value == "1";
  }
  if (tag == "#GOLLY" && settings.has_rule && value != settings.rule) {
    builder.reader().warn("#GOLLY is ignored, because an earlier line gives the rule");
  }
  if (!settings.has_rule && (tag == "#GOLLY" || (tag == "#RULE" && !settings.unknown_game))) {
    settings.has_rule = true;
    settings.is_gollys = tag == "#GOLLY";
    settings.rule = value;
    // The real board may come later. Any will do to find a mistake while its line is known.
    builder.set_rule(Settings{settings.rule, Offset{1, 1}}.full_rule());
  }
  return tag == "#GAME" || tag == "#BOARD" || tag == "#WRAP" || tag == "#GOLLY" || tag == "#RULE";
}

}  // namespace

void read_mcell(UniverseBuilder& builder) {
  io::TextReader& reader = builder.reader();
  Settings settings;
  RunDecoder decoder(builder, RunDecoder::Prefixes::kMCell, std::nullopt);
  bool has_cells = false;
  bool is_open = true;
  while (const auto line = builder.next_filled_line()) {
    if (!line->starts_with('#')) reader.fail("every line of an MCell file starts with #");
    std::string_view rest = *line;
    const std::string tag = io::to_upper(io::take_word(rest));
    if (names_a_format(*line)) {
      if (has_cells) builder.refuse_second_pattern();
    } else if (tag == "#L") {
      if (!is_open) builder.refuse_second_pattern();
      settings.require_known_game();
      has_cells = true;
      is_open = !decoder.decode(rest);
    } else if (!read_setting(builder, tag, io::trim(rest), settings)) {
      builder.keep_comment(*line);
    }
  }
  settings.require_known_game();
  decoder.finish();
  builder.set_rule(settings.full_rule());
  if (builder.rule().topology() == Topology::kUnbounded) return;

  const Box grid = builder.rule().grid();
  const Box live = builder.box();
  builder.move({grid.x + floor_div(grid.width + 1 - live.width, 2),
                grid.y + floor_div(grid.height + 1 - live.height, 2)});
}

}  // namespace accrue::life
