#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <iosfwd>
#include <memory>
#include <string_view>

namespace accrue::count {

/// Rows of numbers on their way to a stream. An answer takes 20 ns, so a general formatter would
/// be most of the run.
class alignas(64) RowBuffer {
 public:
  void put(char c) { *take(1) = c; }
  void put(std::string_view text) { std::ranges::copy(text, take(text.size())); }

  void put_number(std::uint64_t number) {
    char* out = room_for(kLongestNumber);
    size_ += write_number(out, number) - out;
  }

  /// Each after a tab.
  void put_fields(std::initializer_list<std::uint64_t> numbers) {
    for (const std::uint64_t number : numbers) {
      put('\t');
      put_number(number);
    }
  }

  /// What printf's "%.*g" gives, for 1 to 6 `digits`.
  void put_rounded(double number, std::size_t digits = 6);
  /// The fewest digits that read back as the same number, with no exponent from 10^-4 to 10^16.
  void put_shortest(double number);

  /// What printf's "%.6f" gives.
  void put_ratio(double ratio) {
    if (!(std::abs(ratio) < kLargestPlainRatio)) return put_ratio_slowly(ratio);
    const std::int64_t millionths = rounded_product(std::abs(ratio), 1e6);
    char* const start = room_for(2 * kLongestNumber);
    *start = '-';
    char* out = write_number(start + (ratio < 0 ? 1 : 0), millionths / 1'000'000);
    *out++ = '.';
    size_ += write_triple(write_triple(out, millionths / 1000 % 1000), millionths % 1000) - start;
  }

  [[nodiscard]] std::string_view text() const { return {bytes_.get(), size_}; }
  void clear() { size_ = 0; }
  /// Writes and forgets the rows.
  void send_to(std::ostream& out);

 private:
  static constexpr std::size_t kLongestNumber = 24;
  static constexpr double kLargestPlainRatio = 1e9;

  /// The three digits of each number below 1000, as they lie in memory.
  static constexpr auto kTriples = [] {
    std::array<std::uint32_t, 1000> triples{};
    for (unsigned n = 0; n < 1000; ++n) {
      triples[n] = ('0' + n / 100) | ('0' + n / 10 % 10) << 8 | ('0' + n % 10) << 16;
    }
    return triples;
  }();

  /// The whole number nearest to the exact product, which is below 2^52. A tie goes to the even
  /// one.
  static std::int64_t rounded_product(double size, double scale) {
    const double product = size * scale;
    const auto below = static_cast<std::int64_t>(product);
    const double rest = product - static_cast<double>(below);
    if (rest != 0.5) [[likely]]
      return below + (rest > 0.5 ? 1 : 0);
    const double error = std::fma(size, scale, -product);
    return below + (error > 0 || (error == 0 && below % 2 == 1) ? 1 : 0);
  }

  static char* write_triple(char* out, std::uint64_t number, unsigned skipped = 0) {
    const std::uint32_t digits = kTriples[number] >> (8 * skipped);
    std::memcpy(out, &digits, sizeof digits);
    return out + 3 - skipped;
  }

  static char* write_number(char* out, std::uint64_t number) {
    if (number >= 1000) return write_long_number(out, number);
    return write_triple(out, number, unsigned{number < 10} + unsigned{number < 100});
  }

  static char* write_long_number(char* out, std::uint64_t number);
  void grow(std::size_t capacity);
  void put_ratio_slowly(double ratio);

  char* room_for(std::size_t bytes) {
    if (bytes > capacity_ - size_) grow(2 * (size_ + bytes));
    return bytes_.get() + size_;
  }
  char* take(std::size_t bytes) {
    char* start = room_for(bytes);
    size_ += bytes;
    return start;
  }

  /// Not a string, which would touch the pages that are never used.
  std::unique_ptr<char[]> bytes_;
  std::size_t capacity_ = 0;
  std::size_t size_ = 0;
};

}  // namespace accrue::count
