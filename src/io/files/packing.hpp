// Numbers and texts as bytes, for checkpoints and messages. A number is eight bytes, lowest first.
// A text or a list is its length, and then its contents.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "accrue/error.hpp"

namespace accrue::io {

static_assert(std::endian::native == std::endian::little, "numbers are written as their bytes");

class Packer {
 public:
  Packer& number(std::uint64_t value) { return append({&value, 1}); }
  Packer& numbers(std::span<const std::uint64_t> values) {
    return number(values.size()).append(values);
  }
  Packer& text(std::string_view value) {
    number(value.size()).bytes_ += value;
    return *this;
  }

  [[nodiscard]] const std::string& bytes() const { return bytes_; }

 private:
  Packer& append(std::span<const std::uint64_t> values) {
    bytes_.append(reinterpret_cast<const char*>(values.data()), values.size_bytes());
    return *this;
  }

  std::string bytes_;
};

/// Throws InputError if the bytes, which must outlive it, end too soon.
class Unpacker {
 public:
  explicit Unpacker(std::string_view bytes) : left_(bytes) {}

  std::uint64_t number() {
    std::uint64_t value = 0;
    std::memcpy(&value, take(sizeof value).data(), sizeof value);
    return value;
  }
  std::vector<std::uint64_t> numbers() {
    std::vector<std::uint64_t> values;
    for (std::uint64_t count = number(); count > 0; --count) values.push_back(number());
    return values;
  }
  std::string text() { return std::string(take(number())); }

 private:
  std::string_view take(std::uint64_t count) {
    if (count > left_.size()) throw InputError("the checkpoint's contents end too soon");
    const std::string_view taken = left_.substr(0, count);
    left_.remove_prefix(count);
    return taken;
  }

  std::string_view left_;
};

}  // namespace accrue::io
