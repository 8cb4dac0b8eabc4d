#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <utility>

#include "accrue/error.hpp"

namespace accrue::practice {

enum class Language { kEnglish, kKorean };

/// One text in both languages.
class Words {
 public:
  Words() = default;

  /// The message `key` of the tables in messages/, with `values` in the place of its `{}` or `{0}`.
  /// A value is a number, a text that is the same in both languages, or other Words.
  template <class... Values>
  explicit Words(std::string_view key, const Values&... values)
      : Words(filled(key, {of(values)...})) {}

  [[nodiscard]] static Words verbatim(std::string english, std::string korean);

  [[nodiscard]] const std::string& in(Language language) const {
    return language == Language::kKorean ? korean_ : english_;
  }

 private:
  static Words filled(std::string_view key, std::initializer_list<Words> values);

  static Words of(const Words& words) { return words; }
  static Words of(std::string_view text);
  static Words of(char letter) { return of(std::string_view(&letter, 1)); }
  static Words of(std::integral auto number) { return of(std::to_string(number)); }

  std::string english_;
  std::string korean_;
};

/// Every message by its key, with its blanks unfilled. The tables are read on first use.
[[nodiscard]] const std::map<std::string, Words, std::less<>>& all_messages();

/// Such as "2 to 4". Both ends are included.
[[nodiscard]] Words span_of(std::int64_t first, std::int64_t last);

/// What an error says in both languages. Its `what()` is the English.
struct Translated {
  Words words;
};

template <class Kind>
class TranslatedError : public Kind, public Translated {
 public:
  template <class... Values>
  explicit TranslatedError(std::string_view key, const Values&... values)
      : TranslatedError(Words(key, values...)) {}
  explicit TranslatedError(const Words& said)
      : Kind(said.in(Language::kEnglish)), Translated{said} {}
};

using Complaint = TranslatedError<InputError>;
using TooLarge = TranslatedError<LimitError>;

}  // namespace accrue::practice
