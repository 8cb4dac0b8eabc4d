#include "count/tables/interval_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "accrue/error.hpp"
#include "io/text.hpp"
#include "runtime/wording.hpp"

namespace accrue::count {
namespace {

/// The name that `genome` has for what UCSC, Ensembl or a spreadsheet would call `name`, or "".
std::string other_spelling(std::string_view name, const Genome& genome) {
  if (name.size() > 2 && name.front() == '"' && name.back() == '"') {
    name = name.substr(1, name.size() - 2);
  }
  if (io::equal_ignoring_case(name.substr(0, 3), "chr")) name.remove_prefix(3);
  const std::string upper = io::to_upper(name);
  std::vector<std::string> stems{std::string(name), upper, io::to_lower(name),
                                 std::string(io::take_word(name))};
  if (upper == "M" || upper == "MT") stems = {"M", "MT", "Mt"};
  for (const std::string& stem : stems) {
    for (const char* prefix : {"", "chr", "Chr", "CHR"}) {
      if (genome.find(prefix + stem)) return prefix + stem;
    }
  }
  return {};
}

}  // namespace

FileIntervals::FileIntervals(io::Input input, const Genome& genome, Policy policy,
                             const Execution& execution)
    : parser_(std::move(input), execution), genome_(genome), policy_(policy) {}

void FileIntervals::fill(IntervalBatch& batch) {
  while (!batch.is_full()) {
    const auto record = parser_.next();
    if (!record) return;
    add(*record, batch);
  }
}

void FileIntervals::add(const Record& record, IntervalBatch& batch) {
  const io::TextReader& reader = parser_.reader();
  const bool like_bedtools = policy_ == Policy::kBedtools;
  if (field_count_ == 0) field_count_ = record.field_count;
  if (like_bedtools && record.field_count != field_count_) {
    reader.fail(fmt::format("this record has {} fields, but the first has {}", record.field_count,
                            field_count_));
  }
  const auto sequence = genome_.find(record.name);
  const bool answerable = sequence && record.end <= genome_.length(*sequence) &&
                          (like_bedtools ? record.begin < record.end : !record.is_reversed);
  if (!answerable) {
    const std::string problem = why_unanswerable(record);
    if (policy_ == Policy::kRefuse || (like_bedtools && record.is_reversed)) {
      reader.fail(problem);
    }
    batch.warnings.push_back(
        fmt::format("{}:{}: {}", reader.name(), reader.line_number(), problem));
  }
  batch.field_count = field_count_;
  if (!answerable && like_bedtools) return;
  batch.intervals.push_back({{sequence.value_or(0), record.begin, record.end},
                             batch.text.size(),
                             record.text.size(),
                             record.name.size(),
                             record.strand,
                             answerable});
  batch.text += record.text;
}

std::string FileIntervals::why_unanswerable(const Record& record) const {
  if (record.is_reversed) return "the start is after the end";
  const auto sequence = genome_.find(record.name);
  if (!sequence) {
    const std::string other = other_spelling(record.name, genome_);
    return fmt::format("no sequence named {} in {}{}", runtime::quoted(record.name),
                       genome_.source(),
                       other.empty() ? "" : " (did you mean " + runtime::quoted(other) + "?)");
  }
  if (record.end <= genome_.length(*sequence)) return "the interval is empty";
  return fmt::format("the interval ends at {}, past the end of {}, whose length is {}", record.end,
                     runtime::quoted(record.name), genome_.length(*sequence));
}

WindowIntervals::WindowIntervals(const Genome& genome, Windows windows)
    : genome_(genome), windows_{windows.size, windows.step != 0 ? windows.step : windows.size} {
  if (windows.size == 0) throw InputError("a window must be at least one base long");
}

void WindowIntervals::fill(IntervalBatch& batch) {
  for (; sequence_ < genome_.sequence_count(); ++sequence_, begin_ = 0) {
    const std::string_view name = genome_.name(sequence_);
    const std::uint64_t length = genome_.length(sequence_);
    const std::size_t text_begin = batch.text.size();
    if (begin_ < length) batch.text += name;
    while (begin_ < length) {
      const std::uint64_t end = begin_ + std::min(windows_.size, length - begin_);
      batch.intervals.push_back({{sequence_, begin_, end}, text_begin, name.size(), name.size()});
      begin_ += std::min(windows_.step, length - begin_);
      if (batch.is_full()) return;
    }
  }
}

}  // namespace accrue::count
