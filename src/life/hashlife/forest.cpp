#include "life/hashlife/forest.hpp"

#include <algorithm>
#include <bit>

#include "life/cells/planes.hpp"

namespace accrue::life {
namespace {

constexpr int kLowestLeafLevel = 5;

std::uint32_t leaf_hash(std::span<const std::uint64_t> words) {
  std::array<std::uint64_t, 4> hashes{};  // Four chains run side by side.
  for (std::size_t i = 0; i < words.size(); i += 4) {
    for (std::size_t j = 0; j < 4; ++j) hashes[j] = runtime::mix(hashes[j] + 1, words[i + j]);
  }
  std::uint64_t hash = 0;
  for (const std::uint64_t part : hashes) hash = runtime::mix(hash, part);
  return static_cast<std::uint32_t>(hash);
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

Forest::Forest(const LeafShape& shape) : shape_(shape) {
  nodes_.push_back({});
  leaves_.extend(shape.words());
}

std::uint8_t Forest::state_at(SquareId leaf, std::size_t x, std::size_t y) const {
  unsigned bits = 0;
  for (int plane = 0; plane < shape_.planes; ++plane) {
    bits |= (leaf_row(leaf, plane, y)[x / 8] >> x % 8 & 1U) << plane;
  }
  return state_of(bits);
}

SquareId Forest::make_node(PackedQuarters quarters, int level, std::uint32_t hash,
                           SquareTable::Slot& slot) {
  const auto [north, south] = quarters;
  const SquareId id = take_number(free_nodes_, nodes_.size());
  if (id == nodes_.size()) nodes_.extend(1);
  const auto west = [](std::uint64_t row) { return static_cast<SquareId>(row); };
  nodes_[id] = {.quarters = {west(north), west(north >> 32), west(south), west(south >> 32)},
                .level = level};
  node_table_.fill(slot, {id, hash});
  return id;
}

SquareId Forest::make_leaf(std::span<const std::uint64_t> words) {
  if (std::ranges::equal(words, leaf(0))) return 0;
  const std::uint32_t hash = leaf_hash(words);
  SquareTable::Slot& slot =
      leaf_table_.find(hash, [&](SquareId id) { return std::ranges::equal(leaf(id), words); });
  if (slot.id != 0) return slot.id;
  const SquareId id = take_number(free_leaves_, leaf_count());
  if (id == leaf_count()) leaves_.extend(words.size());
  std::ranges::copy(words, &leaves_[id * words.size()]);
  leaf_table_.fill(slot, {id, hash});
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

std::array<SquareId, 9> Forest::nine_middles(Square square) {
  const auto sixteenth = [&](std::size_t x, std::size_t y) -> const Quarters& {
    const SquareId quarter = nodes_[square.id].quarters[y / 2 * 2 + x / 2];
    return nodes_[nodes_[quarter].quarters[y % 2 * 2 + x % 2]].quarters;
  };
  std::array<PackedQuarters, 9> middles;
#pragma GCC unroll 9
  for (std::size_t i = 0; i < 9; ++i) {
    const std::size_t x = i % 3;
    const std::size_t y = i / 3;
    middles[i] = packed({sixteenth(x, y)[3], sixteenth(x + 1, y)[2], sixteenth(x, y + 1)[1],
                         sixteenth(x + 1, y + 1)[0]});
  }
  return join_each(middles, square.level - 2);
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

  leaf_table_.clear();
  free_leaves_.clear();
  for (auto id = static_cast<SquareId>(leaf_count()); --id > 0;) {
    if (marks.leaves[id]) {
      leaf_table_.add({id, leaf_hash(leaf(id))});
    } else {
      free_leaves_.push_back(id);
    }
  }
  node_table_.clear();
  free_nodes_.clear();
  for (auto id = static_cast<SquareId>(nodes_.size()); --id > 0;) {
    Node& node = nodes_[id];
    if (!marks.nodes[id]) {
      node.level = 0;
      free_nodes_.push_back(id);
      continue;
    }
    node_table_.add({id, key_of(packed(node.quarters), node.level).hash});
    const std::vector<bool>& below = node.level - 1 == shape_.level ? marks.leaves : marks.nodes;
    for (SquareId* future : {&node.future, &node.near_future}) {
      if (*future != kUnknown && !below[*future]) *future = kUnknown;
    }
  }
}

}  // namespace accrue::life
