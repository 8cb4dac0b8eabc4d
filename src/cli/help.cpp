#include "cli/help.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <ranges>

#include "accrue/version.hpp"
#include "io/text.hpp"

namespace accrue::cli {
namespace {

constexpr std::size_t kTermWidth = 26;
constexpr std::size_t kPageWidth = 80;

/// A Korean letter takes two columns, which fmt knows as it pads.
bool fits_page(const std::string& line) {
  return fmt::formatted_size("{:<{}}", line, kPageWidth + 1) > line.size();
}

/// A term, with its meaning wrapped in a column beside it.
std::string entry(std::string_view term, std::string_view meaning) {
  std::string lines;
  std::string line = fmt::format("  {:<{}}", term, kTermWidth - 2);
  for (auto word = io::take_word(meaning); !word.empty(); word = io::take_word(meaning)) {
    const bool term_is_long = lines.empty() && line.size() == term.size() + 2;
    if (term_is_long || !fits_page(line + ' ' + std::string(word))) {
      lines += line + '\n';
      line = std::string(kTermWidth, ' ');
    }
    line += ' ' + std::string(word);
  }
  return lines + line + '\n';
}

/// How an option is typed, such as "-o, --output FILE" or "--lang en|ko".
std::string spelling(const Option& option) {
  std::string names = fmt::format("{}", fmt::join(io::split(option.names, ','), ", "));
  if (option.value.empty()) return names;
  if (option.choices.empty()) return names + ' ' + option.value;
  return fmt::format("{} {}", names, fmt::join(option.choices, "|"));
}

auto own_options(const BoundCommand& bound) {
  return bound.options.list() | std::views::take(bound.own_options);
}

auto common_options(const BoundCommand& bound) {
  return bound.options.list() | std::views::drop(bound.own_options);
}

std::string synopsis(const BoundCommand& bound, std::string line) {
  if (!bound.action) return line + " COMMAND ...";
  for (const Option& option : bound.options.list()) {
    if (option.is_positional()) {
      line += option.is_required ? ' ' + option.names : " [" + option.names + ']';
    } else if (option.is_required) {
      line += ' ' + option.names.substr(0, option.names.find(',')) + ' ' + option.value;
    }
  }
  return line + " [OPTIONS]";
}

std::string option_section(std::string_view title_key, auto options, Language language) {
  std::string section =
      options.empty() ? "" : fmt::format("\n{}:\n", Words(title_key).in(language));
  for (const Option& option : options) section += entry(spelling(option), option.help.in(language));
  return section;
}

/// Calls `visit(command, bound, path)` for a command and for all below it.
void for_each_command(const Command& command, const std::string& path, bool is_translated,
                      const auto& visit) {
  is_translated = is_translated || command.is_translated;
  visit(command, BoundCommand(command, is_translated), path);
  for (const Command& inner : command.subcommands) {
    for_each_command(inner, path + ' ' + inner.name, is_translated, visit);
  }
}

/// A line that roff prints as it is.
std::string roff(std::string_view text) {
  std::string line = "\\&";
  for (const char c : text) {
    switch (c) {
      case '\\': line += "\\e"; break;
      case '-': line += "\\-"; break;
      case '\'': line += "\\(aq"; break;
      case '^': line += "\\(ha"; break;
      default: line += c;
    }
  }
  return line;
}

std::string roff_options(auto options) {
  std::string list;
  for (const Option& option : options) {
    list += fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(spelling(option)),
                        roff(option.help.in(Language::kEnglish)));
    if (option.is_positional() && !option.choices.empty()) {
      list += fmt::format("({})\n", fmt::join(option.choices, ", "));
    }
  }
  return list;
}

/// One branch of the script's `case`: what may follow the words in `path`.
std::string completion_branch(const Command& command, const BoundCommand& bound,
                              const std::string& path) {
  std::vector<std::string> words;
  if (command.is_group()) words.push_back(subcommand_names(command, " "));
  std::vector<std::string_view> flags{"--help"};
  std::string values;
  for (const Option& option : bound.options.list()) {
    if (option.is_positional()) {
      words.insert(words.end(), option.choices.begin(), option.choices.end());
      continue;
    }
    const auto names = io::split(option.names, ',');
    flags.insert(flags.end(), names.begin(), names.end());
    if (option.value.empty()) continue;
    values += fmt::format("        {}) words='{}' ;;\n", fmt::join(names, "|"),
                          fmt::join(option.choices, " "));
  }
  return fmt::format("    '{}')\n      words='{}' flags='{}'\n      case $3 in\n{}      esac ;;\n",
                     path, fmt::join(words, " "), fmt::join(flags, " "), values);
}

}  // namespace

