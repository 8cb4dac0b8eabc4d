// Reads chrom.sizes and .fai.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

#include "accrue/count/track.hpp"
#include "io/files/open_input.hpp"
#include "io/table_reader.hpp"
#include "io/text.hpp"
#include "runtime/wording.hpp"

namespace accrue::count {
namespace {

/// A .fai goes on with an offset, the bases of a line, and its bytes with the newline.
bool is_of_fai(const io::Row& row) {
  const auto bases = row.whole_number(3);
  const auto bytes = row.whole_number(4);
  return row.whole_number(2) && bases && bytes && *bytes >= *bases && *bytes - *bases <= 2;
}

/// Whether the fields after `length` cannot be a part of it, as in "16 569" or "16 kb", and do not
/// show that it is the start of an interval.
bool stands_alone(std::uint64_t length, const io::Row& row) {
  if (row.filled_size() == 2 || is_of_fai(row)) return true;
  const std::string_view next = row.trimmed(2);
  if (row.separator() == '\t') return length > 1 || row.whole_number(2).value_or(0) <= length;
  if (row.separator() != ' ') return !io::starts_with_digit(next);
  // UCSC's chromInfo goes on with a path.
  return next == "bp" || next.find_first_of("/#") != std::string_view::npos;
}

bool names_a_total(std::string_view name) {
  if (name.ends_with(':')) name.remove_suffix(1);
  return std::ranges::any_of(std::array{"total", "grand total", "sum", "합계"},
                             [&](const char* word) { return io::equal_ignoring_case(name, word); });
}

struct SizesFormat final : io::TableFormat {
  bool is_comment(std::string_view line) override { return line.front() == '#'; }

  /// Only a name for the lengths makes a heading, so that a mistyped first line is not skipped.
  bool take_heading(const io::Row& row) override {
    if (row.is_numbered_heading()) return !row.trimmed(0).empty();
    const auto named = io::Heading(row).find({"end"}, {"size", "len", "bp", "base"});
    const bool is_second = std::ranges::count(named, 1) > 0;
    // A name may be several words.
    const bool is_later = row.separator() == ' ' && !named.empty() && named.back() > 1;
    return (is_second || is_later) && !io::starts_with_digit(row.trimmed(1));
  }

  bool take_record(const io::Row& row) override {
    const std::string_view name = row.trimmed(0);
    const auto length = row.whole_number(1);
    // "chrM 1,650" must not be split at its comma.
    const bool is_split_amiss = !io::is_space(row.separator()) && !row.was_quoted(0) &&
                                std::ranges::any_of(name, io::is_space) && !names_a_total(name);
    if (!length || name.empty() || is_split_amiss || !stands_alone(*length, row)) {
      throw io::BadRow("each line needs a name and then a length in plain digits, and " +
                       runtime::quoted(row.line()) + " has not");
    }
    if (total > 0 && names_a_total(name) && !is_of_fai(row)) {
      size.reset();
      if (*length == total) return true;
      throw io::BadRow(fmt::format(
          "{} looks like a spreadsheet's total, but the lengths above it add up to {}; remove it",
          runtime::quoted(name), total));
    }
    total += *length;
    size = {std::string(name), *length};
    return true;
  }

  [[nodiscard]] bool may_start_empty() const override { return false; }
  [[nodiscard]] std::ptrdiff_t least_fields() const override { return 2; }

  /// Of the last row, unless that was a total.
  std::optional<SequenceSize> size;
  std::uint64_t total = 0;
};

}  // namespace

Sizes read_sizes(const std::filesystem::path& path, const Execution& execution) {
  runtime::Job job(execution, "holding these sizes");
  SizesFormat format;
  io::Input input = io::open_input(path, execution);
  Sizes sizes{.origin = input.origin()};
  io::TableReader table(std::move(input), io::TableReader::Style::kAny, format, job);
  while (table.next()) {
    if (!format.size) continue;
    job.budget().acquire(2 * (sizeof(SequenceSize) + format.size->name.size()));
    sizes.sequences.push_back(*format.size);
  }
  if (sizes.sequences.empty()) throw InputError(table.text().name() + ": there is no size in it");
  return sizes;
}

}  // namespace accrue::count
