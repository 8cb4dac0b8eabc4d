// An exact cover of the parts by groups that run alone. A group that does not run alone first goes
// wrong at some cell, and can be mended only by a part that the cell sees or is in. So groups grow
// by those parts alone, the smallest first.

#include "life/objects/separate.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

namespace accrue::life {
namespace {

constexpr Offset kTouching{1, 1};

/// The first cell in reading order that has two states. The lists differ.
Offset first_difference(const Runs& a, const Runs& b) {
  const auto [in_a, in_b] = std::ranges::mismatch(a, b);
  const bool a_leads = in_b == b.end() || (in_a != a.end() && kReadingOrder(*in_a, *in_b));
  if (a_leads) return {in_a->x, in_a->y};
  if (in_a == a.end() || kReadingOrder(*in_b, *in_a)) return {in_b->x, in_b->y};
  return {in_a->x + (in_a->state == in_b->state ? std::min(in_a->length, in_b->length) : 0),
          in_a->y};
}

class Separation {
 public:
  /// The numbers of some parts, in ascending order.
  using Group = std::vector<std::size_t>;

  Separation(const Cycle& cycle, const RuleSpec& rule, GeneralField& field)
      : rule_(rule),
        field_(field),
        parts_(parts_of(cycle, kTouching)),
        is_taken_(parts_.size()),
        tries_left_(kMostTries + parts_.size()) {}

  [[nodiscard]] bool each_part_runs_alone() {
    for (std::size_t part = 0; part < parts_.size() && parts_.size() > 1; ++part) {
      if (menders_of({part})) return false;
    }
    return true;
  }

  [[nodiscard]] std::vector<Cycle>& parts() { return parts_; }

  /// Adds groups for all parts that are not taken, or returns false if it finds none.
  bool cover(std::vector<Cycle>& objects) {
    const std::size_t first = std::ranges::find(is_taken_, 0) - is_taken_.begin();
    if (first == parts_.size()) return true;
    std::deque<Group> queue{{first}};
    std::set<Group> seen;
    for (; !queue.empty() && tries_left_ > 0; queue.pop_front()) {
      --tries_left_;
      const Group& group = queue.front();
      const std::optional<Group>& menders = menders_of(group);
      if (!menders && cover_with(group, objects)) return true;
      // A group that runs alone may still be needed by a part that does not.
      for (const std::size_t part : menders ? *menders : neighbours_of(group)) {
        if (is_taken_[part] != 0) continue;
        Group larger = group;
        larger.insert(std::ranges::lower_bound(larger, part), part);
        if (seen.insert(larger).second) queue.push_back(std::move(larger));
      }
    }
    return false;
  }

 private:
  static constexpr std::size_t kMostTries = 4096;

  bool cover_with(const Group& group, std::vector<Cycle>& objects) {
    for (const std::size_t part : group) is_taken_[part] = 1;
    const bool covers = cover(objects);
    for (const std::size_t part : group) is_taken_[part] = 0;
    if (covers) objects.push_back(joined(group));
    return covers;
  }

  [[nodiscard]] Runs cells_of(const Group& group, std::int64_t steps) const {
    Runs cells;
    for (const std::size_t part : group) append_moved(cells, parts_[part].at(steps), {});
    tidy(cells);
    return cells;
  }

  [[nodiscard]] Cycle joined(const Group& group) const {
    Cycle whole{.move = parts_[0].move};
    for (std::int64_t phase = 0; phase < parts_[0].period(); ++phase) {
      whole.phases.push_back(cells_of(group, phase));
    }
    return whole;
  }

  /// Adds to `found` the parts outside `group` that have a cell in `box` in that phase.
  void add_parts_in(const Box& box, std::int64_t phase, const Group& group, Group& found) const {
    for (std::size_t part = 0; part < parts_.size(); ++part) {
      if (std::ranges::binary_search(group, part) || std::ranges::count(found, part) > 0) continue;
      const auto is_inside = [&](const Run& run) {
        return !intersection(box, {run.x, run.y, run.length, 1}).empty();
      };
      if (std::ranges::any_of(parts_[part].at(phase), is_inside)) found.push_back(part);
    }
  }

