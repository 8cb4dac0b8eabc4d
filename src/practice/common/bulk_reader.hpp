// The long parts of an input: rows of numbers, and many short lines. Whatever is plain comes from a
// NumberScan. The rest goes through Fields, which alone finds fault.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string_view>

#include "practice/common/fields.hpp"
#include "practice/common/number_scan.hpp"

namespace accrue::practice {

/// Fields over a scanned line. It throws nothing, but tells afterwards whether all was well.
class ScannedFields {
 public:
  ScannedFields(const char* text, const NumberScan& scan, std::size_t line)
      : start_(text + scan.lines[line].bytes),
        next_(scan.numbers.data() + scan.lines[line].numbers),
        end_(scan.numbers.data() + scan.lines[line + 1].numbers),
        faults_(scan.lines[line + 1].strays - scan.lines[line].strays) {}

  [[nodiscard]] std::int64_t number(std::string_view, std::int64_t least, std::int64_t most) {
    if (next_ != end_ && *next_ >= least && *next_ <= most) [[likely]]
      return *next_++;
    faults_ = kHopeless;
    return least;
  }

  /// Only as the first word.
  [[nodiscard]] char letter() {
    faults_ += start_[0] >= 'a' && start_[0] <= 'z' && start_[1] == ' ' ? -1 : kHopeless;
    return start_[0];
  }

  [[nodiscard]] bool were_right() const { return faults_ == 0 && next_ == end_; }

 private:
  static constexpr int kHopeless = 1 << 20;

  const char* start_;
  const std::int32_t* next_;
  const std::int32_t* end_;
  int faults_;
};

class BulkReader {
 public:
  using TakeNumbers = std::function<void(std::span<const std::int32_t>)>;

  BulkReader(io::TextReader& input, const Execution& execution)
      : input_(input), scan_numbers_(number_scanner(execution)) {}

  [[nodiscard]] io::TextReader& input() const { return input_; }

  /// Hands `take` the numbers of the next line, some at a time. It must hold `count` of them, as
  /// `announcer` has said, and `take` is never given more.
  void read_row(std::int64_t count, std::string_view announcer, Values values,
                const TakeNumbers& take);

  /// `rows` such lines. A list is a grid of one row.
  [[nodiscard]] Grid read_grid(std::int64_t rows, std::int64_t columns, std::string_view announcer,
                               Values values, Room& room);

  /// Calls `take(parse(fields))` for each of `count` lines of that `form`. `parse` may be called
  /// twice for a line, with ScannedFields and then with Fields.
  void read_lines(std::int64_t count, std::string_view form, const auto& parse, const auto& take) {
    while (count > 0) {
      const std::string_view text = input_.peek(1).substr(0, NumberScan::kMostBytes);
      scan_numbers_(text, *scan_);
      const std::size_t lines = std::min<std::int64_t>(scan_->line_count - 1, count);
      std::size_t line = 0;
      for (; line < lines; ++line) {
        ScannedFields fields(text.data(), *scan_, line);
        const auto parsed = parse(fields);
        if (!fields.were_right()) break;
        take(parsed);
      }
      input_.skip(scan_->lines[line].bytes, line);
      count -= static_cast<std::int64_t>(line);
      // What is left of the scan is not scanned again, or a file of odd lines would be slow.
      for (; count > 0 && line < std::max<std::size_t>(lines, 1); ++line, --count) {
        Fields fields(input_, form);
        const auto parsed = parse(fields);
        fields.end();
        take(parsed);
      }
    }
  }

 private:
  std::string_view start_of_row();

  io::TextReader& input_;
  ScanNumbers scan_numbers_;
  std::unique_ptr<NumberScan> scan_ = std::make_unique_for_overwrite<NumberScan>();
};

}  // namespace accrue::practice
