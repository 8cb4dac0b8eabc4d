#include "practice/text/words.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include <stdexcept>

#include "io/text.hpp"
#include "practice/text/embedded.hpp"

namespace accrue::practice {
namespace {

/// A table is lines of `[key]`, `en text` and `ko text`. A longer text repeats its tag.
void read_table(std::string_view table, std::map<std::string, Words, std::less<>>& messages) {
  std::string key, english, korean;
  for (const std::string_view line : io::split(table, '\n')) {
    if (line.starts_with('[')) {
      key = line.substr(1, line.size() - 2);
      english.clear();
      korean.clear();
    } else if (line.starts_with("en") || line.starts_with("ko")) {
      std::string& text = line.starts_with("en") ? english : korean;
      if (!text.empty()) text += '\n';
      text += line.substr(std::min<std::size_t>(3, line.size()));
      messages[key] = Words::verbatim(english, korean);
    }
  }
}

}  // namespace

const std::map<std::string, Words, std::less<>>& all_messages() {
  static const auto kMessages = [] {
    std::map<std::string, Words, std::less<>> messages;
    for (const EmbeddedFile& table : message_tables()) read_table(table.text, messages);
    return messages;
  }();
  return kMessages;
}

Words Words::verbatim(std::string english, std::string korean) {
  Words words;
  words.english_ = std::move(english);
  words.korean_ = std::move(korean);
  return words;
}

Words Words::of(std::string_view text) { return verbatim(std::string(text), std::string(text)); }

Words Words::filled(std::string_view key, std::initializer_list<Words> values) {
  const auto found = all_messages().find(key);
  if (found == all_messages().end()) throw std::logic_error("no message " + std::string(key));
  if (values.size() == 0) return found->second;
  const auto fill = [&](Language language) {
    fmt::dynamic_format_arg_store<fmt::format_context> store;
    for (const Words& value : values) store.push_back(value.in(language));
    return fmt::vformat(found->second.in(language), store);
  };
  return verbatim(fill(Language::kEnglish), fill(Language::kKorean));
}

Words span_of(std::int64_t first, std::int64_t last) {
  return first == last ? Words("figure.span-of-one", first) : Words("figure.span", first, last);
}

}  // namespace accrue::practice
