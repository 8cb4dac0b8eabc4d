#pragma once

#include <span>
#include <string_view>

namespace accrue::practice {

/// A file of the source tree that the build puts into the program.
struct EmbeddedFile {
  /// Without its folder.
  std::string_view name;
  std::string_view text;
};

/// messages/.
[[nodiscard]] std::span<const EmbeddedFile> message_tables();
/// judge/drivers/: the programs that read a case, call `solution`, and print what it returns.
[[nodiscard]] std::span<const EmbeddedFile> driver_files();
/// judge/kit/: the runners of an exported kit.
[[nodiscard]] std::span<const EmbeddedFile> kit_runners();

}  // namespace accrue::practice
