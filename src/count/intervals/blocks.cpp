#include "count/intervals/blocks.hpp"

#include <algorithm>

namespace accrue::count {
namespace {

constexpr std::size_t kThickStartColumn = 6;
constexpr std::array<std::size_t, 3> kBlockColumns{9, 10, 11};

std::optional<std::uint64_t> take_listed(std::string_view& list) {
  const std::string_view item = list.substr(0, list.find(','));
  list.remove_prefix(std::min(item.size() + 1, list.size()));
  return io::parse_number<std::uint64_t>(io::trim(item));
}

bool is_list_of_numbers(std::string_view field) {
  return field.find(',') != std::string_view::npos && io::starts_with_digit(field);
}

/// A list may have one item, or have lost its commas in a spreadsheet. The columns before it then
/// tell BED12 from a table of counts: a strand, and a thick part that lies inside the interval.
bool has_strand_and_thick_part(const io::Row& row, const IntervalColumns& columns) {
  const std::string_view strand = row.trimmed(columns.strand);
  const std::array places{row.whole_number(columns.start), row.whole_number(kThickStartColumn),
                          row.whole_number(kThickStartColumn + 1), row.whole_number(columns.end)};
  return (strand == "+" || strand == "-" || strand == ".") && std::ranges::is_sorted(places);
}

}  // namespace

std::uint64_t BlockLists::count_in(const io::Row& row, const IntervalColumns& columns) {
  if (row.size() <= kBlockColumns.front() || !columns.start_as_in_bed()) return 0;
  return row.whole_number(kBlockColumns.front()).value_or(0);
}

std::optional<BlockLists> BlockLists::of(const io::Row& row, const IntervalColumns& columns) {
  if (!columns.blocks && (row.size() <= kBlockColumns.back() || !columns.start_as_in_bed())) {
    return std::nullopt;
  }
  const auto [count, sizes, starts] = columns.blocks.value_or(kBlockColumns);
  const BlockLists lists{row.whole_number(count).value_or(0), row.trimmed(sizes),
                         row.trimmed(starts)};
  const bool is_bed12 = columns.blocks ||
                        (is_list_of_numbers(lists.sizes) && is_list_of_numbers(lists.starts)) ||
                        has_strand_and_thick_part(row, columns);
  return lists.count > 0 && is_bed12 ? std::optional(lists) : std::nullopt;
}

bool BlockLists::append_to(std::vector<Region>& blocks, const Region& whole) const {
  const std::uint64_t length = whole.end - whole.begin;
  std::uint64_t free_from = 0;
  BlockLists left = *this;
  for (; left.count > 0; --left.count) {
    const auto size = take_listed(left.sizes);
    const auto start = take_listed(left.starts);
    if (!size || !start || *start < free_from || *start > length || *size > length - *start)
      return false;
    free_from = *start + *size;
    blocks.push_back({whole.sequence, whole.begin + *start, whole.begin + free_from});
  }
  return left.sizes.empty() && left.starts.empty();
}

}  // namespace accrue::count
