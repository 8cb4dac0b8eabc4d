#include "tile/dimers/dimers.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "runtime/buffer.hpp"
#include "runtime/divisor.hpp"

namespace accrue::tile {
namespace {

// Factors the matrix as L U, a row of L and a column of U at a time. Both are zero before the first
// entry of that row or column, and only the last few are still needed, so they lie in a ring:
//
//     line i:   L[i][start] ... L[i][i-1]      U[start][i] ... U[i-1][i]
//
// Each entry is then one inner product of two runs of words, which is reduced only once.

/// `from` minus the inner product. The words are below 2^63, so four products fit 128 bits.
std::uint64_t less_products(std::uint64_t from, const std::uint64_t* a, const std::uint64_t* b,
                            std::size_t count, const runtime::Divisor& divisor) {
  const auto product = [&](std::size_t at) { return __uint128_t{a[at]} * b[at]; };
  __uint128_t sum = 0;
  std::uint64_t carries = 0;
  std::size_t at = 0;
  for (; at < count % 4; ++at) sum += product(at);
  for (; at < count; at += 4) {
    const __uint128_t four = product(at) + product(at + 1) + product(at + 2) + product(at + 3);
    carries += __builtin_add_overflow(sum, four, &sum) ? 1 : 0;
  }
  const __uint128_t high = divisor.remainder(__uint128_t{carries} << 64 | sum >> 64);
  const std::uint64_t taken = divisor.remainder(high << 64 | static_cast<std::uint64_t>(sum));
  return from - taken + (from < taken ? divisor.value() : 0);
}

class BandedMatrix {
 public:
  BandedMatrix(std::size_t size, std::vector<MatrixEntry> entries)
      : entries_(std::move(entries)), starts_(size) {
    std::iota(starts_.begin(), starts_.end(), 0);
    std::vector<double> squares(size);
    for (const auto& [row, column, value] : entries_) {
      const auto [start, line] = std::minmax(row, column);
      starts_[line] = std::min(starts_[line], start);
      band_ = std::max<std::size_t>(band_, line - start + 1);
      squares[row] += 1.0 * value * value;
    }
    for (const double square : squares) most_bits_ += std::log2(square) / 2;
    std::ranges::sort(entries_, {}, line_of);
  }

  /// Hadamard's bound.
  [[nodiscard]] double most_bits() const { return most_bits_; }

  /// Nothing if a pivot has no inverse.
  [[nodiscard]] std::optional<std::uint64_t> determinant(std::uint64_t modulus, Job& job,
                                                         bool reports) const {
    const runtime::Divisor divisor(modulus);
    runtime::Buffer<std::uint64_t> ring(runtime::saturating_product(2 * band_, band_),
                                        &job.budget());
    std::vector<std::uint64_t> inverses(band_);
    const auto lower = [&](std::size_t slot) { return &ring[slot * 2 * band_]; };
    const auto upper = [&](std::size_t slot) { return lower(slot) + band_; };

    std::uint64_t product = 1;
    auto entry = entries_.begin();
    for (std::size_t line = 0; line < starts_.size(); ++line) {
      reports ? report(job, "eliminating row", line, starts_.size(), 0) : job.stop_if_cancelled();
      const std::size_t start = starts_[line];
      std::uint64_t* row = lower(line % band_);
      std::uint64_t* column = upper(line % band_);
      std::fill_n(row, line + 1 - start, 0);
      std::fill_n(column, line + 1 - start, 0);
      for (; entry != entries_.end() && line_of(*entry) == line; ++entry) {
        const std::uint64_t size = std::abs(entry->value) % modulus;
        (entry->row == line ? row[entry->column - start] : column[entry->row - start]) =
            entry->value < 0 ? (modulus - size) % modulus : size;
      }
      for (std::size_t at = start, slot = start % band_; at < line;
           ++at, slot = slot + 1 < band_ ? slot + 1 : 0) {
        const std::size_t first = std::max<std::size_t>(start, starts_[at]);
        const auto reduced = [&](const std::uint64_t* own, const std::uint64_t* other) {
          return less_products(own[at - start], own + (first - start),
                               other + (first - starts_[at]), at - first, divisor);
        };
        row[at - start] =
            divisor.remainder(__uint128_t{reduced(row, upper(slot))} * inverses[slot]);
        column[at - start] = reduced(column, lower(slot));
      }
      const auto pivot = less_products(row[line - start], row, column, line - start, divisor);
      const auto inverse = inverse_modulo(pivot, modulus);
      if (!inverse) return std::nullopt;
      inverses[line % band_] = *inverse;
      product = product_modulo(product, pivot, modulus);
    }
    return product;
  }

 private:
  static std::uint32_t line_of(const MatrixEntry& entry) {
    return std::max(entry.row, entry.column);
  }

