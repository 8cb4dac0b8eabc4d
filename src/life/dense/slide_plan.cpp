#include "life/dense/slide_plan.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <utility>

namespace accrue::life {
namespace {

/// Cuts a shape into runs along its rows, and stacks equal runs up to `max_height`.
std::vector<Box> rectangles_of(const Neighbourhood& shape, std::int64_t max_height) {
  std::vector<Box> boxes;
  std::map<std::pair<std::int64_t, std::int64_t>, std::size_t> latest;
  shape.for_each_offset([&](Offset at) {
    if (shape.weight(at) == 0 || shape.weight({at.dx - 1, at.dy}) != 0) return;
    std::int64_t width = 1;
    while (shape.weight({at.dx + width, at.dy}) != 0) ++width;
    const auto [entry, is_new] = latest.try_emplace({at.dx, width});
    if (is_new || boxes[entry->second].bottom() < at.dy ||
        boxes[entry->second].height == max_height) {
      entry->second = boxes.size();
      boxes.push_back({at.dx, at.dy, width, 0});
    }
    ++boxes[entry->second].height;
  });
  return boxes;
}

/// A cell that both enters and leaves changes nothing.
void pad(Edge& edge) {
  edge.entering.resize(round_up(std::ssize(edge.entering), 4));
  edge.leaving.resize(edge.entering.size());
}

Edge rightward_edge(const std::vector<Box>& boxes) {
  Edge edge;
  for (const Box& box : boxes) {
    for (std::int64_t dy = box.y; dy < box.bottom(); ++dy) {
      edge.entering.push_back({box.right() - 1, dy});
      edge.leaving.push_back({box.x - 1, dy});
    }
  }
  pad(edge);
  return edge;
}

Edge downward_edge(const Neighbourhood& shape) {
  Edge edge;
  shape.for_each_offset([&](Offset at) {
    if (shape.weight(at) == 0) return;
    if (shape.weight({at.dx, at.dy + 1}) == 0) edge.entering.push_back(at);
    if (shape.weight({at.dx, at.dy - 1}) == 0) edge.leaving.push_back({at.dx, at.dy - 1});
  });
  pad(edge);
  return edge;
}

When when(bool dead, bool alive) { return static_cast<When>((dead ? 1 : 0) | (alive ? 2 : 0)); }

/// The counts just past which membership of the set changes.
std::vector<std::int64_t> thresholds_of(const CountSet& set) {
  std::vector<std::int64_t> thresholds;
  for (const CountRange counts : set) {
    if (counts.least > 0) thresholds.push_back(counts.least - 1);
    thresholds.push_back(counts.most);
  }
  return thresholds;
}

void set_thresholds(SlidePlan& plan, const RuleSpec& rule) {
  const auto has_zero = [](const CountSet& set) { return !set.empty() && set.front().least == 0; };
  plan.verdict_at_zero = when(has_zero(rule.birth), has_zero(rule.survival));

  auto birth = thresholds_of(rule.birth);
  auto survival = thresholds_of(rule.survival);
  plan.thresholds.resize(std::max(birth.size(), survival.size()));
  birth.resize(plan.thresholds.size(), INT64_MAX);
  survival.resize(plan.thresholds.size(), INT64_MAX);
  for (std::size_t i = 0; i < plan.thresholds.size(); ++i) {
    for (int digit = 0; digit < plan.digits; ++digit) {
      plan.thresholds[i][digit] =
          when((birth[i] >> digit & 1) == 0, (survival[i] >> digit & 1) == 0);
    }
  }
}

void split_by_height(SlidePlan& plan, const std::vector<Box>& boxes, std::int64_t least_tall) {
  plan.tall.clear();
  plan.flat.clear();
  for (const Box& box : boxes) (box.height >= least_tall ? plan.tall : plan.flat).push_back(box);
  plan.rightward = rightward_edge(plan.flat);
}

}  // namespace

double SlidePlan::cost(std::int64_t width, std::int64_t height) const {
  const std::int64_t per_edge_row = digits + 7;  // In quarters of a cycle.
  const std::int64_t short_digits = column_digits(digits);
  std::int64_t per_vector =
      8 + std::ssize(rightward.entering) * per_edge_row / 4 + std::ssize(thresholds) * digits;
  std::int64_t per_row = 40 + std::ssize(downward.entering) * per_edge_row / 4;
  std::int64_t once = 0;
  for (const Box& box : tall) {
    per_vector += digits + short_digits;
    per_row += (width + box.width) * 2 * short_digits;
    once += (width + box.width) * box.height * 3;
  }
  for (const Box& box : flat) once += box.width * box.height * digits;
  return static_cast<double>(once) +
         static_cast<double>(height) *
             (static_cast<double>(per_row) +
              static_cast<double>(width) * static_cast<double>(per_vector));
}

bool can_slide(const RuleSpec& rule) {
  return rule.neighbourhood.is_mask() && !rule.neighbourhood.alternates() &&
         rule.state_weights.empty();
}

SlidePlan plan_slide(const RuleSpec& rule) {
  SlidePlan plan;
  const auto needed = std::bit_width(static_cast<std::uint64_t>(rule.possible.most));
  plan.digits = *std::ranges::lower_bound(kCompiledDigits, static_cast<int>(needed));
  plan.downward = downward_edge(rule.neighbourhood);
  set_thresholds(plan, rule);

  const auto boxes = rectangles_of(rule.neighbourhood, (1 << column_digits(plan.digits)) - 1);
  const std::int64_t typical_side = 64 + 8 * rule.range;
  std::pair<double, std::int64_t> best{HUGE_VAL, 0};
  for (const std::int64_t least_tall : {3, 5, 7, 9, 12}) {
    split_by_height(plan, boxes, least_tall);
    best = std::min(best, {plan.cost(typical_side, typical_side), least_tall});
  }
  split_by_height(plan, boxes, best.second);
  return plan;
}

SlidePlan with_thresholds(SlidePlan plan, const RuleSpec& rule) {
  set_thresholds(plan, rule);
  return plan;
}

}  // namespace accrue::life
