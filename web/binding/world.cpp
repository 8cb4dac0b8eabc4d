#include "world.hpp"

#include <emscripten.h>

#include <algorithm>
#include <array>

#include "accrue/error.hpp"
#include "accrue/life/files.hpp"
#include "accrue/life/picture.hpp"

namespace accrue::web {
namespace {

/// A copy for Undo, and the text for a link, must fit beside a pattern.
constexpr std::uint64_t kWorldMemory = std::uint64_t{128} << 20;
constexpr std::uint64_t kUndoMemory = std::uint64_t{128} << 20;
constexpr std::size_t kMostUndos = 100;
/// A multiple of every pixel's side, and far within a double's whole numbers.
constexpr std::int64_t kOriginStep = std::int64_t{1} << 44;

std::int64_t origin_near(std::int64_t at) { return (at + kOriginStep / 2) & -kOriginStep; }

}  // namespace

World::World() : execution_(in_browser()), universe_(life::Rule(), {}) {
  execution_.max_memory = kWorldMemory;
  execution_.cancel = &is_late_;
  execution_.on_progress = [this](const Progress& progress) {
    if (deadline_ && progress.done > 0 && emscripten_get_now() > *deadline_) is_late_ = true;
  };
  execution_.on_warning = [this](std::string_view warning) { warnings_.emplace_back(warning); };
  show({life::Rule(), {}, execution_});
}

std::vector<std::string> World::read(std::string_view bytes,
                                     const std::optional<life::Rule>& rule) {
  warnings_.clear();
  show(life::parse_universe(bytes, rule, execution_));
  return std::move(warnings_);
}

void World::show(life::Universe universe) {
  universe_ = std::move(universe);
  const life::Box box = universe_.box();
  origin_ = {origin_near(box.x), origin_near(box.y)};
}

void World::paint(const std::vector<double>& cells, std::uint8_t state) {
  for (std::size_t at = 0; at + 1 < cells.size(); at += 2) {
    const auto [x, y] = cell_at(cells[at], cells[at + 1]);
    const life::Box cell{x, y, 1, 1};
    if (contains(universe_.rule().grid(), cell)) universe_.set_cells(cell, {&state, 1}, 1);
  }
}

std::uint64_t World::advance(std::uint64_t steps, double milliseconds) {
  const std::uint64_t before = universe_.generation();
  const auto stop_the_clock = [this] {
    deadline_.reset();
    is_late_ = false;
  };
  deadline_ = emscripten_get_now() + milliseconds;
  try {
    universe_.step(steps);
  } catch (const Cancelled&) {  // NOLINT(bugprone-empty-catch): it holds a whole generation.
  } catch (...) {
    stop_the_clock();
    throw;
  }
  stop_the_clock();
  return universe_.generation() - before;
}

void World::remember(const std::string& name) {
  copies_.remove_if([&](const auto& copy) { return copy.first == name; });
  copies_.emplace_back(name, universe_);
  const auto held = [this] {
    std::uint64_t bytes = 0;
    for (const life::Universe& kept : copies_ | std::views::values)
      bytes += kept.is_tree() ? kUndoMemory / 4 : kept.bytes();
    return bytes;
  };
  while (copies_.size() > kMostUndos || held() > kUndoMemory) copies_.pop_front();
}

bool World::recall(const std::string& name) {
  const auto copy = std::ranges::find(copies_, name, &decltype(copies_)::value_type::first);
  if (copy != copies_.end()) show(copy->second);
  return copy != copies_.end();
}

const char* lattice_of(const life::Rule& rule) {
  constexpr std::array kLattices{"square", "hexagon", "triangle"};
  return kLattices.at(static_cast<std::size_t>(rule.lattice()));
}

val World::status() const {
  const life::Rule& rule = universe_.rule();
  const bool is_bounded = rule.topology() != life::Topology::kUnbounded;
  return object({{"rule", rule.text()},
                 {"states", rule.states()},
                 {"lattice", lattice_of(rule)},
                 {"grid", is_bounded ? box_of(rule.grid()) : val::null()},
                 {"generation", std::to_string(universe_.generation())},
                 {"population", universe_.population_digits()},
                 {"box", box_of(universe_.box())}});
}

val World::pixels(const val& view) const {
  const int shrink = view["shrink"].as<int>();
  const auto in_cells = [&](const char* name) {
    return static_cast<std::int64_t>(view[name].as<double>()) << shrink;
  };
  const life::Box cells =
      moved({in_cells("x"), in_cells("y"), in_cells("width"), in_cells("height")}, origin_);
  const life::Offset size{cells.width >> shrink, cells.height >> shrink};
  if (shrink > 0) return typed_array(rasterize(universe_, cells, shrink).levels);

  std::vector<std::uint8_t> states(size.dx * size.dy);
  if (const life::Box part = intersection(cells, universe_.rule().grid()); !part.empty()) {
    const std::int64_t first = (part.y - cells.y) * size.dx + part.x - cells.x;
    universe_.get_cells(part, std::span(states).subspan(first), size.dx);
  }
  return typed_array(states);
}

val World::window(double x, double y) const try {
  const life::Offset cell = cell_at(x, y);
  if (!contains(universe_.rule().grid(), {cell.dx, cell.dy, 1, 1})) return val::null();
  const life::Window seen = window_at(universe_, cell);
  return object({{"box", box_of(seen.weights.box)},
                 {"weights", typed_array(seen.weights.values)},
                 {"count", seen.count},
                 {"state", seen.state},
                 {"nextState", seen.next_state}});
} catch (const LimitError&) {
  return val::null();
}

life::Offset World::cell_at(double x, double y) const {
  return {origin_.dx + static_cast<std::int64_t>(x), origin_.dy + static_cast<std::int64_t>(y)};
}

val World::box_of(const life::Box& box) const {
  const life::Box near = box.empty() ? box : moved(box, {-origin_.dx, -origin_.dy});
  return object({{"x", near.x}, {"y", near.y}, {"width", near.width}, {"height", near.height}});
}

}  // namespace accrue::web
