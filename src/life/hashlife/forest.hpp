// Quadtrees in which equal squares are one. A square of level k has a side of 2^k cells. Those of
// the lowest level are leaves, which hold each bit plane row by row, the leftmost cell lowest.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "life/rule/rule_spec.hpp"
#include "runtime/growing_array.hpp"
#include "runtime/hash_table.hpp"

namespace accrue::life {

/// Leaves and nodes are numbered apart. At every level, 0 is the blank square.
using SquareId = std::uint32_t;
using SquareTable = runtime::HashTable<SquareId>;

/// North-west, north-east, south-west, south-east.
using Quarters = std::array<SquareId, 4>;

/// The same as two rows, each with its west in the low half. An array goes through memory, and a
/// look-up then takes half as long again.
struct PackedQuarters {
  std::uint64_t north = 0;
  std::uint64_t south = 0;

  friend bool operator==(const PackedQuarters&, const PackedQuarters&) = default;
};

constexpr std::uint64_t side_by_side(std::uint64_t west, std::uint64_t east) {
  return (west & UINT32_MAX) | east << 32;
}
constexpr PackedQuarters packed(const Quarters& quarters) {
  return {side_by_side(quarters[0], quarters[1]), side_by_side(quarters[2], quarters[3])};
}

struct Square {
  SquareId id = 0;
  int level = 0;
};

struct LeafShape {
  /// The smallest in which two steps leave the middle of four leaves untouched by their edge.
  explicit LeafShape(const RuleSpec& rule);

  int level;
  int planes;

  [[nodiscard]] std::size_t side() const { return std::size_t{1} << level; }
  [[nodiscard]] std::size_t row_bytes() const { return side() / 8; }
  [[nodiscard]] std::size_t words() const { return planes * side() * side() / 64; }
  /// Where a row starts, in bytes.
  [[nodiscard]] std::size_t row(std::size_t plane, std::size_t y) const {
    return (plane * side() + y) * row_bytes();
  }
};

class Forest {
 public:
  static constexpr SquareId kUnknown = UINT32_MAX;

  struct Node {
    Quarters quarters{};
    /// Its middle after as many steps as its size allows, and after the fewer of one `jump_number`.
    SquareId future = kUnknown;
    SquareId near_future = kUnknown;
    std::uint32_t jump_number = 0;
    /// 0 if the node is free.
    int level = 0;
  };

  explicit Forest(const LeafShape& shape);

  [[nodiscard]] const LeafShape& shape() const { return shape_; }
  /// A new square may move these. Until `collect`, each comes after its quarters.
  [[nodiscard]] Node& node(SquareId id) { return nodes_[id]; }
  [[nodiscard]] std::span<const Node> nodes() const { return nodes_.span(); }
  [[nodiscard]] std::size_t leaf_count() const { return leaves_.size() / shape_.words(); }
  [[nodiscard]] std::span<const std::uint64_t> leaf(SquareId id) const {
    return leaves_.span().subspan(id * shape_.words(), shape_.words());
  }
  [[nodiscard]] const std::uint8_t* leaf_row(SquareId id, std::size_t plane, std::size_t y) const {
    return reinterpret_cast<const std::uint8_t*>(leaf(id).data()) + shape_.row(plane, y);
  }
  [[nodiscard]] std::uint8_t state_at(SquareId leaf, std::size_t x, std::size_t y) const;

  /// These find the square, or make it. O(1), and O(words).
  [[nodiscard]] SquareId join(const Quarters& quarters, int level) {
    return find_or_make(key_of(packed(quarters), level));
  }
  [[nodiscard]] SquareId make_leaf(std::span<const std::uint64_t> words);
  /// Faster than one at a time, since the look-ups wait for memory together.
  template <std::size_t kCount>
  [[nodiscard, gnu::always_inline]] std::array<SquareId, kCount> join_each(
      const std::array<PackedQuarters, kCount>& squares, int level) {
    std::array<NodeKey, kCount> keys;
#pragma GCC unroll 9
    for (std::size_t i = 0; i < kCount; ++i) {
      keys[i] = key_of(squares[i], level);
      __builtin_prefetch(&nodes_[node_table_.first_candidate(keys[i].hash)]);
    }
    std::array<SquareId, kCount> ids{};
#pragma GCC unroll 9
    for (std::size_t i = 0; i < kCount; ++i) ids[i] = find_or_make(keys[i]);
    return ids;
  }
  /// O(its distinct squares + the size of `other`).
  [[nodiscard]] SquareId copy(const Forest& other, Square square);

  /// The middle half of a square whose quarters are nodes.
  [[nodiscard]] Square middle(Square square);
  /// Those of its nine overlapping halves, in reading order, if their quarters are nodes too.
  [[nodiscard]] std::array<SquareId, 9> nine_middles(Square square);
  /// The same cells around the same centre, in a square twice as wide, or in the smallest node.
  [[nodiscard]] Square padded(Square square);
  [[nodiscard]] Square trimmed(Square square);

  /// Of the squares in use. All the memory held, even while it grows, is at most four times that.
  [[nodiscard]] std::uint64_t bytes() const {
    return kNodeBytes * node_table_.size() + leaf_bytes() * leaf_table_.size();
  }

  /// Keeps the `roots` and then, until that comes to `wanted_bytes`, the nodes whose futures are
  /// known, the largest first, since those took longest to find. It frees the rest.
  void collect(std::span<const Square> roots, std::uint64_t wanted_bytes);

 private:
  static constexpr std::uint64_t kNodeBytes = sizeof(Node) + SquareTable::kBytesEach;

  struct NodeKey {
    PackedQuarters quarters;
    int level = 0;
    std::uint32_t hash = 0;
  };

  struct Marks {
    std::vector<bool> leaves;
    std::vector<bool> nodes;
    std::uint64_t bytes = 0;
  };

  [[nodiscard]] std::uint64_t leaf_bytes() const {
    return 8 * shape_.words() + SquareTable::kBytesEach;
  }
  [[nodiscard]] static NodeKey key_of(PackedQuarters quarters, int level) {
    const std::uint64_t hash =
        runtime::mix(runtime::mix(level, quarters.north) + quarters.south * 0xc2b2ae3d27d4eb4f, 0);
    return {quarters, level, static_cast<std::uint32_t>(hash)};
  }
  [[nodiscard, gnu::always_inline]] SquareId find_or_make(const NodeKey& key) {
    if ((key.quarters.north | key.quarters.south) == 0) return 0;
    SquareTable::Slot& slot = node_table_.find(key.hash, [&](SquareId id) {
      return packed(nodes_[id].quarters) == key.quarters && nodes_[id].level == key.level;
    });
    return slot.id != 0 ? slot.id : make_node(key.quarters, key.level, key.hash, slot);
  }
  [[nodiscard]] SquareId make_node(PackedQuarters quarters, int level, std::uint32_t hash,
                                   SquareTable::Slot& slot);
  void mark(Square square, Marks& marks) const;
  void mark_futures(std::uint64_t wanted_bytes, Marks& marks) const;

  LeafShape shape_;
  runtime::GrowingArray<Node> nodes_;
  runtime::GrowingArray<std::uint64_t> leaves_;
  std::vector<SquareId> free_nodes_;
  std::vector<SquareId> free_leaves_;
  SquareTable node_table_;
  SquareTable leaf_table_;
};

}  // namespace accrue::life
