#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "life/search/zone.hpp"

namespace accrue::life {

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

}  // namespace accrue::life
