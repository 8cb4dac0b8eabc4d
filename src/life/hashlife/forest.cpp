#include "life/hashlife/forest.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "life/cells/planes.hpp"

namespace accrue::life {
namespace {

constexpr int kLowestLeafLevel = 5;
constexpr std::size_t kFirstForestSlots = 256;

std::uint64_t stirred(std::uint64_t hash, std::uint64_t word) {
  hash = (hash ^ word) * 0x9e3779b97f4a7c15;
  return hash ^ hash >> 29;
}

template <class Matches>
SquareId& probe(std::vector<SquareId>& slots, std::uint64_t hash, Matches matches) {
  for (auto index = static_cast<std::size_t>(hash);; ++index) {
    SquareId& slot = slots[index & (slots.size() - 1)];
    if (slot == 0 || matches(slot)) return slot;
  }
}

/// A free number, or else `next`.
SquareId take_number(std::vector<SquareId>& free, std::size_t next) {
  if (free.empty()) return static_cast<SquareId>(next);
  const SquareId id = free.back();
  free.pop_back();
  return id;
}

}  // namespace

LeafShape::LeafShape(const RuleSpec& rule)
    : level(std::max<int>(kLowestLeafLevel, std::bit_width(static_cast<std::uint64_t>(
                                                4 * rule.neighbourhood.radius().dx - 1)))),
      planes(planes_for(rule.states)) {}

Forest::Forest(const LeafShape& shape)
    : shape_(shape),
      nodes_(1),
      leaves_(shape.words()),
      node_slots_(kFirstForestSlots),
      leaf_slots_(kFirstForestSlots) {}

void Forest::reserve(std::size_t bytes) {
  nodes_.reserve(bytes / sizeof(Node));
  leaves_.reserve(bytes / sizeof(std::uint64_t));
}

std::uint8_t Forest::state_at(SquareId leaf, std::size_t x, std::size_t y) const {
  unsigned bits = 0;
  for (int plane = 0; plane < shape_.planes; ++plane) {
    bits |= (leaf_row(leaf, plane, y)[x / 8] >> x % 8 & 1U) << plane;
  }
  return state_of(bits);
}

inline SquareId& Forest::slot_of(Row north, Row south, int level) {
  const std::uint64_t hash = stirred(level, north) + south * 0xc2b2ae3d27d4eb4f;
  return probe(node_slots_, stirred(hash, 0), [&](SquareId id) {
    const Node& node = nodes_[id];
    return row_of(node.quarters, 0) == north && row_of(node.quarters, 1) == south &&
           node.level == level;
  });
}

void Forest::enter_node(SquareId id) {
  const Node& node = nodes_[id];
  slot_of(row_of(node.quarters, 0), row_of(node.quarters, 1), node.level) = id;
}

SquareId& Forest::slot_of(std::span<const std::uint64_t> words) {
  std::array<std::uint64_t, 4> hashes{};  // Four chains run side by side.
  for (std::size_t i = 0; i < words.size(); i += 4) {
    for (std::size_t j = 0; j < 4; ++j) hashes[j] = stirred(hashes[j] + 1, words[i + j]);
  }
  std::uint64_t hash = 0;
  for (const std::uint64_t part : hashes) hash = stirred(hash, part);
  return probe(leaf_slots_, hash, [&](SquareId id) { return std::ranges::equal(leaf(id), words); });
}

SquareId Forest::join_rows(Row north, Row south, int level) {
  if ((north | south) == 0) return 0;
  SquareId& slot = slot_of(north, south, level);
  if (slot != 0) return slot;
  const SquareId id = take_number(free_nodes_, nodes_.size());
  if (id == nodes_.size()) nodes_.emplace_back();
  const auto west = [](Row row) { return static_cast<SquareId>(row); };
  nodes_[id] = {.quarters = {west(north), west(north >> 32), west(south), west(south >> 32)},
                .level = level};
  slot = id;
  if (2 * ++used_nodes_ > node_slots_.size()) {
    node_slots_ = std::vector<SquareId>(2 * node_slots_.size());
    for (SquareId old = 1; old < nodes_.size(); ++old) {
      if (nodes_[old].level != 0) enter_node(old);
    }
  }
  return id;
}

SquareId Forest::make_leaf(std::span<const std::uint64_t> words) {
  if (std::ranges::equal(words, leaf(0))) return 0;
  SquareId& slot = slot_of(words);
  if (slot != 0) return slot;
  const SquareId id = take_number(free_leaves_, leaf_count());
  if (id == leaf_count()) leaves_.resize(leaves_.size() + words.size());
  std::ranges::copy(words, &leaves_[id * words.size()]);
  slot = id;
  if (2 * ++used_leaves_ > leaf_slots_.size()) {
    for (const SquareId old :
         std::exchange(leaf_slots_, std::vector<SquareId>(2 * leaf_slots_.size()))) {
      if (old != 0) slot_of(leaf(old)) = old;
    }
  }
  return id;
}

SquareId Forest::copy(const Forest& other, Square square) {
  std::vector<SquareId> leaves(other.leaf_count());
  std::vector<SquareId> nodes(other.nodes_.size());
  const auto copy_of = [&](const auto& self, SquareId id, int level) -> SquareId {
    SquareId& copied = level == shape_.level ? leaves[id] : nodes[id];
    if (id == 0 || copied != 0) return copied;
    if (level == shape_.level) return copied = make_leaf(other.leaf(id));
    Quarters quarters = other.nodes_[id].quarters;
    for (SquareId& quarter : quarters) quarter = self(self, quarter, level - 1);
    return copied = join(quarters, level);
  };
  return copy_of(copy_of, square.id, square.level);
}

Square Forest::middle(Square square) {
  Quarters inner = nodes_[square.id].quarters;
  for (std::size_t i = 0; i < 4; ++i) inner[i] = nodes_[inner[i]].quarters[3 - i];
  return {join(inner, square.level - 1), square.level - 1};
}

Square Forest::padded(Square square) {
  Quarters outer = nodes_[square.id].quarters;
  for (std::size_t i = 0; i < 4; ++i) {
    Quarters corner{};
    corner[3 - i] = outer[i];
    outer[i] = join(corner, square.level);
  }
  return {join(outer, square.level + 1), square.level + 1};
}

Square Forest::trimmed(Square square) {
  while (square.level > shape_.level + 1 && padded(middle(square)).id == square.id) {
    square = middle(square);
  }
  return square;
}

void Forest::mark(Square square, Marks& marks) const {
  const bool is_leaf = square.level == shape_.level;
  std::vector<bool>& marked = is_leaf ? marks.leaves : marks.nodes;
  if (marked[square.id]) return;
  marked[square.id] = true;
  marks.bytes += is_leaf ? leaf_bytes() : kNodeBytes;
  if (is_leaf) return;
  for (const SquareId quarter : nodes_[square.id].quarters)
    mark({quarter, square.level - 1}, marks);
}

void Forest::mark_futures(std::uint64_t wanted_bytes, Marks& marks) const {
  if (marks.bytes >= wanted_bytes) return;
  std::vector<std::vector<SquareId>> known;
  for (SquareId id = 1; id < nodes_.size(); ++id) {
    const Node& node = nodes_[id];
    if (node.level == 0 || node.future == kUnknown) continue;
    known.resize(std::max<std::size_t>(known.size(), node.level + 1));
    known[node.level].push_back(id);
  }
  for (auto level = static_cast<int>(known.size()); level-- > 0;) {
    for (const SquareId id : known[level]) {
      if (marks.bytes >= wanted_bytes) return;
      mark({id, level}, marks);
      mark({nodes_[id].future, level - 1}, marks);
    }
  }
}

void Forest::collect(std::span<const Square> roots, std::uint64_t wanted_bytes) {
  Marks marks{std::vector<bool>(leaf_count()), std::vector<bool>(nodes_.size())};
  marks.leaves[0] = marks.nodes[0] = true;
  for (const Square root : roots) mark(root, marks);
  mark_futures(wanted_bytes, marks);

  std::ranges::fill(leaf_slots_, 0);
  free_leaves_.clear();
  for (auto id = static_cast<SquareId>(leaf_count()); --id > 0;) {
    if (marks.leaves[id]) {
      slot_of(leaf(id)) = id;
    } else {
      free_leaves_.push_back(id);
    }
  }
  std::ranges::fill(node_slots_, 0);
  free_nodes_.clear();
  for (auto id = static_cast<SquareId>(nodes_.size()); --id > 0;) {
    Node& node = nodes_[id];
    if (!marks.nodes[id]) {
      node.level = 0;
      free_nodes_.push_back(id);
      continue;
    }
    enter_node(id);
    const std::vector<bool>& below = node.level - 1 == shape_.level ? marks.leaves : marks.nodes;
    for (SquareId* future : {&node.future, &node.near_future}) {
      if (*future != kUnknown && !below[*future]) *future = kUnknown;
    }
  }
  used_leaves_ = leaf_count() - 1 - free_leaves_.size();
  used_nodes_ = nodes_.size() - 1 - free_nodes_.size();
}

}  // namespace accrue::life
