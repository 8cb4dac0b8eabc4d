// What patterns become: identities, censuses, and searches of soups and of rules.

#include <nanobind/stl/pair.h>
#include <nanobind/stl/tuple.h>

#include <tuple>

#include "accrue/life/rule_search.hpp"
#include "accrue/life/search.hpp"
#include "job.hpp"

namespace accrue::python {
namespace {

using Soups = std::vector<std::uint64_t>;
/// The apgcode, count and samples of each kind of object.
using CensusRows = std::vector<std::tuple<std::string, std::uint64_t, Soups>>;
/// The first soup of each range, and that after its last.
using SoupRanges = std::vector<std::pair<std::uint64_t, std::uint64_t>>;

/// The keywords of the package's Identity, but for those that measure a cycle. What does not apply
/// is None.
nb::dict identity_fields(const life::Identity& found) {
  nb::dict fields;
  const auto set_if = [&](bool applies, const char* name, const auto& value) {
    fields[name] = applies ? nb::cast(value) : nb::none();
  };
  const auto set_text = [&](const char* name, std::string_view text) {
    set_if(!text.empty(), name, std::string(text));
  };
  set_text("kind", name_of(found.kind));
  set_if(found.period > 0, "period", found.period);
  set_if(found.period > 0, "dx", found.dx);
  set_if(found.period > 0, "dy", found.dy);
  set_text("speed", found.speed());
  set_if(found.kind != life::Identity::Kind::kUnknown, "settles_at", found.settles_at);
  set_text("apgcode", found.apgcode);
  set_text("min_rule", found.min_rule);
  set_text("max_rule", found.max_rule);
  set_text("growth", name_of(found.growth));
  set_if(true, "explodes_at", found.explodes_at);
  return fields;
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
      .def("haul", [](const Census& census, const life::Search& plan) {
        return to_bytes(written_by([&](std::ostream& out) { write_haul(out, census, plan); }));
      });
  module.def("census", [](const life::Universe& start, std::uint64_t max_generations,
                          std::uint64_t max_population, const Job& job) {
    return job.run([&](const Execution& execution) {
      return life::census(start, {max_generations, max_population}, execution);
    });
  });
}

void bind_soup_search(nb::module_& module) {
  using life::Search;
  module.attr("SOUP_SYMMETRIES") = life::soup_symmetries();
  nb::class_<Search>(module, "Search")
      .def("__init__",
           [](Search* made, const life::Rule& rule, std::string root, std::string symmetry,
              std::int64_t width, std::int64_t height, double density) {
             new (made) Search{.rule = rule,
                               .root = std::move(root),
                               .recipe = {std::move(symmetry), width, height, density}};
           })
      .def("soup", [](const Search& plan, std::uint64_t number) {
        return life::Universe(plan.rule, life::search_soup(plan, number));
      });
  module.def(
      "search", [](life::Census& counted, Search plan, std::uint64_t first, std::uint64_t soups,
                   std::uint64_t max_generations, std::uint64_t max_population, bool keeps_going,
                   const LongRun& run, const Job& job) {
        plan.first = first;
        plan.soups = soups;
        plan.limits = {max_generations, max_population};
        plan.keeps_going = keeps_going;
        const Search searched = job.run([&](const Execution& execution) {
          try {
            return life::search(plan, counted, run, execution);
          } catch (const life::ExplosiveRule& error) {
            throw InputError(error.what() + std::string("; keep_going=True searches it anyway"));
          }
        });
        return nb::make_tuple(to_bytes(searched.root), to_bytes(searched.recipe.symmetry));
      });
}

void bind_identify(nb::module_& module) {
  module.def("identify",
             [](const life::Universe& start, std::uint64_t most, bool keeps_going, const Job& job) {
               const life::Identity found = job.run([&](const Execution& execution) {
                 return life::identify(start, most, {.keeps_going = keeps_going}, execution);
               });
               nb::dict fields = identity_fields(found);
               if (found.period == 0) return fields;
               fields["min_population"] = found.min_population;
               fields["max_population"] = found.max_population;
               fields["heat"] = found.heat;
               return fields;
             });
  module.def(
      "search_rules",
      [](const life::Universe& start, const std::optional<life::Rule>& least,
         const std::optional<life::Rule>& most, std::uint64_t count, std::uint64_t seed,
         std::uint64_t max_generations, const nb::dict& into, const Job& job) {
        life::RuleFinds found;
        std::exception_ptr failure;
        try {
          job.run([&](const Execution& execution) {
            life::search_rules(start, {least, most, count, seed, max_generations}, found,
                               execution);
          });
        } catch (const std::exception&) {
          failure = std::current_exception();
        }
        nb::dict finds;
        for (const auto& [rule, identity] : found.finds)
          finds[rule.c_str()] = identity_fields(identity);
        into["finds"] = finds;
        into["tried"] = found.tried;
        into["free_counts"] = found.free_counts;
        if (failure) std::rethrow_exception(failure);
      },
      nb::arg(), nb::arg().none(), nb::arg().none(), nb::arg(), nb::arg(), nb::arg(), nb::arg(),
      nb::arg());
}

}  // namespace

void bind_life_objects(nb::module_& module) {
  bind_census(module);
  bind_soup_search(module);
  bind_identify(module);
}

}  // namespace accrue::python
