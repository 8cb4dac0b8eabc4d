#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "accrue/error.hpp"
#include "accrue/execution.hpp"
#include "io/input.hpp"
#include "runtime/buffer.hpp"
#include "runtime/memory_budget.hpp"

namespace accrue::io {

/// Reads text however it was saved: a byte order mark is dropped, CRLF and CR become LF, a
/// no-break space becomes a plain one, and the last newline may be missing. UTF-16 is refused by
/// name. A view lasts until the next call.
class TextReader {
 public:
  /// For text in which a no-break space is data.
  enum class Spaces { kPlain, kAsWritten };

  /// A long line counts against the memory allowed, and one that needs over half is a LimitError.
  explicit TextReader(Input input, const Execution& execution = {}, Spaces spaces = Spaces::kPlain);

  /// The next line, without its newline; nothing at the end.
  std::optional<std::string_view> next_line();

  /// The next line that holds more than white space, trimmed; nothing at the end.
  std::optional<std::string_view> next_filled_line();

  /// The text that is ready, for a reader that wants blocks and counts lines itself.
  /// Empty at the end.
  std::string_view next_block();

  /// At least `size` bytes of what comes next, or all that is left, without taking them.
  std::string_view peek(std::size_t size);

  /// Takes `bytes` of what `peek` has shown, in which so many `lines` end.
  void skip(std::size_t bytes, std::uint64_t lines) {
    begin_ += bytes;
    line_number_ += lines;
  }

  /// Whether `next_line` can return without reading, and so without waiting.
  [[nodiscard]] bool line_is_ready() const;

  /// The number of the line last returned, from 1.
  [[nodiscard]] std::uint64_t line_number() const { return line_number_; }
  [[nodiscard]] const std::string& name() const { return input_.name(); }

  /// Throws InputError "FILE:LINE: `problem`" for the line last returned.
  [[noreturn]] void fail(std::string_view problem, Cause cause = Cause::kOther) const;
  /// Tells `Execution::on_warning` the same.
  void warn(std::string_view doubt) const;

 private:
  [[nodiscard]] std::string_view unread() const { return {buffer_.data() + begin_, end_ - begin_}; }
  bool read_more();
  void make_room();
  void check_start();
  void unify_newlines(std::size_t from);
  void unify_spaces(std::size_t from);

  Input input_;
  Spaces spaces_;
  std::function<void(std::string_view)> on_warning_;
  std::unique_ptr<runtime::MemoryBudget> budget_;
  runtime::Buffer<char> buffer_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  std::uint64_t line_number_ = 0;
  bool at_start_ = true;
  bool at_end_ = false;
  bool after_carriage_return_ = false;
  /// The first byte of what may be a no-break space was held back from the last block.
  bool holds_half_a_space_ = false;
};

}  // namespace accrue::io
