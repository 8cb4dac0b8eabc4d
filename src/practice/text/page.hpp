#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <initializer_list>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "practice/text/words.hpp"

namespace accrue::practice {

/// A terminal's code for it. Colour only ever repeats what the characters say.
enum class Tint { kPlain = 0, kBold = 1, kFaint = 2, kRed = 31, kGreen = 32, kYellow = 33 };

/// A piece of a table, in ASCII.
struct Entry {
  std::string text;
  Tint tint = Tint::kPlain;
};
using Table = std::vector<std::vector<Entry>>;

/// Writes an explanation as blocks with a blank line between them.
class Page {
 public:
  Page(std::ostream& out, Language language, bool colour)
      : out_(out), language_(language), colour_(colour) {}

  [[nodiscard]] Language language() const { return language_; }

  /// These two take what a constructor of Words takes.
  template <class... Message>
  void heading(const Message&... message) {
    block(tinted(Words(message...).in(language_), Tint::kBold), "");
  }

  template <class... Message>
  void say(const Message&... message) {
    block(Words(message...).in(language_), "");
  }

  /// Indented, for formulas and figures.
  void show(std::string_view text) { block(text, "    "); }

  /// In right-aligned columns.
  void show(const Table& table);

  [[nodiscard]] std::string tinted(std::string_view text, Tint tint) const;

 private:
  void block(std::string_view text, std::string_view indent);

  std::ostream& out_;
  Language language_;
  bool colour_;
  bool is_blank_ = true;
};

/// Stands among positions for those left out.
inline constexpr std::int64_t kGap = -1;

/// The positions from `first` to `last` if they are few, or else those next to `wanted`.
[[nodiscard]] std::vector<std::int64_t> positions_to_show(
    std::int64_t first, std::int64_t last, std::initializer_list<std::int64_t> wanted);

}  // namespace accrue::practice
