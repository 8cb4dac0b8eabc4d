// Quadtrees in which equal squares are one. A square of level k has a side of 2^k cells. Those of
// the lowest level are leaves, which hold each bit plane row by row, the leftmost cell lowest.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "life/rule/rule_spec.hpp"

namespace accrue::life {

/// Leaves and nodes are numbered apart. At every level, 0 is the blank square.
using SquareId = std::uint32_t;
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
    /// Its middle after as many steps as its size allows, and after the fewer of some `errand`.
    SquareId future = kUnknown;
    SquareId near_future = kUnknown;
    std::uint32_t errand = 0;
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
    return join_rows(row_of(quarters, 0), row_of(quarters, 1), level);
  }
  [[nodiscard]] SquareId make_leaf(std::span<const std::uint64_t> words);
  /// O(its distinct squares + the size of `other`).
  [[nodiscard]] SquareId copy(const Forest& other, Square square);

  /// The middle half of a square whose quarters are nodes.
  [[nodiscard]] Square middle(Square square);
  /// The same cells around the same centre, in a square twice as wide, or in the smallest node.
  [[nodiscard]] Square padded(Square square);
  [[nodiscard]] Square trimmed(Square square);

  /// Of the squares in use. All the memory held, even while it grows, is at most four times that.
  [[nodiscard]] std::uint64_t bytes() const {
    return kNodeBytes * used_nodes_ + leaf_bytes() * used_leaves_;
  }

  /// Keeps the `roots` and then, until that comes to `wanted_bytes`, the nodes whose futures are
  /// known, the largest first, since those took longest to find. It frees the rest.
  void collect(std::span<const Square> roots, std::uint64_t wanted_bytes);

 private:
  static constexpr std::uint64_t kSlotBytes = 2 * sizeof(SquareId);
  static constexpr std::uint64_t kNodeBytes = sizeof(Node) + kSlotBytes;

  /// Two quarters. Passed as an array they go through memory, and a look-up takes half as long
  /// again.
  using Row = std::uint64_t;

  struct Marks {
    std::vector<bool> leaves;
    std::vector<bool> nodes;
    std::uint64_t bytes = 0;
  };

  [[nodiscard]] std::uint64_t leaf_bytes() const { return 8 * shape_.words() + kSlotBytes; }
  [[nodiscard]] static Row row_of(const Quarters& quarters, std::size_t y) {
    return quarters[2 * y] | Row{quarters[2 * y + 1]} << 32;
  }
  [[nodiscard]] SquareId join_rows(Row north, Row south, int level);
  void enter_node(SquareId id);
  void mark(Square square, Marks& marks) const;
  void mark_futures(std::uint64_t wanted_bytes, Marks& marks) const;
  [[nodiscard]] SquareId& slot_of(Row north, Row south, int level);
  [[nodiscard]] SquareId& slot_of(std::span<const std::uint64_t> words);

  LeafShape shape_;
  std::vector<Node> nodes_;
  std::vector<std::uint64_t> leaves_;
  std::vector<SquareId> free_nodes_;
  std::vector<SquareId> free_leaves_;
  /// Hash tables with open addressing.
  std::vector<SquareId> node_slots_;
  std::vector<SquareId> leaf_slots_;
  std::size_t used_nodes_ = 0;
  std::size_t used_leaves_ = 0;
};

}  // namespace accrue::life
