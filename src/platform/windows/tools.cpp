#include "platform/tools.hpp"

#include <algorithm>
#include <charconv>
#include <map>

#include "platform/windows/system.hpp"

namespace accrue::platform {
namespace {

/// Windows numbers its encodings. Gives 0 for a name that is not known.
UINT code_page_named(std::string name) {
  static const std::map<std::string, UINT> kCodePages{
      {"utf8", CP_UTF8}, {"euckr", 949},    {"uhc", 949},       {"shiftjis", 932},
      {"sjis", 932},     {"gbk", 936},      {"gb2312", 936},    {"gb18030", 54936},
      {"big5", 950},     {"latin1", 28591}, {"iso88591", 28591}};
  std::erase_if(name, [](char c) { return c == '-' || c == '_'; });
  CharLowerA(name.data());
  if (const auto known = kCodePages.find(name); known != kCodePages.end()) return known->second;
  for (const std::string_view prefix : {"cp", "ms", "windows"}) {
    UINT number = 0;
    const char* end = name.data() + name.size();
    if (name.starts_with(prefix) && std::from_chars(&name[prefix.size()], end, number).ptr == end)
      return number;
  }
  return 0;
}

std::optional<std::string> line_to_utf8(std::string_view line, UINT code_page) {
  const auto size = static_cast<int>(line.size());
  std::wstring wide(line.size(), L'\0');
  wide.resize(
      MultiByteToWideChar(code_page, MB_ERR_INVALID_CHARS, line.data(), size, wide.data(), size));
  if (wide.empty()) return std::nullopt;
  std::string text(3 * wide.size(), '\0');
  text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()),
                                  text.data(), static_cast<int>(text.size()), nullptr, nullptr));
  return text;
}

}  // namespace

char path_list_separator() { return ';'; }

std::vector<std::string> program_file_names(std::string_view name) {
  // Where Python is not installed, the last two only offer to install it.
  if (name == "python3") return {"py.exe", "python.exe", "python3.exe"};
  const std::string stem(name);
  return {stem + ".exe", stem + ".bat", stem + ".cmd"};
}

// A program's stack is set when it is linked. ACCRUE_HAS_NO_DEV is for the drivers.
std::vector<std::string> native_compiler_options() {
  return {"-Wl,--stack,268435456", "-DACCRUE_HAS_NO_DEV"};
}

bool starts_programs_slowly() { return true; }

// node.exe is linked with 8 MB.
int node_stack_kilobytes() { return 7800; }

// Making a link takes a privilege.
std::string reach_from(const std::filesystem::path& /*folder*/,
                       const std::filesystem::path& target) {
  return target.string();
}

// Windows does not say where it failed, so it is given a line at a time.
std::optional<Converted> to_utf8(std::string bytes, const std::string& encoding) {
  const UINT code_page = code_page_named(encoding);
  if (IsValidCodePage(code_page) == 0) return std::nullopt;
  Converted converted{"", true};
  for (std::string_view rest = bytes; !rest.empty() && converted.is_whole;) {
    const std::string_view line = rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
    const auto text = line_to_utf8(line, code_page);
    converted.text += text.value_or("");
    converted.is_whole = text.has_value();
    rest.remove_prefix(line.size());
  }
  return converted;
}

}  // namespace accrue::platform
