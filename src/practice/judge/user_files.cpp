#include "practice/judge/user_files.hpp"

#include <algorithm>
#include <memory>

#include "io/files/open_input.hpp"
#include "io/files/output_file.hpp"
#include "io/text_reader.hpp"
#include "platform/file.hpp"
#include "platform/tools.hpp"
#include "practice/text/words.hpp"
#include "runtime/wording.hpp"

namespace accrue::practice {
namespace {

constexpr std::size_t kLongestSource = std::size_t{4} << 20;

platform::Converted to_utf8(std::string bytes, const std::string& encoding) {
  auto converted = platform::to_utf8(std::move(bytes), encoding);
  if (!converted) throw Complaint("judge.no-encoding", runtime::quoted(encoding));
  return std::move(*converted);
}

}  // namespace

std::string plain_text(io::Input input) {
  io::TextReader reader(std::move(input));
  std::string text;
  try {
    for (std::string_view block; !(block = reader.next_block()).empty();) text += block;
  } catch (const InputError& error) {
    throw Complaint("input.not-text", error.what(), reader.name());
  }
  return text;
}

std::string read_source(const std::filesystem::path& file, const std::string& encoding) {
  io::Input input = io::open_input(file);
  std::string bytes(input.peek(kLongestSource + 1));
  if (bytes.size() > kLongestSource) throw TooLarge("judge.long-source", file.string());
  if (!encoding.empty()) {
    auto [text, is_whole] = to_utf8(std::move(bytes), encoding);
    if (!is_whole)
      throw Complaint("judge.other-encoding", file.string(), std::ranges::count(text, '\n') + 1,
                      encoding);
    bytes = std::move(text);
  }
  return plain_text(io::Input::from_memory(bytes, file.string()));
}

std::string read_text_file(const std::filesystem::path& file) {
  return plain_text(io::open_input(file));
}

std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder) {
  std::error_code error;
  std::vector<std::filesystem::path> files(std::filesystem::directory_iterator(folder, error), {});
  if (error) throw platform::FileError("open", folder.string(), error);
  std::ranges::sort(files);
  return files;
}

std::vector<std::filesystem::path> case_files(const std::filesystem::path& path) {
  std::error_code unreadable;
  if (!is_directory(path, unreadable)) return {path};
  auto files = files_in(path);
  std::erase_if(files, [](const std::filesystem::path& file) { return file.extension() != ".in"; });
  return files;
}

bool is_utf8(std::string_view text) { return to_utf8(std::string(text), "UTF-8").is_whole; }

void write_file(const std::filesystem::path& path, std::string_view text) {
  io::OutputFile file(path);
  file.stream() << text;
  file.commit();
}

}  // namespace accrue::practice
