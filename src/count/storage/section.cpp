#include "count/storage/section.hpp"

#include <xxhash.h>

#include "accrue/error.hpp"

namespace accrue::count {

std::uint64_t BlockChecker::checksum(std::string_view block, std::uint64_t number) {
  // Adding the number tells a block that is whole, but in the wrong place.
  return XXH3_64bits(block.data(), block.size()) + number;
}

BlockChecker::BlockChecker(std::string name, std::string_view body, const std::uint64_t* checksums)
    : name_(std::move(name)),
      body_(body),
      checksums_(checksums),
      passed_(blocks_in(body.size()) / 64 + 1) {}

void BlockChecker::check_block(std::size_t block) const {
  if (checksum(body_.substr(block * kBlockBytes, kBlockBytes), block) != checksums_[block]) {
    throw_damaged(name_);
  }
  passed_[block / 64].fetch_or(std::uint64_t{1} << (block % 64), std::memory_order_relaxed);
}

void throw_damaged(std::string_view name) {
  throw InputError(std::string(name) + ": this index is damaged; build it again");
}

void Section::fail() const { throw_damaged(is_saved() ? checker_->name() : "index"); }

}  // namespace accrue::count
