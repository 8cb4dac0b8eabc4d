#include "life/files/universe_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "accrue/error.hpp"
#include "io/text.hpp"
#include "life/files/comments.hpp"
#include "runtime/wording.hpp"

namespace accrue::life {
namespace {

constexpr std::size_t kBytesSurveyed = 1 << 16;

}  // namespace

UniverseBuilder::UniverseBuilder(io::TextReader& reader, const std::optional<Rule>& rule,
                                 const runtime::Job& job)
    : reader_(reader),
      job_(job),
      overruled_(rule.has_value()),
      rule_(rule.value_or(Rule())),
      spec_(&spec_of(rule_)),
      marking_states_(spec_->marking_states),
      ignores_walls_(overruled_ && marking_states_ == 0) {}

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

std::optional<std::string_view> UniverseBuilder::unmarked(std::string_view line) {
  const std::string_view prose = io::trim(without_markup(prose_before_code(line)).value_or(""));
  if (!prose.empty()) read_comment(prose);
  return without_markup(line);
}

std::optional<std::string_view> UniverseBuilder::next_line() {
  while (const auto line = reader_.next_line()) {
    if (const auto text = unmarked(*line)) return text;
  }
  return std::nullopt;
}

std::optional<std::string_view> UniverseBuilder::next_filled_line() {
  while (const auto line = reader_.next_line()) {
    if (!planes_of(pattern_).empty() && is_plainly_unmarked(*line)) return line;
    const std::string_view text = io::trim(unmarked(*line).value_or(""));
    if (!text.empty()) return text;
  }
  return std::nullopt;
}

std::vector<std::string_view> UniverseBuilder::first_lines() {
  std::vector<std::string_view> lines;
  for (const std::string_view line : io::split(reader_.peek(kBytesSurveyed), '\n')) {
    if (const auto text = without_markup(line)) lines.push_back(*text);
  }
  return lines;
}

bool UniverseBuilder::is_long() { return reader_.peek(kBytesSurveyed).size() >= kBytesSurveyed; }

void UniverseBuilder::set_rule(std::string_view text) {
  if (!overruled_) blame_line([&] { rule_ = Rule(io::trim(text)); });
  file_has_rule_ = true;
  spec_ = &spec_of(rule_);
  // The file's own rule says how its cells are written, even if it is overruled.
  marking_states_ = spec_->states == 2 ? std::max(spec_->marking_states, marking_states(text)) : 0;
}

void UniverseBuilder::set_generation(std::uint64_t generation) {
  generation_ = generation;
  notes_.has_generation = generation > 0;
}

void UniverseBuilder::read_comment(std::string_view line) {
  const auto rule = stated_rule(line);
  if (!rule) return keep_comment(line);
  const std::optional<Rule> earlier = file_has_rule_ ? std::optional(rule_) : std::nullopt;
  set_rule(*rule);
  if (earlier && earlier != rule_) reader_.fail("an earlier line gives another rule; keep one");
}

void UniverseBuilder::read_late_comment(std::string_view line) {
  if (!has_rule() && stated_rule(line)) reader_.fail("the rule must come before the cells");
  keep_comment(line);
}

void UniverseBuilder::keep_comment(std::string_view line) {
  if (states_numbering(line)) return;
  if (notes_.comments.empty() && io::trim(line) == "!") return;  // It may be an RLE of no cells.
  // The text grows by doubling, and a universe is copied.
  require_memory(4 * (notes_.comments.size() + line.size()));
  (notes_.comments += as_rle_comment(line)) += '\n';
}

void UniverseBuilder::refuse_second_pattern() const {
  reader_.fail("another pattern starts here; give each its own file");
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
  const auto is_gap = [](char symbol) { return symbol == ',' || io::is_space(symbol); };
  const std::size_t gap = std::ranges::find_if(text, is_gap) - text.begin();
  if (gap == text.size()) reader_.fail("expected x and y, not " + runtime::quoted(text));
  std::size_t rest = gap;
  while (io::is_space(text[rest])) ++rest;
  return {number(text.substr(0, gap), "x"),
          number(text.substr(rest + (text[rest] == ',' ? 1 : 0)), "y")};
}

void UniverseBuilder::refuse_if_alive(const Run& run) const {
  if (marking_states_ > 0 && run.state % 2 == 0) return;
  blame_line([&] { require_on_grid(*spec_, {run.x, run.y, run.length, 1}); });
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
  if (state == kWall && !ignores_walls_) {
    reader_.fail(fmt::format(
        "a cell is in state 6, which kills its neighbours and is not supported; erase it, or give "
        "{} in place of the file's rule to run without it",
        rule_.text()));
  }
  has_markings_ = true;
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
  if (has_markings_) {
    notes_.dropped = "the markings of History or Super";
    job_.warn(fmt::format(
        "{}: the markings of History and Super are dropped, and odd states run as live cells of {}",
        reader_.name(), rule_.text()));
  }
  try {
    Universe universe(rule_, std::move(pattern_), execution);
    universe.set_generation(generation_);
    universe.set_notes(std::move(notes_));
    if (tree_) life::set_tree(universe, std::move(tree_));
    return universe;
  } catch (const InputError& error) {
    throw InputError(reader_.name() + ": " + error.what());
  }
}

}  // namespace accrue::life
