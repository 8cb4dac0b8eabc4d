#include "cli/help.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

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

std::string option_section(std::string_view title, const std::vector<Option>& options,
                           Translator translate) {
  std::string section = options.empty() ? "" : fmt::format("\n{}:\n", translate(title));
  for (const Option& option : options) section += entry(spelling(option), translate(option.help));
  return section;
}

}  // namespace

std::vector<std::string> subcommand_names(const Command& group) {
  std::vector<std::string> names;
  names.reserve(group.subcommands.size());
  for (const Command& command : group.subcommands) names.push_back(command.name);
  return names;
}

std::string spelling(const Option& option) {
  std::string names = fmt::format("{}", fmt::join(io::split(option.names, ','), ", "));
  if (option.value.empty()) return names;
  if (option.choices.empty()) return names + ' ' + option.value;
  return fmt::format("{} {}", names, fmt::join(option.choices, "|"));
}

std::string synopsis(const Command& command, std::string_view path) {
  std::string line(path);
  if (command.run == nullptr) return line + " COMMAND ...";
  for (const Option& option : command.options) {
    if (option.is_positional()) {
      line += option.required ? ' ' + option.names : " [" + option.names + ']';
    } else if (option.required) {
      line += ' ' + option.names.substr(0, option.names.find(',')) + ' ' + option.value;
    }
  }
  return line + " [OPTIONS]";
}

std::string help_page(const Command& command, std::string_view path, Translator translate) {
  std::string page = fmt::format("{}\n\n{}: {}\n", translate(command.summary), translate("Usage"),
                                 synopsis(command, path));
  if (command.run == nullptr) {
    page += fmt::format("\n{}:\n", translate("Commands"));
    for (const Command& inner : command.subcommands)
      page += entry(inner.name, translate(inner.summary));
  }
  page += option_section("Arguments", command.options, translate);
  page += option_section("Options of every command", common_options(), translate);
  return page + fmt::format("\n{}:\n  {}\n", translate("Example"), command.example);
}

}  // namespace accrue::cli
