#include "practice/judge/remove_folder.hpp"

namespace accrue::practice {

void remove_folder(const std::filesystem::path& folder) noexcept {
  namespace fs = std::filesystem;
  std::error_code error;
  const auto unlock = [&](const fs::path& path) {
    if (is_directory(symlink_status(path, error))) permissions(path, fs::perms::owner_all, error);
  };
  unlock(folder);
  // The walk enters a folder only after it has shown it, and so finds it unlocked.
  for (fs::recursive_directory_iterator entry(folder, error); entry != end(entry);
       entry.increment(error)) {
    unlock(entry->path());
  }
  remove_all(folder, error);
}

}  // namespace accrue::practice
