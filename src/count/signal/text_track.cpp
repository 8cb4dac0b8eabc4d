#include "count/signal/text_track.hpp"

#include <fmt/format.h>

#include <cmath>
#include <optional>

#include "count/signal/track_rows.hpp"
#include "io/table_reader.hpp"
#include "runtime/wording.hpp"

namespace accrue::count {
namespace {

/// What a line of wiggle says of the values that follow it.
struct Declaration {
  bool is_fixed = false;
  std::string name;
  /// Counted from 0.
  std::uint64_t next = 0;
  std::uint64_t step = 1;
  std::uint64_t span = 1;
};

bool is_declaration(std::string_view word) { return word == "fixedStep" || word == "variableStep"; }

std::uint64_t position_from(std::optional<std::uint64_t> number, std::string_view typed,
                            std::string_view role, std::uint64_t least) {
  if (number && *number >= least && *number <= INT64_MAX) return *number;
  throw io::BadRow(fmt::format("the {} must be a whole number from {} to 2^63 - 1, not {}", role,
                               least, runtime::quoted(typed)));
}

std::optional<double> track_value(std::string_view typed) {
  const auto value = io::parse_number<double>(typed.substr(typed.starts_with('+') ? 1 : 0));
  return value && std::isfinite(*value) ? value : std::nullopt;
}

Declaration declaration_from(std::string_view line) {
  Declaration declared{io::take_word(line) == "fixedStep"};
  bool has_start = false;
  for (auto word = io::take_word(line); !word.empty(); word = io::take_word(line)) {
    const std::string_view key = word.substr(0, word.find('='));
    const std::string_view value = word.substr(std::min(key.size() + 1, word.size()));
    const auto number = [&] {
      return position_from(io::parse_number<std::uint64_t>(value), value, key, 1);
    };
    if (key == "chrom") {
      declared.name = value;
    } else if (key == "span") {
      declared.span = number();
    } else if (key == "step" && declared.is_fixed) {
      declared.step = number();
    } else if (key == "start" && declared.is_fixed) {
      declared.next = number() - 1;
      has_start = true;
    } else {
      throw io::BadRow(runtime::quoted(word) + " has no place in this declaration");
    }
  }
  if (declared.name.empty()) throw io::BadRow("this declaration needs chrom=");
  if (declared.is_fixed && !has_start) throw io::BadRow("fixedStep needs start=");
  return declared;
}

class TextTrackParser : private io::TableFormat {
 public:
  TextTrackParser(io::Input input, const runtime::Job& job)
      : table_(std::move(input), io::TableReader::Style::kAny, *this, job) {}

  /// Reads the next row. A declaration is one of no bases.
  bool next() {
    if (!table_.next()) return false;
    if (new_declaration_) {
      name_ = declared_.emplace(std::move(*new_declaration_)).name;
    } else if (declared_ && declared_->is_fixed && table_.row().filled_size() == 1) {
      declared_->next = std::min<std::uint64_t>(declared_->next + declared_->step, INT64_MAX);
    }
    return true;
  }

  [[nodiscard]] const io::TextReader& text() const { return table_.text(); }
  [[nodiscard]] std::string_view name() const { return name_; }
  [[nodiscard]] const TrackItem& item() const { return item_; }

 private:
  bool is_remark(std::string_view line) override {
    if (line.front() != 't' && line.front() != 'b') return line.front() == '#';
    const std::string_view word = io::take_word(line);
    const std::string_view second = io::take_word(line);
    return (word == "track" || word == "browser") &&
           (second.empty() || !io::is_digit(second.front()));
  }

  bool take_heading(const io::Row& row) override {
    return row.filled_size() == 4 && !is_declaration(row.trimmed(0)) &&
           !track_value(row.trimmed(1)) && !track_value(row.trimmed(2)) &&
           !track_value(row.trimmed(3));
  }

  // A line may be offered again, so nothing that lasts is changed until `next` has it.
  bool take_record(const io::Row& row) override {
    new_declaration_.reset();
    item_ = {};
    if (is_declaration(row.trimmed(0))) {
      new_declaration_ = declaration_from(row.line());
      return true;
    }
    const std::size_t fields = row.filled_size();
    const auto position = [&](std::size_t column, std::string_view role, std::uint64_t least) {
      return position_from(row.whole_number(column), row.trimmed(column), role, least);
    };
    if (fields == 4) {
      name_ = row.trimmed(0);
      if (name_.empty()) throw io::BadRow("this row names no sequence");
      item_ = {position(1, "start", 0), position(2, "end", 0), 0};
    } else if (declared_ && fields == (declared_->is_fixed ? 1U : 2U)) {
      name_ = declared_->name;
      const std::uint64_t begin =
          declared_->is_fixed ? declared_->next : position(0, "position", 1) - 1;
      item_ = {begin, begin + declared_->span, 0};
    } else {
      const char* wanted = !declared_ ? "bedGraph has 4 fields: chrom, start, end and value"
                           : declared_->is_fixed
                               ? "fixedStep has a value on each line"
                               : "variableStep has a position and a value on each line";
      throw io::BadRow(fmt::format("{}; {} has {}", wanted, runtime::quoted(row.line()), fields));
    }
    const auto value = track_value(row.trimmed(fields - 1));
    if (!value)
      throw io::BadRow("the value must be a finite number, not " +
                       runtime::quoted(row.trimmed(fields - 1)));
    item_.value = *value;
    return true;
  }

  [[nodiscard]] bool may_start_empty() const override { return false; }

  io::TableReader table_;
  std::optional<Declaration> declared_;
  std::optional<Declaration> new_declaration_;
  std::string_view name_;
  TrackItem item_{};
};

}  // namespace

TrackData read_text_track(io::Input input, std::span<const SequenceSize> sizes, runtime::Job& job) {
  TrackRows rows(input.name(), sizes, job);
  TextTrackParser parser(std::move(input), job);
  for (std::uint64_t done = 0; parser.next(); ++done) {
    const std::uint64_t line = parser.text().line_number();
    if (done % 65536 == 0) job.report({"lines", line});
    const auto [begin, end, value] = parser.item();
    rows.add({{rows.sequence_named(parser.name(), line), begin, end}, value}, line);
  }
  return std::move(rows).finish();
}

bool looks_like_text_track(io::Input& input) {
  const std::string_view start = input.peek(4096);
  const runtime::Job job({}, "looking at this file");
  try {
    return TextTrackParser(io::Input::from_memory(start), job).next();
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace accrue::count
