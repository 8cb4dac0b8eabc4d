#include "platform/tools.hpp"

#include <iconv.h>

#include <cstdint>

namespace accrue::platform {

char path_list_separator() { return ':'; }

std::vector<std::string> program_file_names(std::string_view name) { return {std::string(name)}; }

std::vector<std::string> native_compiler_options() { return {}; }

bool starts_programs_slowly() { return false; }

int node_stack_kilobytes() { return 65500; }

// The target's own name may hold a colon.
std::string reach_from(const std::filesystem::path& folder, const std::filesystem::path& target) {
  create_directory_symlink(target, folder / "beside");
  return "beside";
}

std::optional<Converted> to_utf8(std::string bytes, const std::string& encoding) {
  iconv_t opened = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1) return std::nullopt;
  std::string text(4 * bytes.size(), '\0');
  char* from = bytes.data();
  char* to = text.data();
  std::size_t unread = bytes.size(), room = text.size();
  iconv(opened, &from, &unread, &to, &room);
  iconv_close(opened);
  text.resize(text.size() - room);
  return Converted{std::move(text), unread == 0};
}

}  // namespace accrue::platform
