#include "life/formats/run_decoder.hpp"

#include <fmt/format.h>

#include <utility>

#include "io/text.hpp"
#include "runtime/wording.hpp"

namespace accrue::life {

RunDecoder::RunDecoder(const io::TextReader& reader, Prefixes prefixes, Offset corner,
                       std::function<void(const Run&)> add)
    : reader_(reader),
      first_prefix_(static_cast<char>(prefixes)),
      left_(corner.dx),
      at_(corner),
      add_(std::move(add)) {}

bool RunDecoder::decode(std::string_view line) {
  for (const char symbol : line) {
    if (io::is_space(symbol)) continue;
    if (symbol == '!') return false;
    if (prefix_ == 0 && io::is_digit(symbol)) {
      const std::int64_t digit = symbol - '0';
      if (count_ > (2 * kMaxCoordinate - digit) / 10) reader_.fail("a count is too large");
      count_ = 10 * count_.value_or(0) + digit;
    } else {
      take_symbol(symbol);
    }
  }
  return true;
}

void RunDecoder::finish() const {
  if (count_ || prefix_ != 0) reader_.fail("the pattern ends inside an item; is it cut short?");
}

void RunDecoder::take_symbol(char symbol) {
  if (prefix_ == 0 && symbol >= first_prefix_ && symbol < first_prefix_ + 10) {
    prefix_ = symbol;
  } else if (prefix_ == 0 && symbol == '$') {
    advance(at_.dy);
    at_.dx = left_;
  } else {
    const auto state = static_cast<std::uint8_t>(state_of(symbol));
    const std::int64_t x = at_.dx;
    prefix_ = 0;
    advance(at_.dx);
    if (state != 0) add_({x, at_.dy, at_.dx - x, state});
  }
}

int RunDecoder::state_of(char symbol) const {
  if (symbol >= 'A' && symbol <= 'X') {
    const int state = symbol - 'A' + 1 + (prefix_ == 0 ? 0 : 24 * (prefix_ - first_prefix_ + 1));
    if (state > 255) reader_.fail(fmt::format("{}{} is past the last state, 255", prefix_, symbol));
    return state;
  }
  if (prefix_ != 0)
    reader_.fail(fmt::format("\"{}\" must come before a letter from A to X", prefix_));
  if (symbol == 'o') return 1;
  if (symbol == 'b' || symbol == '.') return 0;
  reader_.fail(runtime::quoted({&symbol, 1}) +
               " is not a cell; expected b, o, $ or a state from A to X");
}

void RunDecoder::advance(std::int64_t& coordinate) {
  const std::int64_t count = std::exchange(count_, std::nullopt).value_or(1);
  if (count == 0) reader_.fail("a count must be at least 1");
  if (count > kMaxCoordinate + 1 - coordinate) {
    reader_.fail("the pattern reaches past 4 * 10^18, the largest coordinate");
  }
  coordinate += count;
}

}  // namespace accrue::life
