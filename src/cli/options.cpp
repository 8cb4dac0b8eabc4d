#include "cli/options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <stdexcept>

#include "io/text.hpp"
#include "runtime/wording.hpp"

namespace accrue::cli {
namespace {

/// Reads "1e18" or "1e9+7". There is no "10^18", since the shell of Windows would drop the caret.
std::optional<std::uint64_t> parse_with_exponent(std::string_view text) {
  const std::vector<std::string_view> terms = io::split(text, '+');
  const std::size_t mark = terms.front().find_first_of("eE");
  if (mark == 0 || mark == std::string_view::npos || terms.size() > 2) return std::nullopt;
  const auto zeros = io::parse_number<std::uint8_t>(terms.front().substr(mark + 1));
  const auto added = io::parse_number<std::uint64_t>(terms.size() == 2 ? terms.back() : "0");
  if (!zeros || !added) return std::nullopt;
  const auto round =
      io::parse_number<std::uint64_t>(std::string(text.substr(0, mark)).append(*zeros, '0'));
  if (!round || *round > UINT64_MAX - *added) return std::nullopt;
  return *round + *added;
}

template <class Number>
std::optional<Number> number_within(std::string_view typed, Bounds<Number> bounds) {
  const std::string plain = io::with_plain_spaces(typed);
  auto number = io::parse_number<Number>(io::trim(plain));
  if constexpr (std::is_integral_v<Number>) {
    if (!number) number = parse_with_exponent(io::trim(plain));
  }
  return number >= bounds.least && number <= bounds.most ? number : std::nullopt;
}

}  // namespace

std::uint64_t whole_number(const Option& option, std::string_view typed,
                           Bounds<std::uint64_t> bounds) {
  if (const auto number = number_within(typed, bounds)) return *number;
  throw Complaint("command.number", option.name(), bounds.least, bounds.most,
                  runtime::quoted(typed));
}

double real_number(const Option& option, std::string_view typed, Bounds<double> bounds) {
  if (const auto number = number_within(typed, bounds)) return *number;
  throw Complaint("command.real", option.name(), fmt::format("{:g}", bounds.least),
                  fmt::format("{:g}", bounds.most), runtime::quoted(typed));
}

Sides two_sides(const Option& option, std::string_view typed, Bounds<std::uint64_t> bounds) {
  const std::string lower = io::to_lower(typed);
  if (const auto parts = io::split(lower, 'x'); parts.size() == 2) {
    const auto first = number_within(parts[0], bounds);
    const auto second = number_within(parts[1], bounds);
    if (first && second) return {*first, *second};
  }
  throw Complaint("command.sides", option.name(), bounds.least, bounds.most,
                  runtime::quoted(typed));
}

std::size_t place_of_choice(const Option& option, std::string_view typed) {
  const auto& choices = option.choices;
  const auto found = std::ranges::find_if(
      choices, [&](const std::string& choice) { return io::equal_ignoring_case(choice, typed); });
  if (found != choices.end()) return static_cast<std::size_t>(found - choices.begin());
  throw Complaint("command.choice", option.name(), fmt::to_string(fmt::join(choices, ", ")),
                  runtime::quoted(typed));
}

void Options::check_relations() const {
  for (const auto& [kind, first, second] : relations_) {
    const char* fault = nullptr;
    if (kind == Relation::kNotBoth && first->is_given && second->is_given)
      fault = "command.not-both";
    if (kind == Relation::kEither && !first->is_given && !second->is_given)
      fault = "command.one-of";
    if (kind == Relation::kNeeds && first->is_given && !second->is_given) fault = "command.needs";
    if (fault != nullptr) throw Complaint(fault, first->name(), second->name());
  }
}

const Option& Options::bound_to(const void* field) const {
  const auto found = std::ranges::find(list_, field, &Option::field);
  if (found == list_.end()) throw std::logic_error("no option is bound to this field");
  return *found;
}

}  // namespace accrue::cli
