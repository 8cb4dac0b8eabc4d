#include "count/row_buffer.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <bit>
#include <ostream>
#include <system_error>
#include <utility>

#include "accrue/error.hpp"

namespace accrue::count {

char* RowBuffer::write_long_number(char* out, std::uint64_t number) {
  const std::uint64_t thousands = number / 1000;
  if (thousands < 1000) return write_triple(write_number(out, thousands), number % 1000);
  out = write_number(out, number / 1'000'000);
  return write_triple(write_triple(out, thousands % 1000), number % 1000);
}

void RowBuffer::grow(std::size_t capacity) {
  auto larger = std::make_unique_for_overwrite<char[]>(capacity);
  std::copy_n(bytes_.get(), size_, larger.get());
  bytes_ = std::move(larger);
  capacity_ = capacity;
}

void RowBuffer::put_ratio_slowly(double ratio) { put(fmt::format("{:.6f}", ratio)); }

void RowBuffer::put_rounded(double number, std::size_t digits) {
  constexpr std::array kScales{1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9};
  const double size = std::abs(number);
  const double least = kScales[digits - 1];
  std::size_t decimals = 0;
  for (std::size_t tried = 0; tried < digits + 3; ++tried)
    decimals += size * kScales[tried] < least ? 1 : 0;
  const double scaled = size * kScales[decimals];
  // fmt decides wherever there may be an exponent.
  const bool is_plain = scaled >= least && scaled < 10 * least - 1;
  if (!is_plain) return number == 0 ? put('0') : put(fmt::format("{:.{}g}", number, digits));
  // The digits, after the zeros that may come before them, and with room to copy 16 from any.
  std::array<char, 32> padded{'0', '0', '0', '0'};
  constexpr std::size_t kEnd = 10;
  const auto whole = rounded_product(size, kScales[decimals]);
  write_triple(write_triple(&padded[4], whole / 1000), whole % 1000);
  const std::size_t point = kEnd - decimals;
  const std::size_t first = std::min(kEnd - digits, point - 1);
  std::uint64_t tail = 0;
  std::memcpy(&tail, &padded[kEnd - sizeof tail], sizeof tail);
  const std::size_t last = kEnd - std::countl_zero(tail ^ 0x3030'3030'3030'3030) / 8;
  char* const start = room_for(2 * kLongestNumber);
  *start = '-';
  char* out = start + (number < 0 ? 1 : 0);
  std::memcpy(out, &padded[first], 16);
  out += point - first;
  *out = '.';
  std::memcpy(out + 1, &padded[point], 16);
  size_ += out - start + (last > point ? 1 + last - point : 0);
}

void RowBuffer::put_shortest(double number) {
  char* const start = room_for(2 * kLongestNumber);
  size_ += fmt::format_to(start, FMT_COMPILE("{}"), number) - start;
}

void RowBuffer::send_to(std::ostream& out) {
  if (!out.write(bytes_.get(), static_cast<std::streamsize>(std::exchange(size_, 0)))) {
    throw IoError("cannot write the results", std::make_error_code(std::errc::io_error));
  }
}

}  // namespace accrue::count
