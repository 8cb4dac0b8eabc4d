#include "life/files/run_decoder.hpp"

#include <fmt/format.h>

#include <utility>

#include "io/text.hpp"
#include "runtime/wording.hpp"

namespace accrue::life {
namespace {

constexpr bool is_state_letter(char symbol) { return symbol >= 'A' && symbol <= 'X'; }

}  // namespace

RunDecoder::RunDecoder(UniverseBuilder& builder, Prefixes prefixes, std::optional<Offset> corner)
    : builder_(builder),
      reader_(builder.reader()),
      first_prefix_(static_cast<char>(prefixes)),
      prefixes_are_cells_(prefixes == Prefixes::kRle && builder.has_two_states()),
      left_(corner ? corner->dx : 0),
      at_(corner.value_or(Offset{})),
      is_placed_(corner.has_value()) {}

std::optional<std::string_view> RunDecoder::decode(std::string_view line) {
  for (const char& symbol : line) {
    if (io::is_space(symbol)) continue;
    if (prefix_ != 0 && !is_state_letter(symbol)) take_lone_prefix();
    if (symbol == '!') return line.substr(&symbol + 1 - line.data());
    if (io::is_digit(symbol)) {
      const std::int64_t digit = symbol - '0';
      if (count_ > (2 * kMaxCoordinate - digit) / 10) reader_.fail("a count is too large");
      count_ = 10 * count_.value_or(0) + digit;
    } else {
      take_symbol(symbol);
    }
  }
  return std::nullopt;
}

void RunDecoder::finish() {
  if (prefix_ != 0 && prefixes_are_cells_) take_lone_prefix();
  if (count_ || prefix_ != 0) reader_.fail("the pattern ends inside an item; is it cut short?");
}

inline void RunDecoder::take_symbol(char symbol) {
  if (symbol >= first_prefix_ && symbol < first_prefix_ + 10) {
    prefix_ = symbol;
  } else if (symbol == '$') {
    advance(at_.dy);
    at_.dx = left_;
  } else {
    take_cells(state_of(symbol));
  }
}

inline void RunDecoder::take_cells(int state) {
  const std::int64_t x = at_.dx;
  prefix_ = 0;
  advance(at_.dx);
  if (state == 0) return;
  const Run run{x, at_.dy, at_.dx - x, static_cast<std::uint8_t>(state)};
  is_placed_ ? builder_.add(run) : builder_.add_unplaced(run);
}

void RunDecoder::take_lone_prefix() {
  if (!prefixes_are_cells_) {
    reader_.fail(fmt::format("\"{}\" must come before a letter from A to X", prefix_));
  }
  take_cells(1);
}

inline int RunDecoder::state_of(char symbol) const {
  if (symbol == 'o') return 1;
  if (symbol == 'b' || symbol == '.') return 0;
  const int state = symbol - 'A' + 1 + (prefix_ == 0 ? 0 : 24 * (prefix_ - first_prefix_ + 1));
  if (!is_state_letter(symbol) || state > 255) refuse(symbol);
  return state;
}

void RunDecoder::refuse(char symbol) const {
  if (prefix_ != 0) reader_.fail(fmt::format("{}{} is past the last state, 255", prefix_, symbol));
  reader_.fail(runtime::quoted({&symbol, 1}) +
               " is not a cell; expected b, o, $ or a state from A to X");
}

inline void RunDecoder::advance(std::int64_t& coordinate) {
  const std::int64_t count = std::exchange(count_, std::nullopt).value_or(1);
  if (count == 0) reader_.fail("a count must be at least 1");
  if (count > kMaxCoordinate + 1 - coordinate) {
    reader_.fail("the pattern reaches past 4 * 10^18, the largest coordinate");
  }
  coordinate += count;
}

}  // namespace accrue::life
