#include "platform/mapped_file.hpp"

#include "platform/windows/system.hpp"

namespace accrue::platform {
namespace {

/// Counted from Windows' own epoch.
timespec time_of_last_write(const File& file) {
  constexpr std::uint64_t kTicksPerSecond = 10'000'000;
  FILETIME time{};
  GetFileTime(handle_of(file), nullptr, nullptr, &time);
  const auto ticks = std::bit_cast<std::uint64_t>(time);
  return {static_cast<std::time_t>(ticks / kTicksPerSecond),
          static_cast<long>(ticks % kTicksPerSecond * 100)};
}

}  // namespace

MappedFile::MappedFile(const File& file)
    : file_(duplicate(handle_of(file), file.name())),
      size_(file.size().value_or(0)),
      modified_(time_of_last_write(file)) {
  const File mapping =
      owning(CreateFileMappingW(handle_of(file), nullptr, PAGE_READONLY, 0, 0, nullptr));
  if (is_open(mapping)) pages_ = MapViewOfFile(handle_of(mapping), FILE_MAP_READ, 0, 0, size_);
  if (pages_ == nullptr) throw_last_error("map", file.name());
}

MappedFile::~MappedFile() { UnmapViewOfFile(pages_); }

bool MappedFile::has_changed() const {
  const timespec now = time_of_last_write(file_);
  return file_.size() != size_ || now.tv_sec != modified_.tv_sec ||
         now.tv_nsec != modified_.tv_nsec;
}

}  // namespace accrue::platform
