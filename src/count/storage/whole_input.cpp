#include "count/storage/whole_input.hpp"

#include <cstddef>
#include <cstdint>

namespace accrue::count {

GrowingArray<char> read_whole(io::Input& input, runtime::Job& job) {
  constexpr std::size_t kPieceBytes = std::size_t{64} << 10;
  const std::uint64_t expected = input.plain_size().value_or(0);
  job.budget().require(expected);
  GrowingArray<char> bytes(job.budget());
  for (std::size_t before = SIZE_MAX; before != bytes.size();) {
    before = bytes.size();
    job.report({"bytes read", before, expected});
    bytes.shorten_to(before + input.read(bytes.extend(kPieceBytes)));
  }
  return bytes;
}

}  // namespace accrue::count
