// A Pfaffian has a term for each pairing of the cells, whose sign is that of the crossings among
// the pairs when the cells are written in reading order. Signs on the tiles make up for that:
//
// - A tile across two rows has -1 to the number of the board's cells left of its upper one.
// - A tile across the join of the sides has -1 to the number of cells in the rows above it.
// - A tile across the join of the top and the bottom also has -1 to one more than the height.
//
// All tilings then have one sign, but for those that cross each join an odd number of times. Only a
// torus has any. There, turning the signs along either join gives four Pfaffians, and
// P(+,+) + P(+,-) + P(-,+) - P(-,-) counts every tiling twice.

#include "tile/dimers/kasteleyn.hpp"

#include <algorithm>
#include <cmath>

#include "tile/dimers/dimers.hpp"
#include "tile/dimers/pfaffian.hpp"

namespace accrue::tile {
namespace {

class Kasteleyn {
 public:
  Kasteleyn(const CellOrder& order, Job& job) : job_(job), reserved_(job.budget()) {
    constexpr std::uint64_t kBytesPerCell = 100;
    const Space& space = order.cover().space();
    matrices_.resize(space.wrap() == Wrap::kTorus ? 4 : 1);
    reserved_.add(kBytesPerCell * space.places() * matrices_.size());
    for (SkewMatrix& matrix : matrices_) matrix.resize(order.cells().size());
    count_earlier_cells(order);
    for (std::uint32_t rank = 0; rank < order.cells().size(); ++rank) {
      order.for_each_footprint(rank, [&](const Footprint& each) { add_tile(each, order); });
    }
  }

  /// Nothing if a pivot has no inverse.
  [[nodiscard]] std::optional<std::uint64_t> count_modulo(std::uint64_t modulus,
                                                          bool reports_progress) const {
    MeanOverGroup count(matrices_.size() == 1 ? 1 : 2, modulus);
    const Modulus working = count.working_modulus();
    if (!working) return std::nullopt;
    for (std::size_t turned = 0; turned < matrices_.size(); ++turned) {
      const auto term = pfaffian(matrices_[turned], *working, job_, reports_progress);
      if (!term) return std::nullopt;
      count.add(1, is_negative_ != (turned == 3) ? *working - *term : *term);
    }
    return Natural(count.mean()) % modulus;
  }

  /// By Hadamard's bound on the determinant, which is the square of the Pfaffian.
  [[nodiscard]] double most_bits() const {
    double bits = matrices_.size() == 1 ? 0 : 1;
    for (const auto& row : matrices_.front()) {
      double square = 0;
      for (const SkewEntry& a : row) {
        for (const SkewEntry& b : row) {
          square += a.column == b.column ? std::abs(1.0 * a.value * b.value) : 0;
        }
      }
      bits += std::log2(std::max(square, 1.0)) / 4;
    }
    return bits;
  }

 private:
  void count_earlier_cells(const CellOrder& order) {
    const Space& space = order.cover().space();
    is_odd_in_row_.resize(space.places());
    is_odd_above_.resize(space.sides().row + 1);
    std::vector<std::uint32_t> ranks;
    for (const CellId id : space.cells()) {
      auto is_odd_so_far = is_odd_above_[space.cell(id).row + 1];
      is_odd_in_row_[id] = is_odd_so_far;
      is_odd_so_far.flip();
      ranks.push_back(order.ranks()[id]);
    }
    is_negative_ = is_odd(std::move(ranks));
    for (std::size_t row = 1; row < is_odd_above_.size(); ++row) {
      is_odd_above_[row] = is_odd_above_[row] != is_odd_above_[row - 1];
      // Each tile that comes into a row from above crosses each that leaves it below.
      is_negative_ = is_negative_ != (is_odd_above_[row] && is_odd_above_[row - 1]);
    }
  }

  void add_tile(const Footprint& footprint, const CellOrder& order) {
    const Space& space = order.cover().space();
    const auto [orientation, shift] = footprint.placements.front();
    const auto& offsets = order.cover().orientations()[orientation].shape->cells();
    const CellId first = space.find(offsets[0] + shift);
    const CellId second = space.find(offsets[1] + shift);
    const bool is_upright = offsets[0].row != offsets[1].row;
    const bool is_across_join = second < first;

    bool is_negative = is_upright && is_odd_in_row_[first];
    if (is_across_join) {
      is_negative ^=
          is_upright ? space.sides().row % 2 == 0 : !is_odd_above_[space.cell(first).row];
    }
    const auto colours = static_cast<std::int32_t>(order.cover().use_of(orientation).colours);
    const std::size_t join = !is_across_join ? 0 : is_upright ? 1 : 2;
    for (std::size_t turned = 0; turned < matrices_.size(); ++turned) {
      const std::int32_t value = is_negative != ((turned & join) != 0) ? -colours : colours;
      matrices_[turned][order.ranks()[first]].push_back({order.ranks()[second], value});
      matrices_[turned][order.ranks()[second]].push_back({order.ranks()[first], -value});
    }
  }

  Job& job_;
  runtime::Reservation reserved_;
  /// Bit 0 of the index turns the signs along the top, and bit 1 along the sides.
  std::vector<SkewMatrix> matrices_;
  /// Whether the cells before a place in its row are odd in number, and those above a row.
  std::vector<bool> is_odd_in_row_;
  std::vector<bool> is_odd_above_;
  /// The sign that the tilings share.
  bool is_negative_ = false;
};

}  // namespace

Integer count_dimers(const CellOrder& order, Modulus modulus, Job& job) {
  constexpr int kPrimeBits = 62;
  if (order.cover().space().wrap() == Wrap::kNone && !Dimers(order, job).has_tilings()) return 0;
  const Kasteleyn matrices(order, job);
  if (const auto remainder = modulus ? matrices.count_modulo(*modulus, true) : std::nullopt) {
    return *remainder;
  }
  const auto wanted = static_cast<std::size_t>(matrices.most_bits() / (kPrimeBits - 0.001)) + 1;
  Remainders exact;
  std::uint64_t prime = std::uint64_t{1} << kPrimeBits;
  for (std::size_t done = 0; done < wanted;) {
    report(job, "determinant: prime", done, wanted, 0);
    std::vector<std::uint64_t> primes(std::min<std::size_t>(wanted - done, job.workers().count()));
    for (std::uint64_t& each : primes) each = prime = prime_below(prime);
    std::vector<std::uint64_t> remainders(primes.size());
    job.workers().for_each(primes.size(), [&](std::size_t at, unsigned) {
      remainders[at] = matrices.count_modulo(primes[at], false).value();
    });
    for (std::size_t at = 0; at < primes.size(); ++at, ++done)
      exact.add(remainders[at], primes[at]);
  }
  return modulus ? exact.value().modulo(*modulus) : exact.value();
}

}  // namespace accrue::tile
