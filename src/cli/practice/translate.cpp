#include "cli/practice/translate.hpp"

#include <cstdlib>

#include "runtime/wording.hpp"

namespace accrue::cli {
namespace {

using practice::Language;
using practice::Words;

/// An IoError reads "cannot VERB NAME: reason".
Words korean_of(const IoError& error) {
  std::string_view name = error.what();
  name = name.substr(0, name.rfind(": "));
  name.remove_prefix(name.find(' ', name.find(' ') + 1) + 1);
  switch (static_cast<std::errc>(error.code().value())) {
    case std::errc::no_such_file_or_directory: return Words("system.missing", name);
    case std::errc::permission_denied: return Words("system.forbidden", name);
    case std::errc::is_a_directory: return Words("system.folder", name);
    case std::errc::not_a_directory: return Words("system.no-folder", name);
    case std::errc::no_space_on_device: return Words("system.full", name);
    default: return Words("system.other", name, error.code().value());
  }
}

Words korean_of(const Error& error) {
  if (const auto* translated = dynamic_cast<const practice::Translated*>(&error))
    return translated->words;
  if (const auto* failed = dynamic_cast<const IoError*>(&error)) return korean_of(*failed);
  return Words(dynamic_cast<const LimitError*>(&error) != nullptr ? "system.memory"
                                                                  : "system.damaged");
}

/// Empty for the locale's.
Language language_named(std::string name) {
  // The variables count even where their locale is not installed, which setlocale would refuse.
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (const char* value = std::getenv(variable); name.empty() && value != nullptr) name = value;
  }
  return name.substr(0, name.find_first_of("_.")) == "ko" ? Language::kKorean : Language::kEnglish;
}

std::string in_korean(std::string_view english) {
  return practice::recognised("command.", english).in(Language::kKorean);
}

}  // namespace

Option language_option() {
  return {"--lang", "LANGUAGE", "English or Korean (default: the locale's)", false, {"en", "ko"}};
}

Language language_of(const Invocation& call) { return language_named(call.text("--lang")); }

Translator usage_translator(const std::vector<std::string>& words) {
  constexpr std::string_view kJoined = "--lang=";
  std::string name;
  for (std::size_t at = 0; at < words.size() && words[at] != "--"; ++at) {
    if (words[at] == "--lang" && at + 1 < words.size()) name = words[at + 1];
    if (words[at].starts_with(kJoined)) name = words[at].substr(kJoined.size());
  }
  return language_named(name) == Language::kKorean ? in_korean : in_english;
}

Exit run_translated(Exit (*run)(Invocation&), Invocation& call) {
  try {
    return run(call);
  } catch (const Error& error) {
    const auto* failed = dynamic_cast<const IoError*>(&error);
    const bool ends_silently = dynamic_cast<const Cancelled*>(&error) != nullptr ||
                               (failed != nullptr && failed->code() == std::errc::broken_pipe);
    if (ends_silently || language_of(call) == Language::kEnglish) throw;
    throw Error(korean_of(error).in(Language::kKorean));
  }
}

std::optional<std::uint64_t> whole_number(const Invocation& call, std::string_view option,
                                          std::uint64_t least, std::uint64_t most) {
  try {
    return call.number(option, least, most);
  } catch (const InputError& error) {
    const Words wanted("input.number", option, runtime::with_commas(least),
                       runtime::with_commas(most), runtime::quoted(call.text(option)));
    throw practice::Complaint(Words::verbatim(error.what(), wanted.in(Language::kKorean)));
  }
}

}  // namespace accrue::cli
