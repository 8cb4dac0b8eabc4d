// The Life page's calls. A worker has one world.

#include <map>
#include <sstream>

#include "accrue/error.hpp"
#include "accrue/life/files.hpp"
#include "accrue/life/identify.hpp"
#include "bridge.hpp"
#include "io/text.hpp"
#include "world.hpp"

namespace accrue::web {
namespace {

World& world() {
  static World only;
  return only;
}

/// Returns the warnings. `bytes` is a string, or a file's bytes.
val load_pattern(const std::string& bytes) { return array(world().read(bytes, {})); }

/// As `load_pattern`, but an apgcode that names no rule is for the one in use.
val load_typed(const std::string& bytes) {
  const bool is_bare = life::looks_like_apgcode(io::trim(bytes)) && bytes.find('/') >= bytes.size();
  return is_bare ? array(world().read(bytes, world().universe().rule())) : load_pattern(bytes);
}

val load_soup(const std::string& rule, int width, int height, double density, double seed) {
  const Execution& execution = world().execution();
  const life::Box area = life::centred(width, height);
  world().show({life::Rule(rule),
                life::soup(area, density, static_cast<std::uint64_t>(seed), execution), execution});
  return val::null();
}

val set_rule(const std::string& rule) {
  const life::Universe& old = world().universe();
  life::Universe changed(life::Rule(rule), old.pattern(), world().execution());
  changed.set_generation(old.generation());
  changed.set_notes(old.notes());
  world().show(std::move(changed));
  return val::null();
}

val clear_cells() {
  world().show({world().universe().rule(), {}, world().execution()});
  return val::null();
}

val paint_cells(const val& cells, std::uint8_t state) {
  world().paint(emscripten::convertJSArrayToNumberVector<double>(cells), state);
  return val::null();
}

val advance_world(double steps, double milliseconds) {
  return Value(world().advance(static_cast<std::uint64_t>(steps), milliseconds)).js;
}

val remember_world(const std::string& name) {
  world().remember(name);
  return val::null();
}

val recall_world(const std::string& name) { return val(world().recall(name)); }

val world_status() { return world().status(); }
val world_pixels(const val& view) { return world().pixels(view); }
val world_window(double x, double y) { return world().window(x, y); }

constexpr double kMostCellsAsText = 5e7;

val text_of(const life::Universe& universe, life::Format format) {
  const double population = std::stod(universe.population_digits());
  const double size = format == life::Format::kPlainText ? area(universe.box())
                      : format == life::Format::kLife106 ? 10 * population
                                                         : population;
  if (size > kMostCellsAsText && format != life::Format::kMacrocell)
    throw LimitError("this pattern is too large for that format");
  std::ostringstream text;
  write_universe(text, universe, format);
  return val(text.str());
}

val write_pattern(const std::string& extension) {
  static const std::map<std::string, life::Format> kFormats{{"rle", life::Format::kRle},
                                                            {"cells", life::Format::kPlainText},
                                                            {"lif", life::Format::kLife106},
                                                            {"mc", life::Format::kMacrocell}};
  return text_of(world().universe(), kFormats.at(extension));
}

/// In a format that loses nothing, and is not much longer than need be.
val world_text() {
  const life::Universe& universe = world().universe();
  const double most_cells = universe.is_tree() ? 1000 : kMostCellsAsText;
  const bool is_vast = std::stod(universe.population_digits()) > most_cells;
  return text_of(universe, is_vast ? life::Format::kMacrocell : life::Format::kRle);
}

val identify_pattern(const std::string& text, unsigned most_generations, const val& on_progress) {
  const Execution execution = in_browser(on_progress);
  const life::Identity found =
      identify(life::parse_universe(text, {}, execution), most_generations, {}, execution);
  return object({{"kind", std::string(name_of(found.kind))},
                 {"period", found.period},
                 {"dx", found.dx},
                 {"dy", found.dy},
                 {"speed", found.speed()},
                 {"settlesAt", std::to_string(found.settles_at)},
                 {"apgcode", found.apgcode},
                 {"minPopulation", found.min_population},
                 {"maxPopulation", found.max_population},
                 {"heat", found.heat},
                 {"minRule", found.min_rule},
                 {"maxRule", found.max_rule},
                 {"growth", std::string(name_of(found.growth))},
                 {"explodesAt", found.explodes_at ? std::to_string(*found.explodes_at) : ""}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(life) {
  emscripten::function("loadPattern", guarded<load_pattern>);
  emscripten::function("loadTyped", guarded<load_typed>);
  emscripten::function("loadSoup", guarded<load_soup>);
  emscripten::function("setRule", guarded<set_rule>);
  emscripten::function("clearCells", guarded<clear_cells>);
  emscripten::function("paintCells", guarded<paint_cells>);
  emscripten::function("advance", guarded<advance_world>);
  emscripten::function("remember", guarded<remember_world>);
  emscripten::function("recall", guarded<recall_world>);
  emscripten::function("status", guarded<world_status>);
  emscripten::function("pixels", guarded<world_pixels>);
  emscripten::function("windowAt", guarded<world_window>);
  emscripten::function("writePattern", guarded<write_pattern>);
  emscripten::function("worldText", guarded<world_text>);
  emscripten::function("identify", guarded<identify_pattern>);
}

}  // namespace accrue::web
