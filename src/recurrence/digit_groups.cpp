#include "recurrence/digit_groups.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "accrue/error.hpp"
#include "io/text.hpp"
#include "runtime/wording.hpp"

namespace accrue::recurrence {

void DigitGroupCheck::look_at(std::string_view text, std::uint64_t line) {
  if (words_ >= 2 && text.find(separator_) == std::string_view::npos) return;
  while (!text.empty()) {
    // A word is a run of digits and separators, from its first digit to its last.
    text.remove_prefix(std::ranges::find_if(text, io::is_digit) - text.begin());
    std::size_t end = 0;
    for (std::size_t at = 0; at < text.size() && io::is_digit(text[at]);) {
      end = ++at;
      if (text.substr(at).starts_with(separator_)) at += separator_.size();
    }
    const std::string_view word = text.substr(0, end);
    text.remove_prefix(end);
    if (!word.empty()) ++words_;
    if (word.find(separator_) == std::string_view::npos) continue;
    if (!could_be_one_number(word)) {
      is_list_ = true;
    } else if (example_.empty()) {
      example_ = runtime::quoted(word);
      line_ = line;
    }
  }
}

void DigitGroupCheck::refuse_if_ambiguous(std::string_view name) const {
  if (is_list_ || example_.empty() || words_ < 2) return;
  throw InputError(
      name, line_,
      fmt::format("{} may be one number or several; remove the thousands separators, or {}",
                  example_, remedy_));
}

bool DigitGroupCheck::could_be_one_number(std::string_view word) const {
  const std::size_t group = separator_.size() + 3;
  while (word.size() > group && word.rfind(separator_) == word.size() - group)
    word.remove_suffix(group);
  return word.size() <= 3 && word.find(separator_) == std::string_view::npos;
}

}  // namespace accrue::recurrence
