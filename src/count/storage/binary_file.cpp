#include "count/storage/binary_file.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <cstdint>

#include "accrue/error.hpp"

namespace accrue::count {
namespace {

bool starts_with_number(io::Input& input, std::uint32_t number, bool is_swapped) {
  const std::string_view start = input.peek(sizeof number);
  return start.size() == sizeof number && Fields(start, is_swapped).u32() == number;
}

}  // namespace

bool has_signature(io::Input& input, std::uint32_t signature) {
  return starts_with_number(input, signature, false) || starts_with_number(input, signature, true);
}

BinaryFile::BinaryFile(io::Input input, std::uint32_t signature, runtime::Job& job)
    : input_(std::move(input)),
      size_(input_.plain_size().value_or(0)),
      is_swapped_(starts_with_number(input_, signature, true)) {
  if (size_ == 0 || input_.file() == nullptr)
    size_ = whole_.emplace(read_whole(input_, job)).size();
}

void BinaryFile::require(std::uint64_t offset, std::uint64_t count, std::string_view what) const {
  if (offset <= size_ && count <= size_ - offset) return;
  fail(offset, fmt::format("the file ends before the end of {}; it is cut short or damaged", what));
}

void BinaryFile::read(std::uint64_t offset, std::uint64_t count, std::string_view what,
                      std::string& bytes) const {
  require(offset, count, what);
  bytes.resize(count);
  if (whole_) return static_cast<void>(std::copy_n(whole_->data() + offset, count, bytes.data()));
  const std::size_t got = input_.file()->read_at(offset, bytes);
  if (got < count) fail(offset + got, "the file was cut short while it was in use");
}

void BinaryFile::fail(std::uint64_t offset, std::string_view problem) const {
  throw InputError(fmt::format("{}: at byte {}: {}", name(), offset, problem));
}

runtime::GrowingArray<char> read_whole(io::Input& input, runtime::Job& job) {
  constexpr std::size_t kPieceBytes = std::size_t{64} << 10;
  const std::uint64_t expected = input.plain_size().value_or(0);
  job.budget().require(expected);
  runtime::GrowingArray<char> bytes(job.budget());
  for (std::size_t before = SIZE_MAX; before != bytes.size();) {
    before = bytes.size();
    job.report({"bytes read", before, expected});
    bytes.shorten_to(before + input.read(bytes.extend(kPieceBytes)));
  }
  return bytes;
}

}  // namespace accrue::count
