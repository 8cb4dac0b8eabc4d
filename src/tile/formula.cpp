// Writes a strip's recurrence for people, and for the OEIS.

#include <fmt/format.h>

#include <algorithm>
#include <ostream>
#include <span>
#include <string>

#include "accrue/tile/strip.hpp"

namespace accrue::tile {
namespace {

using recurrence::Integer;

/// The sum of each coefficient times `symbol(index)`, with no zero term and no factor of 1.
std::string sum_of(std::span<const Integer> coefficients, const auto& symbol) {
  std::string sum;
  for (std::size_t index = 0; index < coefficients.size(); ++index) {
    if (coefficients[index] == 0) continue;
    std::string factor = coefficients[index].to_string();
    const bool is_negative = factor.starts_with('-');
    if (is_negative) factor.erase(0, 1);
    const char* first_sign = is_negative ? "-" : "";
    const char* later_sign = is_negative ? " - " : " + ";
    sum += sum.empty() ? first_sign : later_sign;
    const std::string name = symbol(index);
    sum += name.empty() ? factor : factor == "1" ? name : factor + '*' + name;
  }
  return sum.empty() ? "0" : sum;
}

std::string polynomial(std::span<const Integer> coefficients) {
  const std::string sum = sum_of(coefficients, [](std::size_t power) {
    return power == 0 ? "" : power == 1 ? "x" : fmt::format("x^{}", power);
  });
  return sum.find(' ') == std::string::npos ? sum : '(' + sum + ')';
}

std::string generating_function(const StripRecurrence& strip) {
  const std::string numerator = polynomial(strip.numerator);
  return strip.denominator.size() > 1 ? numerator + '/' + polynomial(strip.denominator) : numerator;
}

std::string formula(const recurrence::Recurrence& recurrence) {
  const auto term = [](std::size_t index) { return fmt::format("a(n-{})", index + 1); };
  return fmt::format("a(n) = {} for n >= {}", sum_of(recurrence.signature, term),
                     recurrence.valid_from());
}

std::string list_of(std::span<const Integer> numbers, std::string_view separator) {
  std::string list;
  for (const Integer& number : numbers) {
    list.append(list.empty() ? "" : separator).append(number.to_string());
  }
  return list;
}

/// Whether board n is a strip of width n, which people then speak of by that width.
bool goes_by_width(const BoardFamily& boards) {
  const auto& sides = boards.sides();
  return boards.outline() == BoardFamily::Outline::kBox && sides.size() == 2 &&
         sides[0].times == 0 && sides[1].times == 1 && sides[1].plus == sides[1].minus;
}

void write_none(const BoardFamily& boards, std::ostream& out) {
  out << "No board of this " << (goes_by_width(boards) ? "height" : "family after n = 0")
      << " can be tiled.\n";
}

}  // namespace

void write_text(const StripRecurrence& strip, std::ostream& out) {
  if (strip.step == 0) return write_none(strip.boards, out);
  const recurrence::Recurrence& found = strip.recurrence;
  const std::string width = strip.step == 1 ? "width n" : fmt::format("width {}n", strip.step);
  out << fmt::format(
      "a(n) counts the tilings of {}. Proven for all n:\n\n{}\n\n"
      "step         {}\norder        {}\nsignature    {}\ninitial      {}\n"
      "g.f.         {}\ngrowth rate  {:.12g}\n",
      goes_by_width(strip.boards) ? width : strip.boards.to_string(strip.step), formula(found),
      strip.step, found.order(), found.order() == 0 ? "none" : list_of(found.signature, ","),
      list_of(found.initial, ","), generating_function(strip), strip.growth_rate);
}

void write_oeis(const StripRecurrence& strip, std::ostream& out) {
  if (strip.step == 0) return write_none(strip.boards, out);
  const std::string function = generating_function(strip);
  if (strip.recurrence.order() > 0) {
    out << "Index entries for linear recurrences with constant coefficients, signature ("
        << list_of(strip.recurrence.signature, ",") << ").\n";
  }
  out << "G.f.: " << function << ".\n"
      << formula(strip.recurrence) << ".\n"
      << "(PARI) a(n) = my(x='x); polcoef(" << function << " + O(x^(n+1)), n)\n";
  if (strip.step == 1) return;
  out << "a(n) counts the tilings of "
      << (goes_by_width(strip.boards)
              ? fmt::format("width {0}*n; a width that is not a multiple of {0} has none.\n",
                            strip.step)
              : fmt::format("{}; the other boards of {} have none.\n",
                            strip.boards.to_string(strip.step), strip.boards.to_string()));
}

}  // namespace accrue::tile
