#include "count/intervals/sequence_finder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "accrue/error.hpp"
#include "io/text.hpp"
#include "runtime/wording.hpp"

namespace accrue::count {
namespace {

std::string_view without_quotes(std::string_view name) {
  const bool is_quoted = name.size() > 2 && name.front() == '"' && name.back() == '"';
  return is_quoted ? name.substr(1, name.size() - 2) : name;
}

}  // namespace

std::optional<std::size_t> SequenceFinder::find_by_field(std::string_view field) {
  if (!by_field_) {
    by_field_.emplace();
    const StringTable& names = reference_.sequences.names();
    for (std::size_t sequence = 0; sequence < names.size(); ++sequence) {
      const std::string_view name = names.at(sequence);
      std::string spelled;
      append_as_field(without_quotes(name), spelled);
      if (spelled == name) continue;
      constexpr std::size_t kNodeBytes = 96;
      memory_.add(kNodeBytes + spelled.size());
      by_field_->emplace(std::move(spelled), sequence);
    }
  }
  const auto found = by_field_->find(field);
  return found != by_field_->end() ? std::optional(found->second) : std::nullopt;
}

std::string SequenceFinder::why_unknown(std::string_view name) const {
  const std::string other = other_spelling(name);
  return fmt::format("no sequence named {} in {}{}", runtime::quoted(name), reference_.source,
                     other.empty() ? "" : " (did you mean " + runtime::quoted(other) + "?)");
}

void SequenceFinder::require_same_spelling(const Reference& other) const {
  const StringTable& names = other.sequences.names();
  for (std::size_t at = 0; at < names.size(); ++at) {
    if (reference_.sequences.names().find(names.at(at))) return;
  }
  for (std::size_t at = 0; at < names.size(); ++at) {
    if (other_spelling(names.at(at)).empty()) continue;
    throw InputError(other.source + ": " + why_unknown(names.at(at)));
  }
}

std::string SequenceFinder::other_spelling(std::string_view name) const {
  name = without_quotes(name);
  if (io::equal_ignoring_case(name.substr(0, 3), "chr")) name.remove_prefix(3);
  const std::string upper = io::to_upper(name);
  std::vector<std::string> stems{std::string(name), upper, io::to_lower(name),
                                 std::string(io::take_word(name))};
  if (upper == "M" || upper == "MT") stems = {"M", "MT", "Mt"};
  for (const std::string& stem : stems) {
    for (const char* prefix : {"", "chr", "Chr", "CHR"}) {
      if (reference_.sequences.names().find(prefix + stem)) return prefix + stem;
    }
  }
  return {};
}

void append_as_field(std::string_view name, std::string& text) {
  text += name;
  const auto ends_field = [](char c) { return c <= '\r' && io::is_space(c); };
  if (std::ranges::none_of(name, ends_field)) return;
  std::replace_if(text.end() - std::ssize(name), text.end(), ends_field, ' ');
}

}  // namespace accrue::count
