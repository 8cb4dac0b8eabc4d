#include "life/formats/universe_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "accrue/error.hpp"
#include "io/text.hpp"
#include "runtime/wording.hpp"

namespace accrue::life {

UniverseBuilder::UniverseBuilder(io::TextReader& reader, const std::optional<Rule>& rule,
                                 const runtime::Job& job)
    : reader_(reader),
      job_(job),
      overruled_(rule.has_value()),
      rule_(rule.value_or(Rule())),
      spec_(&spec_of(rule_)),
      marking_states_(spec_->marking_states) {}

template <class Action>
void UniverseBuilder::blame_line(Action action) const {
  try {
    action();
  } catch (const InputError& error) {
    reader_.fail(error.what(), error.cause());
  } catch (const LimitError& error) {
    throw LimitError(InputError(reader_.name(), reader_.line_number(), error.what()).what(),
                     error.cause());
  }
}

void UniverseBuilder::set_rule(std::string_view text) {
  if (!overruled_) blame_line([&] { rule_ = Rule(io::trim(text)); });
  spec_ = &spec_of(rule_);
  // The file's own rule says how its cells are written, even if it is overruled.
  marking_states_ = spec_->states == 2 ? std::max(spec_->marking_states, marking_states(text)) : 0;
}

void UniverseBuilder::set_rule_unless_prose(std::string_view text) {
  try {
    if (!io::trim(text).empty()) set_rule(text);
  } catch (const InputError&) {
    if (text.find_first_of("/,") < text.size()) throw;
    reader_.warn(fmt::format("{} is not a rule that is supported; running {}",
                             runtime::quoted(io::trim(text)), rule_.text()));
  }
}

void UniverseBuilder::warn_of_joined_pattern() {
  if (std::exchange(has_joined_, true)) return;
  reader_.warn("another pattern starts here, and is joined to the first");
}

std::int64_t UniverseBuilder::number(std::string_view text, std::string_view what,
                                     std::int64_t least) const {
  text = io::trim(text);
  const auto value = io::parse_number<std::int64_t>(text.substr(text.starts_with('+') ? 1 : 0));
  if (value && *value >= least && *value <= kMaxCoordinate) return *value;
  reader_.fail(fmt::format("{} must be a whole number from {} to 4 * 10^18, not {}", what,
                           least < 0 ? "-4 * 10^18" : std::to_string(least),
                           runtime::quoted(text)));
}

Offset UniverseBuilder::position(std::string_view text) const {
  text = io::trim(text);
  const std::size_t gap = text.find_first_of(text.find(',') < text.size() ? "," : " \t");
  if (gap == std::string_view::npos) reader_.fail("expected x and y, not " + runtime::quoted(text));
  return {number(text.substr(0, gap), "x"), number(text.substr(gap + 1), "y")};
}

void UniverseBuilder::add(const Run& run) {
  const Box cells{run.x, run.y, run.length, 1};
  if (!contains(spec_->grid, cells) && (marking_states_ == 0 || run.state % 2 != 0))
    blame_line([&] { require_on_grid(*spec_, cells); });
  add_unplaced(run);
}

void UniverseBuilder::add_unplaced(Run run) {
  if (run.state >= spec_->states) {
    if (!is_marked_alive(run.state)) return;
    run.state = 1;
  }
  if (run.length > kWordBits - (run.x & 63) || run.y > kMaxCoordinate) return add_long(run);
  if (const Offset word{run.x & ~63, run.y}; word != open_word_) {
    close_word();
    open_word_ = word;
  }
  const Word cells = ones(run.x & 63, run.length);
  for (unsigned planes = plane_bits(run.state); planes != 0; planes &= planes - 1) {
    open_bits_[std::countr_zero(planes)] |= cells;
  }
}

void UniverseBuilder::set_tree(const Forest& forest, Square root) {
  blame_line([&] { tree_ = std::make_shared<const Quadtree>(forest, root); });
}

std::uint8_t UniverseBuilder::state_for(std::uint8_t written) {
  if (written < spec_->states) return written;
  return is_marked_alive(written) ? 1 : 0;
}

void UniverseBuilder::require_memory(std::uint64_t bytes) const {
  job_.stop_if_cancelled();
  blame_line([&] { job_.budget().require(bytes); });
}

/// A state that the rule lacks is a mistake, unless it is a marking.
bool UniverseBuilder::is_marked_alive(std::uint8_t state) {
  constexpr int kWall = 6;
  if (marking_states_ == 0) blame_line([&] { require_state_exists(*spec_, state); });
  if (state >= marking_states_) {
    reader_.fail(fmt::format("a cell is in state {}, but the rule marks only with states up to {}",
                             state, marking_states_ - 1));
  }
  has_walls_ |= state == kWall;
  return state % 2 != 0;
}

void UniverseBuilder::add_long(const Run& run) {
  blame_line([&] {
    // Moving or stepping the pattern will hold a second and a third generation beside this one.
    job_.budget().require(runtime::saturating_product(
        static_cast<std::uint64_t>(run.length) / kWordBits,
        3 * BitPlane::kBytesPerTile * std::bit_width(plane_bits(run.state))));
    pattern_.set(run);
  });
  close_word();
}

void UniverseBuilder::close_word() {
  Planes& planes = planes_of(pattern_);
  for (std::size_t plane = 0; plane < open_bits_.size(); ++plane) {
    if (open_bits_[plane] == 0) continue;
    planes.resize(std::max(planes.size(), plane + 1));
    planes[plane].add_word(open_word_, std::exchange(open_bits_[plane], 0));
  }
  require_memory(2 * bytes_held(planes));
}

Box UniverseBuilder::box() {
  close_word();
  return pattern_.box();
}

void UniverseBuilder::move(Offset by) {
  close_word();
  if (by != Offset{}) blame_line([&] { pattern_ = pattern_.moved_by(by.dx, by.dy); });
}

Universe UniverseBuilder::finish(const Execution& execution) && {
  close_word();
  if (marking_states_ > 0) {
    job_.warn(fmt::format(
        "{}: the markings of History and Super are dropped, and odd states run as live cells of "
        "{}{}",
        reader_.name(), rule_.text(),
        has_walls_ ? "; in Golly the cells in state 6 would kill their neighbours" : ""));
  }
  try {
    Universe universe(rule_, std::move(pattern_), execution);
    universe.set_generation(generation_);
    if (tree_) {
      life::set_tree(universe, std::move(tree_));
      universe.set_algorithm(Algorithm::kAuto);
    }
    return universe;
  } catch (const InputError& error) {
    throw InputError(reader_.name() + ": " + error.what());
  }
}

}  // namespace accrue::life
