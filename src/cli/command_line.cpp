// The only file that includes CLI11, which is slow to compile.

#include "cli/command_line.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

#include "cli/help.hpp"
#include "io/text.hpp"
#include "platform/console.hpp"
#include "runtime/wording.hpp"

namespace accrue::cli {
namespace {

/// Reads "200M", "1.5GB", "4GiB" or a plain number of bytes.
std::uint64_t memory_size(const Option& /*option*/, std::string_view typed) {
  const std::string size = io::to_lower(io::with_plain_spaces(typed));
  const std::size_t digits = std::min(size.find_first_not_of("0123456789."), size.size());
  std::string_view unit = io::trim(std::string_view(size).substr(digits));
  if (unit.ends_with('b')) unit.remove_suffix(unit.size() == 3 && unit[1] == 'i' ? 2 : 1);
  const std::size_t power = unit.size() <= 1 ? std::string_view(" kmgt").find(unit) : SIZE_MAX;
  const auto number = io::parse_number<double>(size.substr(0, digits));
  if (number && power != SIZE_MAX) {
    const double bytes = std::ldexp(*number, 10 * static_cast<int>(power));
    if (bytes >= 1 && bytes < 0x1p63) return static_cast<std::uint64_t>(bytes);
  }
  throw Complaint("command.size", runtime::quoted(typed));
}

std::string simd_target(const Option& /*option*/, std::string_view typed) {
  const std::vector<std::string> targets = simd_targets();
  if (typed.empty() || std::ranges::count(targets, io::to_lower(typed)) > 0)
    return io::to_lower(typed);
  throw Complaint("command.target", runtime::quoted(typed),
                  fmt::to_string(fmt::join(targets, ", ")));
}

/// From words that may not parse.
Language language_asked_by(const std::vector<std::string>& words) {
  constexpr std::string_view kJoined = "--lang=";
  std::string name;
  for (std::size_t at = 0; at < words.size() && words[at] != "--"; ++at) {
    if (words[at] == "--lang" && at + 1 < words.size()) name = words[at + 1];
    if (words[at].starts_with(kJoined)) name = words[at].substr(kJoined.size());
  }
  // The variables count even where their locale is not installed, which setlocale would refuse.
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (const char* value = std::getenv(variable); name.empty() && value != nullptr) name = value;
  }
  if (name.empty()) name = platform::system_locale();
  return io::to_lower(name.substr(0, name.find_first_of("_.-"))) == "ko" ? Language::kKorean
                                                                         : Language::kEnglish;
}

/// The first word that is no option of a group's, nor an option's value.
auto command_word(const Request& request) {
  const BoundCommand group(*request.command, request.is_translated);
  auto word = request.words.begin();
  while (word != request.words.end() && word->starts_with('-')) {
    const auto takes_value = [&](const Option& o) { return o.names == *word && !o.is_flag(); };
    word +=
        std::ranges::any_of(group.options.list(), takes_value) && word + 1 != request.words.end()
            ? 2
            : 1;
  }
  return word;
}

/// CLI11 has no long names with one dash, so bedtools' "-fi" is known to it as "--fi", here and
/// in the `words`.
std::string parser_names(const Option& option, std::vector<std::string>& words) {
  std::vector<std::string> names;
  for (const std::string_view name : io::split(option.names, ',')) {
    const bool one_dash_long = name.size() > 2 && name[0] == '-' && name[1] != '-';
    std::ranges::replace(words, name, names.emplace_back(one_dash_long ? "-" : "").append(name));
  }
  return fmt::to_string(fmt::join(names, ","));
}

/// The values of each option. CLI11 is left as little to refuse as may be, since it speaks English.
std::vector<std::vector<std::string>> values_of(const std::deque<Option>& options,
                                                std::vector<std::string> words) {
  const std::string last_word = words.empty() ? "" : words.back();
  CLI::App parser;
  parser.set_help_flag();
  parser.allow_extras();
  parser.allow_windows_style_options(false);  // "/x" is a path on every system.
  std::vector<const CLI::Option*> parsed;
  for (const Option& option : options) {
    const std::string name = parser_names(option, words);
    CLI::Option* added = option.is_flag() ? parser.add_flag(name) : parser.add_option(name);
    if (!option.is_positional()) added->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    if (option.is_positional() && option.repeats) added->expected(0, -1)->allow_extra_args();
    if (option.takes_list) added->expected(1, -1)->allow_extra_args()->take_all();
    parsed.push_back(added);
  }
  std::ranges::reverse(words);  // The order in which CLI11 takes a vector.
  try {
    parser.parse(words);
  } catch (const CLI::ArgumentMismatch&) {
    throw Complaint("command.no-value", last_word);
  }
  for (std::size_t at = 0; at < options.size(); ++at) {
    if (options[at].is_refused && parsed[at]->count() > 0)
      throw InputError(options[at].names + ": " + options[at].help.in(Language::kEnglish));
  }
  std::vector<std::string> extras = parser.remaining();
  std::erase(extras, "--");
  if (!extras.empty())
    throw Complaint("command.unexpected", fmt::to_string(fmt::join(extras, " ")));

  std::vector<std::vector<std::string>> values;
  values.reserve(options.size());
  for (const Option& option : options) {
    const auto& given = values.emplace_back(parsed[values.size()]->results());
    if (given.empty() && option.is_required) throw Complaint("command.required", option.name());
    if (option.is_flag() && std::ranges::count(given, "true") != std::ssize(given)) {
      throw Complaint("command.flag", option.name());
    }
  }
  return values;
}

}  // namespace

