#pragma once

#include <array>
#include <cstdint>
#include <filesystem>

namespace accrue::platform {

/// What the supervisor is given to look after.
struct Workplace {
  /// A request is the bytes of a RunLimits, then the folder and the words with NUL between them.
  /// Its reply is the bytes of a Usage.
  int channel;
  /// The standard input, output and error of every program.
  std::array<int, 3> streams;
  std::filesystem::path folder;
};

/// The whole life of the process that starts and watches programs. It is a process of its own for
/// three reasons. All that descends from it is ours to end. It outlives accrue, however that ends,
/// for long enough to clear up. And it is small, whereas a program's peak memory starts from its
/// parent's.
[[noreturn]] void supervise(const Workplace& workplace) noexcept;

/// In bytes, of an open file.
[[nodiscard]] std::uint64_t size_of(int file);

/// Removes a folder and all in it, as far as it can, even where a program has locked its owner out.
/// It follows no link.
void remove_folder(const std::filesystem::path& folder) noexcept;

}  // namespace accrue::platform
