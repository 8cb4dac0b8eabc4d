#include "io/files/unpack.hpp"

#include <fmt/format.h>

#include <array>
#include <string>
#include <utility>

namespace accrue::io {
namespace {

struct Signature {
  std::string_view format;
  std::string_view bytes;  ///< '?' stands for any byte.
};

constexpr std::array<Signature, 6> kSignatures{{
    {"gzip", "\x1f\x8b"},
    {"xz", "\xfd\x37zXZ"},
    {"zstd", "\x28\xb5\x2f\xfd"},
    {"zstd", "P*M\x18"},  // pzstd begins with a frame to be skipped.
    {"bzip2", "BZh?1AY&SY"},
    {"bzip2", "BZh?\x17rE8P\x90"},  // It holds nothing.
}};

/// Looks no further than it must, or someone who types a short line would get no answer.
bool starts_with(Input& input, std::string_view signature) {
  for (std::size_t at = 0; at < signature.size(); ++at) {
    const std::string_view start = input.peek(at + 1);
    if (start.size() <= at || (signature[at] != '?' && signature[at] != start[at])) return false;
  }
  return true;
}

}  // namespace

Input unpack(Input input) {
  for (const auto& [format, bytes] : kSignatures) {
    if (!starts_with(input, bytes)) continue;
    std::string name = input.name();
    std::string origin = input.origin();
    return {
        format == "gzip" ? gzip_source(std::move(input)) : archive_source(std::move(input), format),
        std::move(name), std::move(origin)};
  }
  return input;
}

void throw_damaged_data(const Input& packed, std::string_view format) {
  throw DamagedData(fmt::format("{}: the {} data is truncated or damaged", packed.name(), format));
}

}  // namespace accrue::io