std::string subcommand_names(const Command& group, std::string_view separator) {
  std::string names;
  for (const Command& command : group.subcommands)
    names.append(names.empty() ? "" : separator) += command.name;
  return names;
}

std::string help_page(const Request& request, Language language) {
  const Command& command = *request.command;
  const BoundCommand bound(command, request.is_translated);
  std::string page =
      fmt::format("{}\n\n{}: {}\n", command.summary.in(language),
                  Words("command.usage").in(language), synopsis(bound, request.path));
  if (command.is_group()) page += fmt::format("\n{}:\n", Words("command.commands").in(language));
  for (const Command& inner : command.subcommands)
    page += entry(inner.name, inner.summary.in(language));
  page += option_section("command.arguments", own_options(bound), language);
  page += option_section("command.common", common_options(bound), language);
  return page +
         fmt::format("\n{}:\n  {}\n", Words("command.example").in(language), command.example);
}

std::string man_page(const Command& root) {
  const BoundCommand top(root, false);
  std::string page = fmt::format(
      ".TH ACCRUE 1 \"\" \"accrue {}\"\n.SH NAME\naccrue \\- {}\n.SH SYNOPSIS\n{}\n.SH "
      "DESCRIPTION\n"
      "Results go to standard output, and all else to standard error. A file named \\- is "
      "standard\n"
      "input or output, and any input may be compressed. An output file appears whole or not at "
      "all.\n"
      ".SH OPTIONS\n{}.SH COMMANDS\n",
      version(), root.summary.in(Language::kEnglish), synopsis(top, root.name),
      roff_options(common_options(top)));
  for_each_command(root, root.name, false,
                   [&](const Command& command, const BoundCommand& bound, const std::string& path) {
                     if (command.is_group()) return;
                     page += fmt::format(".SS \"{}\"\n{}.\n{}.PP\nExample:\n.RS\n{}\n.RE\n",
                                         roff(synopsis(bound, path)),
                                         roff(command.summary.in(Language::kEnglish)),
                                         roff_options(own_options(bound)), roff(command.example));
                   });
  return page +
         ".SH EXIT STATUS\n.TP\n0\nDone.\n.TP\n1\nA negative verdict: a counterexample, an invalid "
         "test, or no recurrence.\n.TP\n2\nBad usage, bad input, or a limit reached.\n"
         ".SH ENVIRONMENT\n.TP\nNO_COLOR\nIf set, nothing is printed in colour.\n"
         ".SH SEE ALSO\nThe manuals and examples, installed under share/doc/accrue.\n";
}

std::string bash_completion(const Command& root) {
  std::vector<std::string> paths;
  std::string branches;
  for_each_command(root, root.name, false,
                   [&](const Command& command, const BoundCommand& bound, const std::string& path) {
                     paths.push_back(path);
                     branches += completion_branch(command, bound, path);
                   });
  return fmt::format(R"bash(_accrue() {{
  local path=accrue word words flags
  for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
    case "$path $word" in '{}') path+=" $word" ;; esac
  done
  case $path in
{}  esac
  [[ $2 != -* ]] || words=$flags
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}}
complete -o default -F _accrue accrue
)bash",
                     fmt::join(paths, "'|'"), branches);
}

}  // namespace accrue::cli
