// What the machine lets this process have: cores, memory, and pages of it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>

namespace accrue::platform {

/// The cores that this process may run on.
[[nodiscard]] unsigned available_cores();

/// The least of what the machine, the container and `ulimit -v` allow, in bytes.
[[nodiscard]] std::uint64_t available_memory();

/// The least memory limit of this process's control groups, v1 or v2, and of their parents; the
/// largest number if they have none. `root` holds the folders proc and sys.
[[nodiscard]] std::uint64_t control_group_memory(const std::filesystem::path& root = "/");

inline constexpr std::size_t kHugePage = std::size_t{2} << 20;

/// Zeroed pages, which are touched only when used. Many of them ask for huge pages. Throws
/// std::bad_alloc.
[[nodiscard]] void* allocate_pages(std::size_t bytes);
/// Adds zeroed pages, without copying where the system can move them. `pages` may be null. Throws
/// std::bad_alloc.
[[nodiscard]] void* grow_pages(void* pages, std::size_t bytes, std::size_t new_bytes);
/// Gives them back to the system. `pages` may be null.
void free_pages(void* pages, std::size_t bytes) noexcept;

/// Has `start_afresh` called in the child of every later fork.
void after_fork_in_child(void (*start_afresh)());

}  // namespace accrue::platform