  [[nodiscard]] Group neighbours_of(const Group& group) const {
    const Offset radius = rule_.neighbourhood.radius();
    Group found;
    for (std::int64_t phase = 0; phase < parts_[0].period(); ++phase) {
      const Box near = grown(box_of(cells_of(group, phase)), {2 * radius.dx, 2 * radius.dy});
      add_parts_in(near, phase, group, found);
    }
    return found;
  }

  /// Nothing if the group runs alone; otherwise the parts of which it needs at least one.
  const std::optional<Group>& menders_of(const Group& group) {
    const auto [entry, is_new] = menders_.try_emplace(group);
    if (!is_new) return entry->second;
    field_.load(cells_of(group, 0));
    Runs alone;
    for (std::int64_t phase = 0; phase < parts_[0].period() && !entry->second; ++phase) {
      field_.step();
      field_.read(alone);
      if (const Runs beside = cells_of(group, phase + 1); alone != beside) {
        const Offset wrong = first_difference(alone, beside);
        const Box cell{wrong.dx, wrong.dy, 1, 1};
        Group& menders = entry->second.emplace();
        add_parts_in(cell, phase + 1, group, menders);
        add_parts_in(grown(cell, rule_.neighbourhood.radius()), phase, group, menders);
      }
    }
    return entry->second;
  }

  const RuleSpec& rule_;
  GeneralField& field_;
  std::vector<Cycle> parts_;
  std::vector<char> is_taken_;
  std::map<Group, std::optional<Group>> menders_;
  std::size_t tries_left_;
};

/// Moves the cells of a torus so that its seam lies in the widest gap between them.
void unwrap(Runs& cells, const Box& grid) {
  const auto cut_at = [&](std::int64_t length, auto span_of) {
    std::vector<std::pair<std::int64_t, std::int64_t>> spans;
    for (const Run& run : cells) spans.push_back(span_of(run));
    std::ranges::sort(spans);
    std::int64_t end = std::ranges::max(spans, {}, [](auto span) { return span.second; }).second;
    end -= length;
    std::pair<std::int64_t, std::int64_t> widest{-1, 0};
    for (const auto& [first, past] : spans) {
      widest = std::max(widest, {first - end, first});
      end = std::max(end, past);
    }
    return widest.second;
  };
  if (cells.empty()) return;
  const std::int64_t left =
      cut_at(grid.width, [](const Run& run) { return std::pair(run.x, run.x + run.length); });
  const std::int64_t top =
      cut_at(grid.height, [](const Run& run) { return std::pair(run.y, run.y + 1); });
  for (Run& run : cells) {
    run.x += run.x < left ? grid.width : 0;
    run.y += run.y < top ? grid.height : 0;
  }
  tidy(cells);
}

}  // namespace

std::vector<Cycle> separate(const Cycle& cycle, const RuleSpec& rule,
                            const std::vector<Orientation>& orientations, GeneralField& field) {
  std::vector<Cycle> objects;
  if (Separation plain(cycle, rule, field); plain.each_part_runs_alone()) {
    objects = std::move(plain.parts());
  } else if (!Separation(standard_form(cycle, rule, orientations), rule, field).cover(objects)) {
    // Where there are two covers, the standard form makes the choice the same in every soup.
    objects = {cycle};
  }
  for (Cycle& object : objects) object = shortened(std::move(object), rule);
  return objects;
}

Runs lifted_off_grid(Runs cells, const RuleSpec& rule) {
  if (rule.topology == Topology::kTorus) unwrap(cells, rule.grid);
  Runs lifted;  // The grid counts the parity of triangles from its corner.
  append_moved(lifted, cells, {-rule.grid.x, -rule.grid.y});
  return lifted;
}

}  // namespace accrue::life
