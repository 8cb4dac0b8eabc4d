#include "contest/solution/outline.hpp"

#include <algorithm>
#include <vector>

#include "io/text.hpp"

namespace accrue::contest {
namespace {

using Tokens = std::vector<std::string_view>;

bool is_name_part(char c) {
  return (io::to_lower(c) >= 'a' && io::to_lower(c) <= 'z') || io::is_digit(c) || c == '_' ||
         c == '$' || static_cast<unsigned char>(c) >= 0x80;
}

bool is_among(std::string_view token, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, token) != words.end();
}

/// The length of the comment or the string that `text` starts with, or 0.
std::size_t length_to_skip(std::string_view text, Syntax syntax) {
  const auto through = [&](std::string_view end, std::size_t from) {
    return std::min(text.find(end, from), text.size()) + end.size();
  };
  if (text.starts_with(syntax == Syntax::kPython ? "#" : "//")) return through("\n", 1);
  if (syntax != Syntax::kPython && text.starts_with("/*")) return through("*/", 2);
  if (text.starts_with(R"(""")") || text.starts_with("'''")) return through(text.substr(0, 3), 3);
  if (text.front() != '"' && text.front() != '\'') return 0;
  std::size_t at = 1;
  while (at < text.size() && text[at] != text.front() && text[at] != '\n') {
    at += text[at] == '\\' ? 2 : 1;
  }
  return at + 1;
}

/// Names, numbers, and single marks.
Tokens tokens_of(std::string_view text, Syntax syntax) {
  Tokens tokens;
  while (!(text = io::trim(text)).empty()) {
    std::size_t length = length_to_skip(text, syntax);
    if (length == 0) {
      const auto goes_on = [&](char c) {  // C++ has numbers such as 1'000.
        return is_name_part(c) || (c == '\'' && io::is_digit(text.front()));
      };
      length = std::max<std::size_t>(std::ranges::find_if_not(text, goes_on) - text.begin(), 1);
      tokens.push_back(text.substr(0, length));
    }
    text.remove_prefix(std::min(length, text.size()));
  }
  return tokens;
}

/// A function is defined, not called, where its type or `def` stands before it.
bool defines(const Tokens& tokens, std::size_t at, std::string_view function) {
  return tokens[at] == function && at > 0 && at + 1 < tokens.size() && tokens[at + 1] == "(" &&
         is_name_part(tokens[at - 1].front()) && !is_among(tokens[at - 1], {"return", "new"});
}

/// Such as "week3.sums.", or empty.
std::string package_of(const Tokens& tokens) {
  if (tokens.empty() || tokens.front() != "package") return "";
  std::string name;
  for (std::size_t at = 1; at < tokens.size() && tokens[at] != ";"; ++at) name += tokens[at];
  return name + '.';
}

void find_classes(const Tokens& tokens, Outline& outline) {
  constexpr std::size_t kLongestName = 1000;
  const std::string package = package_of(tokens).substr(0, kLongestName);
  std::vector<std::string> scopes;  // For each open brace, the class that it is in.
  std::string declared;
  bool is_public = false;
  for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
    const std::string_view token = tokens[at];
    const std::string current = scopes.empty() ? "" : scopes.back();
    if (token == "public") {
      is_public = scopes.empty();
    } else if (is_among(token, {"class", "interface", "enum", "record"}) &&
               is_name_part(tokens[at + 1].front())) {
      declared = (scopes.empty() ? package : current + '$') + std::string(tokens[at + 1]);
      declared.resize(std::min(declared.size(), kLongestName));
      if (is_public) outline.public_class = tokens[at + 1];
    } else if (token == "{") {
      scopes.push_back(declared.empty() ? current : declared);
      declared.clear();
      is_public = false;
    } else if (token == "}" && !scopes.empty()) {
      scopes.pop_back();
    }
    // Of several, the judge would take the one in the class that it names.
    const auto claim = [&](std::string_view method, std::string_view usual, std::string& owner) {
      if (defines(tokens, at, method) && (owner.empty() || current == package + std::string(usual)))
        owner = current;
    };
    claim("main", "Main", outline.main_class);
    claim("solution", "Solution", outline.solution_class);
  }
}

}  // namespace

Outline outline_of(std::string_view source, Syntax syntax) {
  const Tokens tokens = tokens_of(source, syntax);
  Outline outline;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const std::string_view token = tokens[at];
    outline.defines_solution |= defines(tokens, at, "solution");
    if (syntax == Syntax::kPython) {
      outline.is_program |= is_among(token, {"print", "write"});
      outline.reads_input |= is_among(token, {"input", "stdin", "open"});
    } else {
      outline.is_program |= defines(tokens, at, "main");
      outline.reads_input |= is_among(token, {"in", "cin", "stdin", "scanf", "getchar"});
    }
  }
  if (syntax == Syntax::kJava) find_classes(tokens, outline);
  return outline;
}

}  // namespace accrue::contest
