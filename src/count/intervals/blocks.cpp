#include "count/intervals/blocks.hpp"

namespace accrue::count {
namespace {

constexpr std::size_t kBlockCountColumn = 9;

std::optional<std::uint64_t> take_listed(std::string_view& list) {
  const std::string_view item = list.substr(0, list.find(','));
  list.remove_prefix(std::min(item.size() + 1, list.size()));
  return io::parse_number<std::uint64_t>(io::trim(item));
}

}  // namespace

bool has_blocks(const io::Row& row) {
  return row.size() >= kBlockCountColumn + 3 && row.whole_number(kBlockCountColumn).value_or(0) > 0;
}

bool read_blocks(const io::Row& row, const Region& whole, std::vector<Region>& blocks) {
  std::string_view sizes = row.trimmed(kBlockCountColumn + 1);
  std::string_view starts = row.trimmed(kBlockCountColumn + 2);
  const std::uint64_t length = whole.end - whole.begin;
  std::uint64_t free_from = 0;
  for (auto left = row.whole_number(kBlockCountColumn).value_or(0); left > 0; --left) {
    const auto size = take_listed(sizes);
    const auto start = take_listed(starts);
    if (!size || !start || *start < free_from || *start > length || *size > length - *start)
      return false;
    free_from = *start + *size;
    blocks.push_back({whole.sequence, whole.begin + *start, whole.begin + free_from});
  }
  return sizes.empty() && starts.empty();
}

}  // namespace accrue::count
