#include "count/storage/section.hpp"

#include "accrue/error.hpp"

namespace accrue::count {

SavedBody::SavedBody(std::string_view bytes)
    : bytes_(bytes), passed_(blocks_in(bytes.size()) / 64 + 1) {}

void SavedBody::check_block(std::size_t number) const {
  if (!is_intact(bytes_.substr(number * kBlockBytes, kBlockBytes), number)) fail();
  passed_[number / 64].fetch_or(std::uint64_t{1} << (number % 64), std::memory_order_relaxed);
}

void Section::fail() const {
  if (is_saved()) body_->fail();
  throw InputError("this index is damaged");
}

}  // namespace accrue::count
