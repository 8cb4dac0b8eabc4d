// The textbook's summed-area table in vectors, for boards so small that a row's total fits in a
// byte and the whole board's in 16 bits. Its time does not grow with the range.
//
//     cells          0 1 1 0 1              one byte each
//     along      0 0 0 1 2 2 3 3            running totals of a row, with a margin on either side
//     table      the differences of those across each window, added up down the columns

#include <algorithm>
#include <cstring>

#include "practice/engines/solve.hpp"
#include "runtime/buffer.hpp"
#include "runtime/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "practice/engines/life_table.cpp"
#include <hwy/foreach_target.h>  // Must precede highway.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace accrue::practice::life::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t kMostLanes = 32;
constexpr hn::CappedTag<std::uint16_t, kMostLanes> kSums;
constexpr hn::Rebind<std::uint8_t, decltype(kSums)> kBytes;
constexpr hn::RebindToSigned<decltype(kSums)> kSigned;

class Stepper {
 public:
  explicit Stepper(const Case& given)
      : rows_(given.rows()),
        columns_(given.columns()),
        stride_(hwy::RoundUpTo(columns_, std::max<std::size_t>(hn::Lanes(kSums), 8))),
        down_(std::min(given.range, given.rows())),
        across_(std::min(given.range, given.columns())),
        margin_(hwy::RoundUpTo(across_ + 1, kMostLanes)),
        along_stride_(stride_ + 2 * margin_ + kMostLanes),
        a_(std::min<std::int64_t>(given.a, UINT16_MAX)),
        b_(std::min<std::int64_t>(given.b, UINT16_MAX)),
        cells_(rows_ * stride_),
        along_(rows_ * along_stride_),
        table_((rows_ + 1) * stride_),
        on_board_(stride_) {
    std::fill_n(on_board_.data(), columns_, 1);
    for (std::size_t y = 0; y < rows_; ++y) {
      for (std::size_t x = 0; x < columns_; ++x) cells_[y * stride_ + x] = given.board[y][x] == '*';
    }
  }

  void step() {
    for (std::size_t y = 0; y < rows_; ++y)
      total_along(&cells_[y * stride_], &along_[y * along_stride_ + margin_]);
    for (std::size_t x = 0; x < columns_; x += hn::Lanes(kSums)) total_down(x);
    for (std::size_t x = 0; x < columns_; x += hn::Lanes(kSums)) apply_rule(x);
  }

  [[nodiscard]] Board board() const {
    Board board(rows_, std::string(columns_, '.'));
    for (std::size_t y = 0; y < rows_; ++y) {
      for (std::size_t x = 0; x < columns_; ++x) board[y][x] = ".*"[cells_[y * stride_ + x]];
    }
    return board;
  }

 private:
  /// One multiplication gives the running totals of eight bytes.
  HWY_INLINE void total_along(const std::uint8_t* cells, std::uint8_t* totals) const {
    constexpr std::uint64_t kEachByte = 0x0101'0101'0101'0101;
    const std::size_t end = hwy::RoundUpTo(columns_, 8), margin_end = columns_ + across_;
    std::uint64_t before = 0;
    for (std::size_t x = 0; x < end; x += 8) {
      std::uint64_t eight = 0;
      std::memcpy(&eight, cells + x, sizeof eight);
      const std::uint64_t running = (eight + before) * kEachByte;
      std::memcpy(totals + x, &running, sizeof running);
      before = running >> 56;
    }
    const auto all = hn::Set(kBytes, static_cast<std::uint8_t>(before));
    for (std::size_t x = end; x < margin_end; x += hn::Lanes(kBytes))
      hn::StoreU(all, kBytes, totals + x);
  }

  HWY_INLINE void total_down(std::size_t x) {
    const std::uint8_t* right = &along_[margin_ + x + across_];
    const std::uint8_t* left = right - (2 * across_ + 1);
    std::uint16_t* entry = &table_[x];
    const std::size_t rows = rows_, stride = stride_, along_stride = along_stride_;
    auto total = hn::Zero(kSums);
    for (std::size_t y = 0; y < rows; ++y) {
      const auto across = hn::Sub(hn::LoadU(kBytes, right + y * along_stride),
                                  hn::LoadU(kBytes, left + y * along_stride));
      total = hn::Add(total, hn::PromoteTo(kSums, across));
      hn::StoreU(total, kSums, entry + (y + 1) * stride);
    }
  }

  /// A window holds its own cell, so the rule is a < window and window - cell <= b.
  HWY_INLINE void apply_rule(std::size_t x) {
    const auto a = hn::Set(kSums, a_), b = hn::Set(kSums, b_);
    const auto on_board = hn::LoadU(kSums, &on_board_[x]);
    const std::uint16_t* entry = &table_[x];
    std::uint8_t* cells = &cells_[x];
    const std::size_t rows = rows_, stride = stride_, down = down_;
    for (std::size_t y = 0; y < rows; ++y) {
      const auto window = hn::Sub(hn::LoadU(kSums, entry + std::min(y + down + 1, rows) * stride),
                                  hn::LoadU(kSums, entry + (y - std::min(y, down)) * stride));
      const auto cell = hn::PromoteTo(kSums, hn::LoadU(kBytes, cells + y * stride));
      const auto lives = hn::AndNot(hn::Lt(b, hn::Sub(window, cell)), hn::Lt(a, window));
      const auto next = hn::BitCast(kSigned, hn::IfThenElseZero(lives, on_board));
      hn::StoreU(hn::DemoteTo(kBytes, next), kBytes, cells + y * stride);
    }
  }

  std::size_t rows_, columns_, stride_;
  /// The range, as far as it matters.
  std::size_t down_, across_;
  std::size_t margin_, along_stride_;
  std::uint16_t a_, b_;
  runtime::Buffer<std::uint8_t> cells_, along_;
  runtime::Buffer<std::uint16_t> table_, on_board_;
};

Board step_by_table(const Case& given) {
  Stepper stepper(given);
  for (std::int64_t step = 0; step < given.steps; ++step) stepper.step();
  return stepper.board();
}

}  // namespace
}  // namespace accrue::practice::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace accrue::practice::life {

HWY_EXPORT(step_by_table);

Board solve_by_table(const Case& given, const Execution& execution) {
  return ACCRUE_DISPATCH(step_by_table, execution)(given);
}

}  // namespace accrue::practice::life
#endif
