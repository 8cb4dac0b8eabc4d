#include "platform/mapped_file.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <atomic>
#include <csignal>
#include <cstdint>
#include <mutex>

#include "platform/posix/descriptors.hpp"
#include "platform/posix/variant.hpp"

namespace accrue::platform {

/// A mapping as the signal handler sees it. The handler can take no lock, so these are never freed,
/// only used again.
struct GuardedRange {
  std::atomic<bool> is_taken = true;
  std::atomic<void*> pages = nullptr;  ///< Set after `size`, and null while there is no mapping.
  std::atomic<std::size_t> size = 0;
  std::atomic<bool> is_lost = false;
  GuardedRange* next = nullptr;
};

namespace {

std::atomic<GuardedRange*> guarded_ranges = nullptr;
struct sigaction earlier_handler;

bool replace_with_zeros(const void* address) {
  for (GuardedRange* range = guarded_ranges; range != nullptr; range = range->next) {
    void* const pages = range->pages;
    const std::size_t size = range->size;
    const auto offset =
        reinterpret_cast<std::uintptr_t>(address) - reinterpret_cast<std::uintptr_t>(pages);
    if (pages == nullptr || offset >= size || pages != range->pages) continue;
    range->is_lost = true;
    return mmap(pages, size, PROT_READ, MAP_FIXED | MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) == pages;
  }
  return false;
}

void on_bus_error(int signal, siginfo_t* cause, void* context) {
  const bool is_fault = cause->si_code > 0;  // As opposed to a signal that was sent.
  if (is_fault && replace_with_zeros(cause->si_addr)) return;
  const auto earlier = earlier_handler.sa_handler;
  if (earlier == SIG_DFL || (earlier == SIG_IGN && is_fault)) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  } else if (earlier != SIG_IGN) {
    const bool wants_cause = (earlier_handler.sa_flags & SA_SIGINFO) != 0;
    wants_cause ? earlier_handler.sa_sigaction(signal, cause, context) : earlier(signal);
  }
}

void install_handler() {
  struct sigaction handler{};
  handler.sa_sigaction = on_bus_error;
  handler.sa_flags = SA_SIGINFO | SA_ONSTACK;
  sigaction(SIGBUS, &handler, &earlier_handler);
}

GuardedRange* take_guard() {
  static std::once_flag installed;
  std::call_once(installed, install_handler);
  for (GuardedRange* range = guarded_ranges; range != nullptr; range = range->next) {
    if (!range->is_taken.exchange(true)) return range;
  }
  auto* range = new GuardedRange{.next = guarded_ranges};
  while (!guarded_ranges.compare_exchange_weak(range->next, range)) {
  }
  return range;
}

}  // namespace

// Having delegated, this runs the destructor if it throws.
MappedFile::MappedFile(const File& file) : MappedFile() {
  file_ = File(fcntl(descriptor_of(file), F_DUPFD_CLOEXEC, 0), file.name());
  struct stat status{};
  if (fstat(descriptor_of(file_), &status) != 0) {
    throw_system_error("map", file.name());
  }
  size_ = static_cast<std::size_t>(status.st_size);
  modified_ = time_of_last_write(status);
  void* pages = mmap(nullptr, size_, PROT_READ, MAP_SHARED, descriptor_of(file_), 0);
  if (pages == MAP_FAILED) throw_system_error("map", file.name());
  pages_ = pages;
  guard_ = take_guard();
  guard_->is_lost = false;
  guard_->size = size_;
  guard_->pages = pages_;
}

MappedFile::~MappedFile() {
  if (guard_ != nullptr) {
    guard_->pages = nullptr;
    guard_->is_taken = false;
  }
  if (pages_ != nullptr) munmap(pages_, size_);
}

// The system moves a file's time before it writes to it, and its size before it drops pages.
bool MappedFile::has_changed() const {
  struct stat now{};
  if (fstat(descriptor_of(file_), &now) != 0) return true;
  const timespec written = time_of_last_write(now);
  return static_cast<std::uint64_t>(now.st_size) != size_ || written.tv_sec != modified_.tv_sec ||
         written.tv_nsec != modified_.tv_nsec || guard_->is_lost;
}

}  // namespace accrue::platform
