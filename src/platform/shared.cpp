#include "platform/shared.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>

namespace accrue::platform {
namespace {

std::string read_part(const File& file, std::uint64_t begin, std::uint64_t end) {
  std::string bytes(end - begin, '\0');
  bytes.resize(file.read_at(begin, bytes));
  return bytes;
}

/// A compiler says what matters first, and a crash last.
std::string read_ends(const File& file) {
  constexpr std::uint64_t kEach = 8192;
  const std::uint64_t size = file.size().value_or(0);
  if (size <= 2 * kEach) return read_part(file, 0, size);
  return read_part(file, 0, kEach) + "\n...\n" + read_part(file, size - kEach, size);
}

}  // namespace

std::filesystem::path behind_links(std::filesystem::path path) {
  constexpr int kMostLinks = 40;
  std::error_code not_a_link;
  for (int links = 0; links < kMostLinks; ++links) {
    const std::filesystem::path target = std::filesystem::read_symlink(path, not_a_link);
    if (not_a_link) break;
    path = path.parent_path() / target;
  }
  return path.has_parent_path() ? path : "." / path;
}

std::filesystem::path hidden_beside(const std::filesystem::path& file, std::string_view suffix) {
  const std::string name = file.filename().string();
  const auto digest = crc32_z(0, reinterpret_cast<const Bytef*>(name.data()), name.size());
  return file.parent_path() / fmt::format(".accrue-{:08x}-{}", digest, suffix);
}

bool would_be_named(const std::filesystem::path& output, const std::filesystem::path& other) {
  std::error_code unknown;
  if (output == "-" || other == "-" || std::filesystem::exists(output, unknown)) return false;
  const std::filesystem::path first = behind_links(output);
  const std::filesystem::path second = behind_links(other);
  return first.filename() == second.filename() &&
         std::filesystem::equivalent(first.parent_path(), second.parent_path(), unknown);
}

Run collect_run(const Usage& usage, const RunLimits& limits, const File& output,
                const File& errors) {
  const std::uint64_t printed = std::min(output.size().value_or(0), limits.output_bytes);
  return {usage, read_part(output, 0, printed), read_ends(errors)};
}

}  // namespace accrue::platform