BoundCommand::BoundCommand(const Command& command, bool is_translated) {
  if (command.make != nullptr) {
    action = command.make();
    action->declare(options);
    if (std::ranges::count(options.list(), "--output", &Option::name) == 0) {
      options.text("-o,--output", "FILE", action->output_help(), common.output);
    }
    if (action->has_json())
      options.flag("--json", Help::keyed("command.as-json"), common.wants_json);
  }
  if (is_translated) {
    options.choice<Language>("--lang", "LANGUAGE", Help::keyed("command.lang"), common.language,
                             std::array{"en", "ko"});
  }
  own_options = options.list().size();
  options.number("--threads", "N", Help::keyed("command.threads"), common.execution.threads,
                 {1, 4096});
  options.add("--simd", "NAME", Help::keyed("command.simd"), common.execution.simd, simd_target);
  options.add("--max-memory", "SIZE", Help::keyed("command.max-memory"),
              common.execution.max_memory, memory_size);
  options.flag("--quiet", Help::keyed("command.quiet"), common.is_quiet);
}

bool Request::asks_for(std::string_view flag) const {
  const auto end = std::ranges::find(words, "--");
  return std::find(words.begin(), end, flag) != end;
}

Request find_command(const Command& root, std::vector<std::string> words, Language& language) {
  if (!words.empty() && words.front() == "help") words.front() = "--help";
  Request request{&root, root.name, false, std::move(words)};
  while (request.command->is_group()) {
    const auto word = command_word(request);
    if (word == request.words.end()) break;
    const Command& group = *request.command;
    const auto command = std::ranges::find(group.subcommands, *word, &Command::name);
    if (command == group.subcommands.end()) {
      throw Complaint("command.unknown", runtime::quoted(*word), request.path,
                      subcommand_names(group, ", "));
    }
    request.words.erase(word);
    request.command = &*command;
    request.path += ' ' + command->name;
    request.is_translated = request.is_translated || command->is_translated;
    if (command->is_translated) language = language_asked_by(request.words);
  }
  return request;
}

void parse_options(const Request& request, Options& options) {
  std::vector<std::vector<std::string>> values;
  try {
    values = values_of(options.list(), request.words);
  } catch (const Complaint& complaint) {
    throw Complaint("command.see-help", complaint.words, request.path);
  }
  for (std::size_t at = 0; at < values.size(); ++at) {
    Option& option = options.list()[at];
    if (values[at].size() > 1 && !option.is_flag() && !option.repeats)
      throw Complaint("command.repeated", option.name());
    option.is_given = !values[at].empty();
    for (const std::string& value : values[at]) option.store(value);
  }
  options.check_relations();
}

}  // namespace accrue::cli
