#include "life/formats/draft.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "accrue/error.hpp"
#include "io/text.hpp"
#include "life/rule/rule_spec.hpp"
#include "runtime/checkpoint.hpp"
#include "runtime/wording.hpp"

namespace accrue::life {

Draft::Draft(io::TextReader& reader, const std::optional<Rule>& rule, const Execution& execution)
    : reader_(reader),
      execution_(execution),
      budget_(execution, "this pattern"),
      overruled_(rule.has_value()),
      rule_(rule.value_or(Rule())),
      spec_(&spec_of(rule_)) {}

template <class Action>
void Draft::blame_line(Action action) const {
  try {
    action();
  } catch (const InputError& error) {
    reader_.fail(error.what());
  } catch (const LimitError& error) {
    throw LimitError(InputError(reader_.name(), reader_.line_number(), error.what()).what());
  }
}

void Draft::set_rule(std::string_view text) {
  if (!overruled_) blame_line([&] { rule_ = Rule(io::trim(text)); });
  spec_ = &spec_of(rule_);
}

std::int64_t Draft::number(std::string_view text, std::string_view what, std::int64_t least) const {
  text = io::trim(text);
  const auto value = io::parse_number<std::int64_t>(text.substr(text.starts_with('+') ? 1 : 0));
  if (value && *value >= least && *value <= kMaxCoordinate) return *value;
  reader_.fail(fmt::format("{} must be a whole number from {} to 4 * 10^18, not {}", what,
                           least < 0 ? "-4 * 10^18" : std::to_string(least),
                           runtime::quoted(text)));
}

Offset Draft::position(std::string_view text) const {
  text = io::trim(text);
  const std::size_t gap = text.find_first_of(text.find(',') < text.size() ? "," : " \t");
  if (gap == std::string_view::npos) reader_.fail("expected x and y, not " + runtime::quoted(text));
  return {number(text.substr(0, gap), "x"), number(text.substr(gap + 1), "y")};
}

void Draft::add(const Run& run) {
  const Box cells{run.x, run.y, run.length, 1};
  if (!contains(spec_->grid, cells)) blame_line([&] { require_on_grid(*spec_, cells); });
  add_unplaced(run);
}

void Draft::add_unplaced(const Run& run) {
  if (run.state >= spec_->states) blame_line([&] { require_state_exists(*spec_, run.state); });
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

void Draft::add_long(const Run& run) {
  blame_line([&] {
    // Moving or stepping the pattern will hold a second and a third generation beside this one.
    budget_.require(runtime::saturating_product(
        static_cast<std::uint64_t>(run.length) / kWordBits,
        3 * BitPlane::kBytesPerTile * std::bit_width(plane_bits(run.state))));
    pattern_.set(run);
  });
  close_word();
}

void Draft::close_word() {
  runtime::stop_if_cancelled(execution_);
  Planes& planes = planes_of(pattern_);
  for (std::size_t plane = 0; plane < open_bits_.size(); ++plane) {
    if (open_bits_[plane] == 0) continue;
    planes.resize(std::max(planes.size(), plane + 1));
    planes[plane].add_word(open_word_, std::exchange(open_bits_[plane], 0));
  }
  blame_line([&] { budget_.require(2 * bytes_held(planes)); });
}

Box Draft::box() {
  close_word();
  return pattern_.box();
}

void Draft::move(Offset by) {
  close_word();
  if (by != Offset{}) blame_line([&] { pattern_ = pattern_.moved_by(by.dx, by.dy); });
}

Universe Draft::finish() && {
  close_word();
  try {
    Universe universe(rule_, std::move(pattern_), execution_);
    universe.set_generation(generation_);
    return universe;
  } catch (const InputError& error) {
    throw InputError(reader_.name() + ": " + error.what());
  }
}

}  // namespace accrue::life
