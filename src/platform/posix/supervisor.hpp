#pragma once

#include <array>
#include <cstdint>
#include <filesystem>

#include "platform/process.hpp"

namespace accrue::platform {

/// Its text follows: the folder, the variables and the words, each ended by NUL.
struct RunRequest {
  RunLimits limits;
  std::size_t variables;
  std::size_t text_bytes;
};

/// What the supervisor is given to look after.
struct Workplace {
  /// The bytes of each RunRequest are answered by those of a Usage.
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