  std::vector<MatrixEntry> entries_;
  std::vector<std::uint32_t> starts_;
  std::size_t band_ = 1;
  double most_bits_ = 0;
};

}  // namespace

Integer positive_determinant(std::size_t size, std::vector<MatrixEntry> entries, Modulus modulus,
                             Job& job) {
  constexpr int kPrimeBits = 62;
  const BandedMatrix matrix(size, std::move(entries));
  if (const auto remainder = modulus ? matrix.determinant(*modulus, job, true) : std::nullopt) {
    return *remainder;
  }
  Remainders exact;
  std::uint64_t prime = std::uint64_t{1} << kPrimeBits;
  const auto wanted = static_cast<std::uint64_t>(matrix.most_bits() / kPrimeBits) + 1;
  for (std::uint64_t done = 0; exact.bits() <= matrix.most_bits() + 0.01;) {
    report(job, "determinant: prime", done, wanted, 0);
    std::vector<std::uint64_t> primes(wanted > 1 ? job.workers().count() : 1);
    for (std::uint64_t& each : primes) each = prime = prime_below(prime);
    std::vector<std::optional<std::uint64_t>> remainders(primes.size());
    job.workers().for_each(primes.size(), [&](std::size_t at, unsigned) {
      remainders[at] = matrix.determinant(primes[at], job, false);
    });
    for (std::size_t at = 0; at < primes.size(); ++at, ++done) {
      if (remainders[at]) exact.add(*remainders[at], primes[at]);
    }
  }
  return modulus ? exact.value().modulo(*modulus) : exact.value();
}

bool has_only_dimers(const Pieces& pieces, const Board& board, const Rules& rules) {
  const auto is_dimer = [](const Shape& shape) {
    return shape.cells().size() == 2 && shape.sides().row + shape.sides().column == 3;
  };
  return board.wrap() == Wrap::kNone && !board.is_solid() && !rules.tatami && !rules.fault_free &&
         std::ranges::all_of(pieces, [&](const Piece& piece) {
           return !piece.use.copies.is_limited() &&
                  std::ranges::all_of(piece.orientations, is_dimer);
         });
}

Dimers::Dimers(const CellOrder& order, Job& job) : reserved_(job.budget()) {
  constexpr std::uint64_t kBytesPerCell = 160;
  const std::size_t cells = order.cells().size();
  reserved_.add(kBytesPerCell * cells);
  link_cells(order);
  partners_.assign(cells, kAlone);
  std::vector<std::uint32_t> reached_from(cells, kAlone);
  has_tilings_ = 2 * evens_.size() == cells && std::ranges::all_of(evens_, [&](std::uint32_t even) {
                   report(job, "pairing cell", even, cells, 0);
                   return pair_off(even, reached_from);
                 });
}

// A tile across two rows has the sign -1 to the number of the board's cells left of its upper one.
// Round any cycle that tilings can differ by, the signs then make up for the permutation's.
void Dimers::link_cells(const CellOrder& order) {
  const Space& space = order.cover().space();
  std::vector<bool> is_negative(space.places());
  for (std::size_t at = 1; at < space.cells().size(); ++at) {
    const auto [before, cell] = std::pair(space.cells()[at - 1], space.cells()[at]);
    is_negative[cell] = space.cell(before).row == space.cell(cell).row && !is_negative[before];
  }
  links_.resize(order.cells().size());
  for (std::uint32_t rank = 0; rank < links_.size(); ++rank) {
    if (space.cell(order.cells()[rank]).is_even()) evens_.push_back(rank);
    order.for_each_footprint(rank, [&](const Footprint& footprint) {
      auto [even, odd] = std::pair(footprint.cells[0], footprint.cells[1]);
      const bool flips = space.cell(even).row != space.cell(odd).row && is_negative[even];
      if (!space.cell(even).is_even()) std::swap(even, odd);
      const Placement& placement = footprint.placements.front();
      const auto colours =
          static_cast<std::int32_t>(order.cover().use_of(placement.orientation).colours);
      links_[order.ranks()[even]].push_back(
          {order.ranks()[odd], flips ? -colours : colours, placement});
    });
  }
  // The earliest partner leaves no cell behind, and keeps the matrix narrow.
  for (auto& links : links_) std::ranges::sort(links, {}, &Link::odd);
}

bool Dimers::pair_off(std::uint32_t even, std::vector<std::uint32_t>& reached_from) {
  std::vector<std::uint32_t> queue{even};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (const Link& link : links_[queue[next]]) {
      if (reached_from[link.odd] != kAlone) continue;
      if (partners_[link.odd] != kAlone) {
        reached_from[link.odd] = queue[next];
        queue.push_back(partners_[link.odd]);
        continue;
      }
      std::vector<std::pair<std::uint32_t, std::uint32_t>> path{{queue[next], link.odd}};
      while (path.back().first != even) {
        const std::uint32_t odd = partners_[path.back().first];
        path.emplace_back(reached_from[odd], odd);
      }
      for (const std::uint32_t seen : std::span(queue).subspan(1)) {
        reached_from[partners_[seen]] = kAlone;
      }
      for (const auto& [from, to] : path) partners_[partners_[from] = to] = from;
      return true;
    }
  }
  return false;
}

const Dimers::Link& Dimers::link_in_use(std::uint32_t even) const {
  return *std::ranges::find(links_[even], partners_[even], &Link::odd);
}

std::optional<Layout> Dimers::tiling() const {
  if (!has_tilings_) return std::nullopt;
  Layout layout;
  layout.reserve(evens_.size());
  for (const std::uint32_t even : evens_) layout.push_back({link_in_use(even).placement});
  return layout;
}

// With the tiles of one tiling on the diagonal, and positive, each leading minor counts the tilings
// of the cells under the first few of them. So it is positive, and no pivot need be sought.
Integer Dimers::count(Modulus modulus, Job& job) const {
  if (!has_tilings_) return 0;
  std::vector<std::uint32_t> columns(partners_.size());
  for (std::uint32_t row = 0; row < evens_.size(); ++row) columns[partners_[evens_[row]]] = row;
  std::vector<MatrixEntry> entries;
  for (std::uint32_t row = 0; row < evens_.size(); ++row) {
    const int sign = link_in_use(evens_[row]).weight > 0 ? 1 : -1;
    for (const Link& link : links_[evens_[row]]) {
      entries.push_back({row, columns[link.odd], sign * link.weight});
    }
  }
  return positive_determinant(evens_.size(), std::move(entries), modulus, job);
}

}  // namespace accrue::tile
