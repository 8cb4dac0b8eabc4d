#include "practice/text/words.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include <stdexcept>

#include "io/text.hpp"
#include "practice/text/embedded.hpp"

namespace accrue::practice {
namespace {

/// The lines under each `[key]` of the tables. Most runs need a few, so they are read when used.
const std::map<std::string_view, std::string_view>& entries() {
  static const auto kEntries = [] {
    std::map<std::string_view, std::string_view> found;
    for (const EmbeddedFile& table : message_tables()) {
      const std::string_view text = table.text;
      for (std::size_t at = text.starts_with('[') ? 0 : text.find("\n["); at < text.size();) {
        const std::size_t key = text.find('[', at) + 1;
        const std::size_t lines = text.find("]\n", key);
        at = text.find("\n[", lines);
        found[text.substr(key, lines - key)] = text.substr(lines, at - lines);
      }
    }
    return found;
  }();
  return kEntries;
}

/// The lines are `en text` and `ko text`. A longer text repeats its tag.
Words read_entry(std::string_view lines) {
  std::string english, korean;
  for (const std::string_view line : io::split(lines, '\n')) {
    if (!line.starts_with("en") && !line.starts_with("ko")) continue;
    std::string& text = line.starts_with("en") ? english : korean;
    if (!text.empty()) text += '\n';
    text += line.substr(std::min<std::size_t>(3, line.size()));
  }
  return Words::verbatim(std::move(english), std::move(korean));
}

}  // namespace

const std::map<std::string, Words, std::less<>>& all_messages() {
  static const auto kMessages = [] {
    std::map<std::string, Words, std::less<>> messages;
    for (const auto& [key, lines] : entries()) messages.emplace(key, read_entry(lines));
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
  const auto found = entries().find(key);
  if (found == entries().end()) throw std::logic_error("no message " + std::string(key));
  Words message = read_entry(found->second);
  if (values.size() == 0) return message;
  const auto fill = [&](Language language) {
    fmt::dynamic_format_arg_store<fmt::format_context> store;
    for (const Words& value : values) store.push_back(value.in(language));
    return fmt::vformat(message.in(language), store);
  };
  return verbatim(fill(Language::kEnglish), fill(Language::kKorean));
}

Words span_of(std::int64_t first, std::int64_t last) {
  return first == last ? Words("figure.span-of-one", first) : Words("figure.span", first, last);
}

}  // namespace accrue::practice
