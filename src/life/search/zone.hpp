// Boxes that move at a steady speed, and indexes that find the ones that will meet.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "life/objects/cycle.hpp"

namespace accrue::life {

inline constexpr double kNever = std::numeric_limits<double>::infinity();

/// A box that glides at a steady speed, and holds an object in every generation.
struct Zone {
  /// Its first and last cells now, from `origin`.
  Offset origin;
  double left = 0;
  double right = 0;
  double top = 0;
  double bottom = 0;
  /// Cells a generation. Equal fractions give equal numbers, since division rounds correctly.
  double speed_x = 0;
  double speed_y = 0;
  bool is_still_life = false;

  [[nodiscard]] bool moves() const { return speed_x != 0 || speed_y != 0; }
  [[nodiscard]] bool keeps_pace_with(const Zone& other) const {
    return speed_x == other.speed_x && speed_y == other.speed_y;
  }
  /// Where it is after `steps` generations, and then moved.
  [[nodiscard]] Zone later(std::int64_t steps, Offset by) const;
  /// The cells that it covers now.
  [[nodiscard]] Box box() const;
};

/// The zone of a cycle, at its first phase.
[[nodiscard]] Zone zone_of(const Cycle& cycle);

/// The generations from now until the two are first within `reach`, or kNever. It errs early.
[[nodiscard]] double time_to_meet(const Zone& a, const Zone& b, Offset reach);

/// Finds the zones that another will meet, without a look at each. It is a tree of bounding boxes:
/// zones that keep pace are halved by place, and the hull of each part glides with them.
class ZoneIndex {
 public:
  struct Entry {
    Zone zone;
    std::size_t owner;
  };

  /// Which zones a search is for: those that keep pace with its own, the others, or all.
  enum class Pace { kSame, kOther, kAny };

  void clear() { entries_.clear(); }
  void add(const Zone& zone, std::size_t owner) { entries_.push_back({zone, owner}); }
  /// Must come between `add` and a search, and reorders the entries. O(n log n).
  void build();

  [[nodiscard]] std::span<const Entry> entries() const { return entries_; }

  /// Calls `visit(entry, time)` for the entries of other owners that come within `reach` of `from`
  /// sooner than `deadline`, which `visit` may bring forward.
  template <class Visit>
  void for_each_meeting(const Entry& from, Pace pace, Offset reach, const double& deadline,
                        const Visit& visit) const {
    search(nodes_.front(), {from, pace, reach, deadline}, visit);
  }

 private:
  struct Node {
    std::size_t begin;
    std::size_t end;
    /// The second child follows it. A leaf has 0.
    std::size_t first_child = 0;
    /// Only zones that keep pace have a hull.
    bool has_hull = false;
    Zone hull{};
  };

  struct Query {
    const Entry& from;
    Pace pace;
    Offset reach;
    const double& deadline;

    [[nodiscard]] double time_to(const Zone& zone) const {
      const bool is_wanted =
          pace == Pace::kAny || (pace == Pace::kSame) == from.zone.keeps_pace_with(zone);
      return is_wanted ? time_to_meet(from.zone, zone, reach) : kNever;
    }
  };

  void split(std::size_t node);

  template <class Visit>
  void search(const Node& node, const Query& query, const Visit& visit) const {
    if (node.first_child == 0) {
      for (const Entry& entry : entries().subspan(node.begin, node.end - node.begin)) {
        if (entry.owner == query.from.owner) continue;
        if (const double time = query.time_to(entry.zone); time < query.deadline)
          visit(entry, time);
      }
      return;
    }
    const auto timed = [&](const Node& child) {
      return std::pair(child.has_hull ? query.time_to(child.hull) : 0, &child);
    };
    auto sooner = timed(nodes_[node.first_child]);
    auto later = timed(nodes_[node.first_child + 1]);
    if (later.first < sooner.first) std::swap(sooner, later);
    if (sooner.first < query.deadline) search(*sooner.second, query, visit);
    if (later.first < query.deadline) search(*later.second, query, visit);
  }

  std::vector<Entry> entries_;
  std::vector<Node> nodes_;
};

/// The dead cells between two boxes, along the axis on which there are more; negative if they
/// overlap.
[[nodiscard]] constexpr std::int64_t gap_between(const Box& a, const Box& b) {
  return std::max({a.x - b.right(), b.x - a.right(), a.y - b.bottom(), b.y - a.bottom()});
}

/// Boxes, numbered from 0 as they are added, that are searched for a neighbour. Most of a long list
/// is in an index, so that a search which meets something takes about the root of its length.
class BoxList {
 public:
  void clear() {
    boxes_.clear();
    indexed_ = 0;
  }
  void add(const Box& box) { boxes_.push_back(box); }
  /// Its number stays taken.
  void remove(std::size_t number) { boxes_[number] = {}; }
  [[nodiscard]] std::size_t size() const { return boxes_.size(); }

  /// The box that `trail` first comes nearer to than `gap`, or else the nearest to its start. Of
  /// equals, it is the first.
  [[nodiscard]] std::optional<std::size_t> first_met_by(std::span<const Box> trail,
                                                        std::int64_t gap);

 private:
  void list_near(const Box& area, std::int64_t gap);

  std::vector<Box> boxes_;
  /// Of the first so many.
  ZoneIndex index_;
  std::size_t indexed_ = 0;
  std::vector<std::size_t> near_;
};

}  // namespace accrue::life
