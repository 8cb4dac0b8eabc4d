#include "cli/manual.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "accrue/version.hpp"
#include "cli/help.hpp"
#include "io/text.hpp"

namespace accrue::cli {
namespace {

/// Calls `visit(command, path)` for a command and for all below it.
template <class Visit>
void for_each_command(const Command& command, const std::string& path, const Visit& visit) {
  visit(command, path);
  for (const Command& inner : command.subcommands) {
    for_each_command(inner, path + ' ' + inner.name, visit);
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

std::string roff_options(const std::vector<Option>& options) {
  std::string list;
  for (const Option& option : options) {
    list += fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(spelling(option)), roff(option.help));
    if (option.is_positional() && !option.choices.empty()) {
      list += fmt::format("({})\n", fmt::join(option.choices, ", "));
    }
  }
  return list;
}

/// One branch of the script's `case`: what may follow the words in `path`.
std::string completion_branch(const Command& command, const std::string& path) {
  std::vector<Option> options = common_options();
  options.insert(options.end(), command.options.begin(), command.options.end());
  std::vector<std::string> words = subcommand_names(command);
  std::vector<std::string_view> flags{"--help"};
  std::string values;
  for (const Option& option : options) {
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

std::string man_page(const Command& root) {
  std::string page = fmt::format(
      ".TH ACCRUE 1 \"\" \"accrue {}\"\n.SH NAME\naccrue \\- {}\n.SH SYNOPSIS\n{}\n.SH "
      "DESCRIPTION\n"
      "Results go to standard output, and all else to standard error. A file named \\- is "
      "standard\n"
      "input or output, and any input may be compressed. An output file appears whole or not at "
      "all.\n"
      ".SH OPTIONS\n{}.SH COMMANDS\n",
      version(), root.summary, synopsis(root, root.name), roff_options(common_options()));
  for_each_command(root, root.name, [&](const Command& command, const std::string& path) {
    if (command.run == nullptr) return;
    page += fmt::format(".SS \"{}\"\n{}.\n{}.PP\nExample:\n.RS\n{}\n.RE\n",
                        roff(synopsis(command, path)), roff(command.summary),
                        roff_options(command.options), roff(command.example));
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
  for_each_command(root, root.name, [&](const Command& command, const std::string& path) {
    paths.push_back(path);
    branches += completion_branch(command, path);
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
