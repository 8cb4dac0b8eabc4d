// Quadtrees in which equal squares are one. A square of level k has a side of 2^k cells. Those of
// the lowest level are leaves, which hold each bit plane row by row, the leftmost cell lowest.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "life/rule/rule_spec.hpp"
#include "runtime/hash_table.hpp"

namespace accrue::life {

/// Leaves and nodes are numbered apart. At every level, 0 is the blank square.
using SquareId = std::uint32_t;
using SquareTable = runtime::HashTable<SquareId>;

/// North-west, north-east, south-west, south-east.
using Quarters = std::array<SquareId, 4>;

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

  /// Sets aside that much for nodes and for leaves each, to spare the copying as they grow.
  void reserve(std::size_t bytes);

  [[nodiscard]] const LeafShape& shape() const { return shape_; }
  /// A new square may move these. Until `collect`, each comes after its quarters.
  [[nodiscard]] Node& node(SquareId id) { return nodes_[id]; }
  [[nodiscard]] std::span<const Node> nodes() const { return nodes_; }
  [[nodiscard]] std::size_t leaf_count() const { return leaves_.size() / shape_.words(); }
  [[nodiscard]] std::span<const std::uint64_t> leaf(SquareId id) const {
    return std::span(leaves_).subspan(id * shape_.words(), shape_.words());
  }
  [[nodiscard]] const std::uint8_t* leaf_row(SquareId id, std::size_t plane, std::size_t y) const {
    return reinterpret_cast<const std::uint8_t*>(leaf(id).data()) + shape_.row(plane, y);
  }
  [[nodiscard]] std::uint8_t state_at(SquareId leaf, std::size_t x, std::size_t y) const;

  /// These find the square, or make it. O(1), and O(words).
  [[nodiscard]] SquareId join(const Quarters& quarters, int level) {
    return join_each<1>({quarters}, level)[0];
  }
  [[nodiscard]] SquareId make_leaf(std::span<const std::uint64_t> words);
  /// Faster than one at a time, since the look-ups wait for memory together.
  template <std::size_t kCount>
  [[nodiscard, gnu::always_inline]] std::array<SquareId, kCount> join_each(
      const std::array<Quarters, kCount>& squares, int level) {
    std::array<NodeKey, kCount> keys;
#pragma GCC unroll 5
    for (std::size_t i = 0; i < kCount; ++i) {
      keys[i] = key_of(squares[i], level);
      node_table_.prefetch(keys[i].hash);
    }
    std::array<SquareId, kCount> ids{};
#pragma GCC unroll 5
    for (std::size_t i = 0; i < kCount; ++i) ids[i] = find_or_make(keys[i]);
    return ids;
  }
  /// O(its distinct squares + the size of `other`).
  [[nodiscard]] SquareId copy(const Forest& other, Square square);

  /// The middle half of a square whose quarters are nodes.
  [[nodiscard]] Square middle(Square square);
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

  /// Two quarters. Passed as an array they go through memory, and a look-up takes half as long
  /// again.
  using Row = std::uint64_t;

  struct NodeKey {
    Row north = 0;
    Row south = 0;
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
  [[nodiscard]] static Row row_of(const Quarters& quarters, std::size_t y) {
    return quarters[2 * y] | Row{quarters[2 * y + 1]} << 32;
  }
  [[nodiscard]] static NodeKey key_of(const Quarters& quarters, int level) {
    const Row north = row_of(quarters, 0), south = row_of(quarters, 1);
    const std::uint64_t hash =
        runtime::mix(runtime::mix(level, north) + south * 0xc2b2ae3d27d4eb4f, 0);
    return {north, south, level, static_cast<std::uint32_t>(hash)};
  }
  [[nodiscard, gnu::always_inline]] SquareId find_or_make(const NodeKey& key) {
    if ((key.north | key.south) == 0) return 0;
    SquareTable::Slot& slot = node_table_.find(key.hash, [&](SquareId id) {
      const Node& node = nodes_[id];
      return row_of(node.quarters, 0) == key.north && row_of(node.quarters, 1) == key.south &&
             node.level == key.level;
    });
    return slot.id != 0 ? slot.id : make_node(key, slot);
  }
  [[nodiscard]] SquareId make_node(const NodeKey& key, SquareTable::Slot& slot);
  void mark(Square square, Marks& marks) const;
  void mark_futures(std::uint64_t wanted_bytes, Marks& marks) const;

  LeafShape shape_;
  std::vector<Node> nodes_;
  std::vector<std::uint64_t> leaves_;
  std::vector<SquareId> free_nodes_;
  std::vector<SquareId> free_leaves_;
  SquareTable node_table_;
  SquareTable leaf_table_;
};

}  // namespace accrue::life
