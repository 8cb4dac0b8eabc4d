#include "practice/common/outline.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "io/text.hpp"

namespace accrue::practice {
namespace {

using Tokens = std::vector<std::string_view>;

bool is_name_part(char c) {
  return (io::to_lower(c) >= 'a' && io::to_lower(c) <= 'z') || io::is_digit(c) || c == '_' ||
         c == '$' || static_cast<unsigned char>(c) >= 0x80;
}

bool is_one_of(std::string_view token, std::initializer_list<std::string_view> words) {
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
  if (syntax == Syntax::kJavaScript && text.front() == '`') return through("`", 1);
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
         is_name_part(tokens[at - 1].front()) && !is_one_of(tokens[at - 1], {"return", "new"});
}

/// Whether the token at `at` reads standard input. A variable may have any of these names.
bool reads_input(const Tokens& tokens, std::size_t at, Syntax syntax) {
  const std::string_view token = tokens[at];
  const auto before = [&](std::size_t back) { return at >= back ? tokens[at - back] : ""; };
  const bool is_called = at + 1 < tokens.size() && tokens[at + 1] == "(" && before(1) != "def";
  switch (syntax) {
    case Syntax::kPython:  // `input = sys.stdin.readline` reads nothing until it is called.
      return token == "stdin" ? before(4) != "input"
                              : is_called && is_one_of(token, {"input", "open"});
    case Syntax::kJavaScript: return is_one_of(token, {"stdin", "readFileSync"});
    case Syntax::kC:
    case Syntax::kCpp:
      if (token == "cin") return at + 2 >= tokens.size() || tokens[at + 2] != "tie";
      return token == "stdin" || (is_called && is_one_of(token, {"scanf", "getchar", "gets"}));
    default:
      return (token == "in" && (before(1) == "." || before(1) == "`") &&
              (before(2) == "System" || before(3) == "System" || before(2) == "FileDescriptor")) ||
             (is_called && is_one_of(token, {"readLine", "readln"}));
  }
}

/// Such as "week3.sums.", or empty.
std::string package_of(const Tokens& tokens) {
  if (tokens.empty() || tokens.front() != "package") return "";
  std::string name;
  for (std::size_t at = 1; at < tokens.size() && (at == 1 || tokens[at - 1] == "."); at += 2) {
    (name += tokens[at]) += '.';
  }
  return name;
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
    } else if (is_one_of(token, {"class", "interface", "enum", "record"}) &&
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
    const bool is_script = syntax == Syntax::kPython || syntax == Syntax::kJavaScript;
    const bool is_assigned = is_script && tokens[at] == "solution" && at + 2 < tokens.size() &&
                             tokens[at + 1] == "=" &&
                             (syntax == Syntax::kJavaScript || tokens[at + 2] == "lambda");
    outline.defines_solution |= defines(tokens, at, "solution") || is_assigned;
    outline.is_program |=
        is_script ? is_one_of(tokens[at], {"print", "write", "log"}) : defines(tokens, at, "main");
    outline.reads_input |= reads_input(tokens, at, syntax);
  }
  if (syntax == Syntax::kJava || syntax == Syntax::kKotlin) find_classes(tokens, outline);
  return outline;
}

std::string without_comments(std::string_view source, Syntax syntax) {
  std::string code;
  while (!source.empty()) {
    const std::size_t length = length_to_skip(source, syntax);
    const std::string_view piece = source.substr(0, std::max<std::size_t>(length, 1));
    code += length > 0 && is_one_of(piece.substr(0, 1), {"#", "/"}) ? " " : piece;
    source.remove_prefix(piece.size());
  }
  return code;
}

bool repeats_one_row(std::string_view source) {
  std::string code(source);
  std::erase_if(code, io::is_space);
  for (const char* sign : {".fill(newArray(", ".fill(Array(", ".fill(["}) {
    if (code.find(sign) != std::string::npos) return true;
  }
  for (auto open = code.find("[["); open != std::string::npos; open = code.find("[[", open + 1)) {
    std::size_t end = open + 1;
    for (int depth = 1; depth > 0 && end < code.size() && end < open + 200; ++end) {
      depth += static_cast<int>(code[end] == '[') - static_cast<int>(code[end] == ']');
    }
    if (code.compare(end - 1, 2, "]*") == 0) return true;
  }
  return false;
}

}  // namespace accrue::practice
