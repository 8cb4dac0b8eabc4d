#include "count/intervals/annotations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "io/table_reader.hpp"
#include "io/text.hpp"
#include "runtime/wording.hpp"

namespace accrue::count {
namespace {

/// The first value of `key` in "KEY=VALUE,VALUE;...". Empty if it has none, or ".".
std::string_view value_of(std::string_view key, std::string_view list) {
  for (auto place = list.find(key); place < list.size(); place = list.find(key, place + 1)) {
    const std::string_view before = io::trim(list.substr(0, place));
    const std::string_view after = list.substr(place + key.size());
    if (!(before.empty() || before.ends_with(';')) || !after.starts_with('=')) continue;
    const std::string_view value = io::trim(after.substr(1, after.find_first_of(";,") - 1));
    return value == "." ? "" : value;
  }
  return "";
}

std::int64_t number_of(std::string_view key, std::string_view value, std::int64_t least) {
  const auto number = io::parse_number<std::int64_t>(value);
  if (number && *number >= least) return *number;
  throw io::BadRow(fmt::format("{} must be a whole number, not {}", key, runtime::quoted(value)));
}

/// An insertion's SVLEN is the length of what it adds, which is not in the genome.
bool spans_its_length(std::string_view allele) {
  return std::ranges::any_of(std::array{"<DEL", "<DUP", "<INV", "<CNV"},
                             [&](const char* kind) { return allele.starts_with(kind); });
}

}  // namespace

std::string without_percent_escapes(std::string_view name) {
  std::string plain;
  for (; !name.empty(); name.remove_prefix(1)) {
    unsigned char byte = name.front();
    if (unsigned char coded = 0;
        byte == '%' && name.size() >= 3 &&
        std::from_chars(name.data() + 1, name.data() + 3, coded, 16).ptr == name.data() + 3) {
      byte = coded;
      name.remove_prefix(2);
    }
    plain += io::is_space(static_cast<char>(byte)) ? ' ' : static_cast<char>(byte);
  }
  return plain;
}

bool marks_circular(const io::Row& feature) {
  return io::equal_ignoring_case(value_of("Is_circular", feature.trimmed(8)), "true");
}

std::optional<std::uint64_t> stated_end(const io::Row& variant, std::uint64_t position) {
  const std::string_view info = variant.trimmed(7);
  if (const std::string_view end = value_of("END", info); !end.empty()) {
    // Some callers give a translocation an END on its other sequence.
    const std::string_view other = value_of("CHR2", info);
    if (!other.empty() && other != variant.trimmed(0)) return std::nullopt;
    return number_of("END", end, 0);
  }
  if (!spans_its_length(variant.trimmed(4))) return std::nullopt;
  const std::string_view length = value_of("SVLEN", info);
  if (length.empty()) return std::nullopt;
  const std::int64_t change = number_of("SVLEN", length, -INT64_MAX);
  return position + static_cast<std::uint64_t>(std::max(change, -change));
}

}  // namespace accrue::count
