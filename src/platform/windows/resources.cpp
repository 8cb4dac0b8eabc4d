#include <algorithm>
#include <cstring>
#include <new>

#include "platform/machine.hpp"
#include "platform/windows/system.hpp"

namespace accrue::platform {
namespace {

char* take_pages(void* place, std::size_t bytes, DWORD how) {
  void* pages = VirtualAlloc(place, bytes, how, PAGE_READWRITE);
  if (pages == nullptr) throw std::bad_alloc();
  return static_cast<char*>(pages);
}

bool has_room_for(void* pages, std::size_t bytes) {
  MEMORY_BASIC_INFORMATION last{};
  return pages != nullptr &&
         VirtualQuery(static_cast<char*>(pages) + bytes - 1, &last, sizeof last) != 0 &&
         last.AllocationBase == pages;
}

}  // namespace

unsigned available_cores() {
  DWORD_PTR allowed = 0;
  DWORD_PTR all = 0;
  GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
  // A mask holds only one group of 64.
  return allowed != all ? std::popcount(allowed)
                        : std::max<unsigned>(GetActiveProcessorCount(ALL_PROCESSOR_GROUPS), 1);
}

void* allocate_pages(std::size_t bytes) {
  return take_pages(nullptr, bytes, MEM_RESERVE | MEM_COMMIT);
}

// Windows cannot move pages, so addresses are set aside for them to grow into.
void* grow_pages(void* pages, std::size_t bytes, std::size_t new_bytes) {
  if (has_room_for(pages, new_bytes)) return take_pages(pages, new_bytes, MEM_COMMIT);
  constexpr std::size_t kRoomToGrow = 64;
  char* larger = take_pages(nullptr, kRoomToGrow * new_bytes, MEM_RESERVE);
  if (VirtualAlloc(larger, new_bytes, MEM_COMMIT, PAGE_READWRITE) == nullptr) {
    free_pages(larger, new_bytes);
    throw std::bad_alloc();
  }
  // Each piece is given back once it is copied, so that the bytes are never in memory twice.
  for (std::size_t done = 0; done < bytes; done += kHugePage) {
    char* piece = static_cast<char*>(pages) + done;
    const std::size_t size = std::min(bytes - done, kHugePage);
    std::memcpy(larger + done, piece, size);
    VirtualFree(piece, size, MEM_DECOMMIT);
  }
  free_pages(pages, bytes);
  return larger;
}

void free_pages(void* pages, std::size_t /*bytes*/) noexcept {
  if (pages != nullptr) VirtualFree(pages, 0, MEM_RELEASE);
}

}  // namespace accrue::platform
