#include "count/intervals/chosen_intervals.hpp"

#include <fmt/format.h>

#include "accrue/error.hpp"
#include "io/files/job_files.hpp"
#include "io/files/open_input.hpp"
#include "io/text.hpp"
#include "runtime/wording.hpp"

namespace accrue::count {
namespace {

/// With or without commas between its thousands.
std::optional<std::uint64_t> browser_position(std::string_view typed) {
  const auto groups = io::split(io::trim(typed), ',');
  std::string digits;
  for (const std::string_view group : groups) {
    if (!digits.empty() && group.size() != 3) return std::nullopt;
    digits += group;
  }
  return io::parse_number<std::uint64_t>(digits);
}

/// Regions as lines of BED. A sequence that is unknown is left for the reader of that to name.
struct RegionLines {
  void add(const std::string& typed, const Reference& reference);

  std::string lines;
  /// As Interval::has_end, for each line.
  std::vector<bool> has_end;
};

void RegionLines::add(const std::string& typed, const Reference& reference) {
  constexpr std::string_view kEnDash = "\xe2\x80\x93";
  std::string plain(io::trim(io::with_plain_spaces(typed)));
  if (const auto dash = plain.rfind(kEnDash); dash != std::string::npos)
    plain.replace(dash, kEnDash.size(), 1, '-');
  // A name may have a colon of its own.
  const std::size_t colon =
      reference.sequences.names().find(plain) ? std::string::npos : plain.rfind(':');
  const std::string_view name = io::trim(std::string_view(plain).substr(0, colon));
  const auto sequence = reference.sequences.names().find(name);
  const auto ends =
      io::split(colon == std::string::npos ? "1" : std::string_view(plain).substr(colon + 1), '-');
  const auto first = browser_position(ends.front());
  const bool is_open = ends.size() == 1 || io::trim(ends[1]).empty();
  const auto last = !is_open   ? browser_position(ends[1])
                    : sequence ? std::max(reference.length(*sequence), first.value_or(1) - 1)
                               : first;
  if (name.empty() || name.front() == '#' || name.find_first_of("\n\r") != std::string_view::npos ||
      ends.size() > 2 || first.value_or(0) == 0 || !last || *last > INT64_MAX ||
      (!is_open && *last < *first)) {
    throw InputError(
        "a region is NAME or NAME:FIRST-LAST, counted from 1, such as chr1:1,001-2,000; not " +
        runtime::quoted(typed));
  }
  append_as_field(name, lines);
  lines += fmt::format("\t{}\t{}\n", *first - 1, *last);
  has_end.push_back(!is_open || reference.has_lengths);
}

class RegionIntervals final : private RegionLines, public FileIntervals {
 public:
  RegionIntervals(RegionLines regions, const Reference& reference, const Intervals& chosen,
                  runtime::Job& job)
      : RegionLines(std::move(regions)),
        FileIntervals(io::Input::from_memory(lines, "region"), reference, chosen, job) {}

  /// Each line makes one interval. Those before a bad line still get their rows.
  void fill(IntervalBatch& batch, bool may_wait) override {
    const auto mark_ends = [&] {
      for (Interval& interval : batch.intervals) interval.has_end = has_end.at(done_++);
    };
    try {
      FileIntervals::fill(batch, may_wait);
    } catch (const InputError&) {
      mark_ends();
      throw;
    }
    mark_ends();
  }

 private:
  std::size_t done_ = 0;
};

}  // namespace

std::unique_ptr<IntervalSource> open_intervals(const Intervals& chosen, const Reference& reference,
                                               runtime::Job& job, bool wants_names) {
  reference.note_origins(job);
  const bool has_file = !chosen.file.empty();
  if (int{has_file} + int{chosen.windows.has_value()} + int{!chosen.regions.empty()} > 1) {
    throw InputError(
        "the intervals are those of a file, or windows, or regions, but not several of these");
  }
  if (has_file)
    return std::make_unique<FileIntervals>(io::open_input(chosen.file, job.execution()), reference,
                                           chosen, job, wants_names);
  if (chosen.one_based)
    throw InputError("only the intervals of a file can be said to count from 1");
  if (chosen.stranded) throw InputError("only the intervals of a file have strands");
  if (chosen.regions.empty()) {
    return std::make_unique<WindowIntervals>(reference, chosen.windows);
  }
  RegionLines regions;
  for (const std::string& region : chosen.regions) regions.add(region, reference);
  return std::make_unique<RegionIntervals>(std::move(regions), reference, chosen, job);
}

}  // namespace accrue::count
