// What patterns become: identities, censuses, and searches of soups and of rules.

#include <nanobind/stl/pair.h>
#include <nanobind/stl/tuple.h>

#include <tuple>

#include "accrue/life/profile.hpp"
#include "accrue/life/search.hpp"
#include "job.hpp"

namespace accrue::python {
namespace {

using Soups = std::vector<std::uint64_t>;
/// The apgcode, count and samples of each kind of object.
using CensusRows = std::vector<std::tuple<std::string, std::uint64_t, Soups>>;
/// The first soup of each range, and that after its last.
using SoupRanges = std::vector<std::pair<std::uint64_t, std::uint64_t>>;

nb::tuple identity_fields(const life::Identity& found) {
  return nb::make_tuple(static_cast<int>(found.kind), found.period, found.dx, found.dy,
                        found.speed(), found.settles_at);
}

void bind_census(nb::module_& module) {
  using life::Census;
  nb::class_<Census>(module, "Census")
      .def("__init__",
           [](Census* made, std::uint64_t soups, const CensusRows& rows, const Soups& unfinished,
              const SoupRanges& searched) {
             Census census{.soups = soups,
                           .unfinished = unfinished,
                           .searched = {searched.begin(), searched.end()}};
             for (const auto& [code, count, samples] : rows)
               census.entries[code] = {count, samples};
             new (made) Census(std::move(census));
           })
      .def("fields",
           [](const Census& census) {
             CensusRows rows;
             for (const std::string& code : census.ranking()) {
               const Census::Entry& entry = census.entries.at(code);
               rows.emplace_back(code, entry.count, entry.samples);
             }
             return nb::make_tuple(census.soups, rows, census.unfinished,
                                   SoupRanges(census.searched.begin(), census.searched.end()));
           })
      .def("merge", &Census::merge)
      .def("rare_count", &Census::rare_count)
      .def("gallery",
           [](const Census& census, const life::Rule& rule, std::size_t most) {
             return written_by([&](std::ostream& out) { write_gallery(out, census, rule, most); });
           })
      .def("haul", [](const Census& census, const life::Rule& rule, std::string_view root,
                      const life::SoupRecipe& recipe) {
        return to_bytes(
            written_by([&](std::ostream& out) { write_haul(out, census, rule, root, recipe); }));
      });
  module.def("census", [](const life::Universe& start, std::uint64_t max_generations,
                          std::uint64_t max_population, const Job& job) {
    return job.run([&](const Execution& execution) {
      return life::census(start, {max_generations, max_population}, execution);
    });
  });
}

void bind_soup_search(nb::module_& module) {
  using life::SoupRecipe;
  module.attr("SOUP_SYMMETRIES") = life::soup_symmetries();
  nb::class_<SoupRecipe>(module, "SoupRecipe")
      .def("__init__", [](SoupRecipe* made, std::string symmetry, std::int64_t width,
                          std::int64_t height, double density) {
        new (made) SoupRecipe{std::move(symmetry), width, height, density};
      });
  module.def("search_soup", [](const life::Rule& rule, const SoupRecipe& recipe, std::string root,
                               std::uint64_t index) {
    const life::Digest digest = life::digests_of_root(std::move(root))(index);
    return life::Universe(rule, life::search_soup(rule, recipe, digest));
  });
  module.def("search", [](life::Census& counted, const life::Rule& rule, const SoupRecipe& recipe,
                          const std::string& root, std::uint64_t first, std::uint64_t soups,
                          std::uint64_t max_generations, std::uint64_t max_population,
                          bool keeps_going, const Job& job) {
    job.run([&](const Execution& execution) {
      try {
        life::search({rule, first, soups, recipe, {max_generations, max_population}, keeps_going},
                     life::digests_of_root(root), counted, execution);
      } catch (const life::ExplosiveRule& error) {
        throw InputError(error.what() + std::string("; keep_going=True searches it anyway"));
      }
    });
  });
}

void bind_profile(nb::module_& module) {
  module.def("profile", [](const life::Universe& start, std::uint64_t most, bool keeps_going,
                           const Job& job) {
    const life::Profile found = job.run([&](const Execution& execution) {
      return life::profile(start, {most, !keeps_going}, execution);
    });
    return nb::make_tuple(identity_fields(found.identity), found.apgcode, found.min_population,
                          found.max_population, found.heat, found.min_rule, found.max_rule,
                          static_cast<int>(found.growth), found.explodes_at);
  });
  module.def("search_rules", [](const life::Universe& start, const life::Rule& least,
                                const life::Rule& most, std::uint64_t count, std::uint64_t seed,
                                std::uint64_t max_generations, const Job& job) {
    life::RuleFinds found;
    job.run([&](const Execution& execution) {
      life::search_rules(start.pattern(), {least, most, count, seed, max_generations}, found,
                         execution);
    });
    nb::list finds;
    for (const auto& [rule, identity, apgcode] : found.finds) {
      finds.append(nb::make_tuple(rule, identity_fields(identity), apgcode));
    }
    return finds;
  });
}

}  // namespace

void bind_life_objects(nb::module_& module) {
  bind_census(module);
  bind_soup_search(module);
  bind_profile(module);
}

}  // namespace accrue::python
