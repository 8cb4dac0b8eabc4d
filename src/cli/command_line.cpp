// The only file that includes CLI11, which is slow to compile.

#include "cli/command_line.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <algorithm>

#include "accrue/error.hpp"
#include "accrue/version.hpp"
#include "cli/help.hpp"
#include "runtime/wording.hpp"

namespace accrue::cli {
namespace {

std::vector<Option> all_options(const Command& command) {
  std::vector<Option> options = command.options;
  for (Option& option : common_options()) options.push_back(std::move(option));
  return options;
}

/// CLI11 has no long names with one dash, so bedtools' "-fi" is known to it as "--fi".
std::string parser_name(const std::string& name) {
  const bool one_dash_long = name.size() > 2 && name[0] == '-' && name[1] != '-' && name[2] != ',';
  return one_dash_long ? '-' + name : name;
}

/// The first word that is no option of the group's, nor an option's value.
auto command_word(const Command& group, const std::vector<std::string>& words) {
  const std::vector<Option> options = all_options(group);
  auto word = words.begin();
  while (word != words.end() && word->starts_with('-')) {
    const auto takes_value = [&](const Option& o) { return o.names == *word && !o.value.empty(); };
    word += std::ranges::any_of(options, takes_value) && word + 1 != words.end() ? 2 : 1;
  }
  return word;
}

/// Takes the words that name a command off `words`, and adds them to `path`.
const Command& take_command(const Command& group, std::vector<std::string>& words,
                            std::string& path) {
  const auto word = command_word(group, words);
  if (group.run != nullptr || word == words.end()) return group;
  const auto command = std::ranges::find(group.subcommands, *word, &Command::name);
  if (command == group.subcommands.end()) {
    throw InputError(fmt::format("{} is no command; `{}` has {}", runtime::quoted(*word), path,
                                 fmt::join(subcommand_names(group), ", ")));
  }
  words.erase(word);
  path += ' ' + command->name;
  return take_command(*command, words, path);
}

bool asks_for(const std::vector<std::string>& words, std::string_view flag) {
  const auto end = std::ranges::find(words, "--");
  return std::find(words.begin(), end, flag) != end;
}

void check(const Option& option, const std::vector<std::string>& values) {
  if (values.empty() && option.required) throw CLI::RequiredError(option.key());
  if (values.size() > 1 && !option.value.empty() && !option.repeats) {
    throw InputError(option.key() + " is given more than once");
  }
  for (const std::string& value : values) {
    if (option.choices.empty() || std::ranges::count(option.choices, value) > 0) continue;
    throw InputError(fmt::format("{} is one of {}, not {}", option.key(),
                                 fmt::join(option.choices, ", "), runtime::quoted(value)));
  }
}

Arguments parse_options(const std::vector<Option>& options, std::vector<std::string> words) {
  CLI::App parser;
  parser.set_help_flag();
  std::vector<const CLI::Option*> parsed;
  for (const Option& option : options) {
    const std::string name = parser_name(option.names);
    std::ranges::replace(words, option.names, name);
    const bool is_flag = !option.is_positional() && option.value.empty();
    CLI::Option* added = is_flag ? parser.add_flag(name)->disable_flag_override()
                                 : parser.add_option(name)->type_name(option.value);
    // A repeat is reported below, under the name that the user typed.
    if (!option.is_positional()) added->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    if (option.is_positional() && option.repeats) added->expected(0, -1)->allow_extra_args();
    parsed.push_back(added);
  }
  std::ranges::reverse(words);  // The order in which CLI11 takes a vector.
  parser.parse(words);

  Arguments arguments;
  for (std::size_t i = 0; i < options.size(); ++i) {
    const std::vector<std::string>& values = parsed[i]->results();
    check(options[i], values);
    if (values.empty()) continue;
    arguments[options[i].key()] =
        options[i].repeats ? fmt::format("{}", fmt::join(values, std::string_view("\0", 1)))
                           : values.back();
  }
  return arguments;
}

}  // namespace

Translator translator_for(const Command& root, const std::vector<std::string>& words) {
  const auto word = command_word(root, words);
  if (word == words.end()) return in_english;
  const auto command = std::ranges::find(root.subcommands, *word, &Command::name);
  const bool translates = command != root.subcommands.end() && command->translator_for != nullptr;
  return translates ? command->translator_for(words) : in_english;
}

std::optional<Request> parse_command_line(const Command& root, std::vector<std::string> words,
                                          std::ostream& out) {
  if (!words.empty() && words.front() == "help") words.front() = "--help";
  const Translator translate = translator_for(root, words);
  std::string path = root.name;
  const Command& command = take_command(root, words, path);
  if (asks_for(words, "--help") || asks_for(words, "-h")) {
    out << help_page(command, path, translate);
    return std::nullopt;
  }
  if (asks_for(words, "--version")) {
    out << root.name << ' ' << version() << '\n';
    return std::nullopt;
  }
  if (command.run == nullptr) {
    throw InputError(fmt::format("give a command: {} (see `{} --help`)",
                                 fmt::join(subcommand_names(command), ", "), path));
  }
  try {
    return Request{&command, parse_options(all_options(command), std::move(words))};
  } catch (const CLI::ParseError& error) {
    throw InputError(fmt::format("{} (see `{} --help`)", error.what(), path));
  }
}

}  // namespace accrue::cli
