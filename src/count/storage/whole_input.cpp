#include "count/storage/whole_input.hpp"

#include <sys/mman.h>

#include <memory>

#include "io/files/system_error.hpp"
#include "runtime/checkpoint.hpp"

namespace accrue::count {

GrowingArray<char> read_whole(io::Input& input, runtime::MemoryBudget& budget,
                              const Execution& execution) {
  constexpr std::size_t kPieceBytes = std::size_t{64} << 10;
  const std::uint64_t expected = input.plain_size().value_or(0);
  budget.require(expected);
  GrowingArray<char> bytes(budget);
  for (std::size_t before = SIZE_MAX; before != bytes.size();) {
    before = bytes.size();
    runtime::checkpoint(execution, {"bytes read", before, expected});
    bytes.shorten_to(before + input.read(bytes.extend(kPieceBytes)));
  }
  return bytes;
}

Section map_or_read(io::Input& input, runtime::MemoryBudget& budget, const Execution& execution) {
  const std::size_t size = input.plain_size().value_or(0);
  if (size == 0) return Section::of(read_whole(input, budget, execution));
  void* pages = mmap(nullptr, size, PROT_READ, MAP_SHARED, input.descriptor(), 0);
  if (pages == MAP_FAILED) io::throw_system_error("map", input.name());
  return {std::shared_ptr<void>(pages, [size](void* start) { munmap(start, size); }),
          {static_cast<const char*>(pages), size},
          nullptr};
}

}  // namespace accrue::count
