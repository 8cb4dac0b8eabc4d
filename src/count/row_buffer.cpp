#include "count/row_buffer.hpp"

#include <fmt/format.h>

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

void RowBuffer::put_ratio_slowly(double ratio) { put(fmt::format("{:.6f}", ratio)); }

void RowBuffer::send_to(std::ostream& out) {
  if (!out.write(bytes_.data(), static_cast<std::streamsize>(std::exchange(size_, 0)))) {
    throw IoError("cannot write the results", std::make_error_code(std::errc::io_error));
  }
}

}  // namespace accrue::count
