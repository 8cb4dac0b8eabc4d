// The Life page's soup search. A search is a SoupSearch of engine/types.ts.

#include "accrue/life/search.hpp"

#include <emscripten.h>

#include <sstream>

#include "accrue/error.hpp"
#include "accrue/life/files.hpp"
#include "bridge.hpp"
#include "world.hpp"

namespace accrue::web {
namespace {

life::Search plan_of(const val& given) {
  return {.rule = life::Rule(given["rule"].as<std::string>()),
          .root = given["root"].as<std::string>(),
          .soups = given["soups"].as<unsigned>(),
          .recipe = {.symmetry = given["symmetry"].as<std::string>()}};
}

/// `sha256` takes a string, and gives its bytes.
life::Sha256Function hash_by(const val& sha256) {
  return [sha256](std::string_view text) {
    life::Sha256 bytes{};
    val(emscripten::typed_memory_view(bytes.size(), bytes.data()))
        .call<void>("set", sha256(std::string(text)));
    return bytes;
  };
}

/// Null for an object that is too large for its code to spell it.
val picture_of(const std::string& apgcode, const std::string& rule_text) try {
  const life::Rule rule(rule_text);
  val cells = val::array();
  life::pattern_of_apgcode(apgcode, rule).for_each_run([&](const life::Run& run) {
    for (auto x = run.x; x < run.x + run.length; ++x)
      cells.call<void>("push", object({{"x", x}, {"y", run.y}}));
  });
  return object({{"lattice", lattice_of(rule)}, {"cells", cells}});
} catch (const InputError&) {
  return val::null();
}

val describe_census(const life::Census& census) {
  const std::uint64_t rare = census.rare_count();
  const auto describe = [&](const std::string& apgcode) {
    const life::Census::Entry& entry = census.entries.at(apgcode);
    return object({{"apgcode", apgcode},
                   {"count", entry.count},
                   {"isRare", entry.count <= rare},
                   {"firstSoup", entry.samples.front()}});
  };
  return object({{"soups", census.soups},
                 {"unfinished", census.unfinished.size()},
                 {"objects", census.objects()},
                 {"finds", array(census.ranking(), describe)}});
}

/// `on_census` is given what has been counted so far, so that a search that is stopped loses
/// little.
val search_soups(const val& given, const val& sha256, const val& on_census) {
  constexpr double kMillisecondsBetweenCensuses = 500;
  const life::Search plan = plan_of(given);
  life::Census census;
  Execution execution = in_browser();
  execution.on_progress = [&, last = emscripten_get_now()](const Progress&) mutable {
    if (emscripten_get_now() - last < kMillisecondsBetweenCensuses) return;
    on_census(describe_census(census));
    last = emscripten_get_now();
  };
  search_with_hash(hash_by(sha256), plan, census, execution);
  return describe_census(census);
}

/// As RLE.
val soup_of(const val& given, double soup, const val& sha256) {
  const life::Search plan = plan_of(given);
  const auto number = static_cast<std::uint64_t>(soup);
  std::ostringstream text;
  life::write_universe(text, {plan.rule, search_soup(plan, number, hash_by(sha256))});
  return val(text.str());
}

val object_of(const std::string& apgcode, const std::string& rule) {
  std::ostringstream text;
  write_universe(text, life::parse_universe(apgcode, life::Rule(rule), in_browser()));
  return val(text.str());
}

val symmetries() { return array(life::soup_symmetries()); }

}  // namespace

EMSCRIPTEN_BINDINGS(search) {
  emscripten::function("searchSoups", guarded<search_soups>);
  emscripten::function("pictureOf", guarded<picture_of>);
  emscripten::function("soupOf", guarded<soup_of>);
  emscripten::function("objectOf", guarded<object_of>);
  emscripten::function("symmetries", guarded<symmetries>);
}

}  // namespace accrue::web
