#include <nanobind/stl/array.h>

#include <array>

#include "accrue/life/files.hpp"
#include "accrue/life/picture.hpp"
#include "arrays.hpp"
#include "job.hpp"

namespace accrue::python {
namespace {

using life::Rule;
using life::Universe;

/// x, y, width and height.
using BoxFields = std::array<std::int64_t, 4>;

life::Box to_box(const BoxFields& box) { return {box[0], box[1], box[2], box[3]}; }
BoxFields fields_of(const life::Box& box) { return {box.x, box.y, box.width, box.height}; }

std::vector<std::array<std::int64_t, 2>> to_pairs(const std::vector<life::CountRange>& ranges) {
  std::vector<std::array<std::int64_t, 2>> pairs;
  pairs.reserve(ranges.size());
  for (const auto& [least, most] : ranges) pairs.push_back({least, most});
  return pairs;
}

std::string text_of(const Universe& universe, life::Format format) {
  return written_by([&](std::ostream& out) { life::write_universe(out, universe, format); });
}

std::uint8_t state_in(const Universe& universe, std::int64_t x, std::int64_t y) {
  std::uint8_t state = 0;
  universe.get_cells({x, y, 1, 1}, {&state, 1}, 1);
  return state;
}

Universe with_pattern(const Universe& universe, life::Pattern pattern) {
  Universe changed(universe.rule(), std::move(pattern));
  changed.set_generation(universe.generation());
  changed.set_notes(universe.notes());
  return changed;
}

std::string gif_of(Universe universe, std::uint64_t generations, std::uint64_t every,
                   const life::PictureStyle& style, const Execution& execution) {
  life::Animation animation(style, execution);
  universe.set_algorithm(life::Algorithm::kAuto);  // Its last step may have forced another.
  std::uint64_t taken = 0;
  Execution stretch = execution;
  stretch.on_progress = [&](const Progress& part) {
    execution.on_progress({part.task, taken + part.done, generations});
  };
  animation.add_frame(universe);
  while (taken < generations) {
    const std::uint64_t steps = std::min(every, generations - taken);
    universe.step(steps, stretch);
    taken += steps;
    animation.add_frame(universe);
  }
  return written_by([&](std::ostream& out) { animation.write_gif(out); });
}

void bind_rule(nb::module_& module) {
  nb::class_<Rule>(module, "Rule")
      .def(nb::init<std::string_view>())
      .def("text", &Rule::text)
      .def("catagolue_name", &Rule::catagolue_name)
      .def("range", &Rule::range)
      .def("states", &Rule::states)
      .def("state_weights", &Rule::state_weights)
      .def("topology", [](const Rule& rule) { return static_cast<int>(rule.topology()); })
      .def("lattice", [](const Rule& rule) { return static_cast<int>(rule.lattice()); })
      .def("grid", [](const Rule& rule) { return fields_of(rule.grid()); })
      .def("birth", [](const Rule& rule) { return to_pairs(rule.birth()); })
      .def("survival", [](const Rule& rule) { return to_pairs(rule.survival()); })
      .def("weights",
           [](const Rule& rule) {
             auto [box, values] = rule.weights();
             return nb::make_tuple(fields_of(box),
                                   to_numpy(std::move(values), {box.height, box.width}));
           })
      .def("on_grid", [](const Rule& rule, int topology, std::int64_t width, std::int64_t height) {
        return rule.on_grid(static_cast<life::Topology>(topology), width, height);
      });
}

void bind_picture_style(nb::module_& module) {
  nb::class_<life::PictureStyle>(module, "PictureStyle")
      .def(
          "__init__",
          [](life::PictureStyle* made, double scale, const std::optional<BoxFields>& view,
             double frames_per_second, bool square_cells) {
            const auto box = view ? std::optional(to_box(*view)) : std::nullopt;
            new (made) life::PictureStyle{scale, box, frames_per_second, square_cells};
          },
          nb::arg(), nb::arg().none(), nb::arg(), nb::arg());
}

void bind_universe(nb::module_& module) {
  nb::class_<Universe>(module, "Universe")
      .def("__init__", [](Universe* made, const Rule& rule) { new (made) Universe(rule, {}); })
      .def("copy", [](const Universe& universe) { return universe; })
      .def("rule", [](const Universe& universe) { return universe.rule(); })
      .def("generation", &Universe::generation)
      .def("set_generation", &Universe::set_generation)
      .def("population", &Universe::population_digits)
      .def("box", [](const Universe& universe) { return fields_of(universe.box()); })
      .def("at", state_in)
      .def("is_tree", &Universe::is_tree)
      .def("equals", [](const Universe& a, const Universe& b) { return a == b; })
      .def("moved_by",
           [](const Universe& universe, std::int64_t dx, std::int64_t dy) {
             return with_pattern(universe, universe.pattern().moved_by(dx, dy));
           })
      .def("step",
           [](Universe& universe, std::uint64_t generations, int algorithm, const Job& job) {
             universe.set_algorithm(static_cast<life::Algorithm>(algorithm));
             job.run([&](const Execution& execution) { universe.step(generations, execution); });
           })
      .def("set_cells",
           [](Universe& universe, const BoxFields& box, nb::handle array, const Job& job) {
             const Buffer states(array);
             job.run([&](const Execution&) {
               universe.set_cells(to_box(box), states.cells<const std::uint8_t>(), box[2]);
             });
           })
      .def("get_cells",
           [](const Universe& universe, const BoxFields& box, nb::handle array, const Job& job) {
             const Buffer states(array);
             job.run([&](const Execution&) {
               universe.get_cells(to_box(box), states.cells<std::uint8_t>(), box[2]);
             });
           })
      .def("runs",
           [](const Universe& universe, const Job& job) {
             auto runs = job.run([&](const Execution&) {
               std::vector<std::int64_t> fields;
               universe.pattern().for_each_run([&](const life::Run& run) {
                 fields.insert(fields.end(), {run.x, run.y, run.length, run.state});
               });
               return fields;
             });
             const sums::Shape shape{std::ssize(runs) / 4, 4};
             return to_numpy(std::move(runs), shape);
           })
      .def("text",
           [](const Universe& universe, int format, const Job& job) {
             return to_bytes(job.run([&](const Execution&) {
               return text_of(universe, static_cast<life::Format>(format));
             }));
           })
      .def("save",
           [](const Universe& universe, std::string_view path, const life::PictureStyle& style,
              const Job& job) {
             job.run([&](const Execution& execution) {
               life::UniverseFile(path, universe, style, execution).save(universe);
             });
           })
      .def("png",
           [](const Universe& universe, const life::PictureStyle& style, const Job& job) {
             return to_bytes(job.run([&](const Execution&) {
               return written_by([&](std::ostream& out) { life::write_png(out, universe, style); });
             }));
           })
      .def("gif", [](const Universe& start, std::uint64_t generations, std::uint64_t every,
                     const life::PictureStyle& style, const Job& job) {
        return to_bytes(job.run([&](const Execution& execution) {
          return gif_of(start, generations, every, style, runtime::as_one_job(execution));
        }));
      });
}

}  // namespace

void bind_life(nb::module_& module) {
  module.attr("MAX_COORDINATE") = life::kMaxCoordinate;
  bind_rule(module);
  bind_picture_style(module);
  bind_universe(module);
  bind_life_objects(module);
  module.def(
      "read_universe",
      [](std::string_view source, bool is_path, const std::optional<Rule>& rule, const Job& job) {
        return job.run([&](const Execution& execution) {
          return is_path ? life::read_universe(source, rule, execution)
                         : life::parse_universe(source, rule, execution);
        });
      },
      nb::arg(), nb::arg(), nb::arg().none(), nb::arg());
  module.def("soup", [](const Rule& rule, std::int64_t width, std::int64_t height, double density,
                        std::uint64_t seed, const Job& job) {
    return job.run([&](const Execution& execution) {
      const life::Box area = life::centred(width, height);
      rule.require_on_grid(area);
      return Universe(rule, life::soup(area, density, seed, execution));
    });
  });
}

}  // namespace accrue::python
