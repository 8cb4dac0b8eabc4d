#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace accrue::recurrence {

/// Tells "1,173 3,127" from a list by its separators, which all stand before three digits.
class DigitGroupCheck {
 public:
  /// `remedy` is the other way out, besides removing the separators.
  DigitGroupCheck(std::string_view separator, std::string_view remedy)
      : separator_(separator), remedy_(remedy) {}

  void look_at(std::string_view text, std::uint64_t line);

  /// Throws InputError if the separators may mark thousands.
  void refuse_if_ambiguous(std::string_view name) const;

 private:
  [[nodiscard]] bool could_be_one_number(std::string_view word) const;

  std::string_view separator_;
  std::string_view remedy_;
  std::uint64_t words_ = 0;
  bool is_list_ = false;
  std::string example_;
  std::uint64_t line_ = 0;
};

}  // namespace accrue::recurrence
