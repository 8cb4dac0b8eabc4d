#pragma once

#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace accrue::count {

static_assert(std::endian::native == std::endian::little, "saved indexes are used in place");

constexpr std::size_t kLineBytes = 64;

/// Checks each block of a saved index against its checksum when it is first read. Thread-safe.
class BlockChecker {
 public:
  static constexpr std::size_t kBlockBytes = 4096;

  [[nodiscard]] static std::uint64_t blocks_in(std::uint64_t bytes) {
    return (bytes + kBlockBytes - 1) / kBlockBytes;
  }
  [[nodiscard]] static std::uint64_t checksum(std::string_view block, std::uint64_t number);

  /// `checksums` has one entry for each block of `body`.
  BlockChecker(std::string name, std::string_view body, const std::uint64_t* checksums);

  /// Throws InputError if `bytes`, a part of the body, is not as it was saved.
  void check(std::string_view bytes) const {
    const std::size_t offset = bytes.data() - body_.data();
    for (auto block = offset / kBlockBytes; block * kBlockBytes < offset + bytes.size(); ++block) {
      const std::uint64_t passed = passed_[block / 64].load(std::memory_order_relaxed);
      if (((passed >> (block % 64)) & 1) == 0) check_block(block);
    }
  }

  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  void check_block(std::size_t block) const;

  std::string name_;
  std::string_view body_;
  const std::uint64_t* checksums_;
  mutable std::vector<std::atomic<std::uint64_t>> passed_;
};

/// Throws InputError: the saved index `name` is damaged.
[[noreturn]] void throw_damaged(std::string_view name);

/// One constant array of an index, either built in memory or part of a saved file. Everything
/// above this class works the same on both. Copies share the bytes.
class Section {
 public:
  Section() = default;
  Section(std::shared_ptr<const void> owner, std::string_view bytes, const BlockChecker* checker)
      : owner_(std::move(owner)), bytes_(bytes), checker_(checker) {}

  /// Takes over a container.
  template <class Array>
  [[nodiscard]] static Section of(Array array) {
    const auto owner = std::make_shared<const Array>(std::move(array));
    const std::size_t bytes = owner->size() * sizeof(*owner->data());
    return {owner, {reinterpret_cast<const char*>(owner->data()), bytes}, nullptr};
  }

  template <class T = char>
  [[nodiscard]] std::uint64_t size() const {
    return bytes_.size() / sizeof(T);
  }

  /// Elements that are known to be there and undamaged. Throws InputError otherwise.
  template <class T>
  [[nodiscard]] std::span<const T> read(std::uint64_t first, std::uint64_t count) const {
    require(first <= size<T>() && count <= size<T>() - first);
    if (is_saved()) checker_->check({bytes_.data() + first * sizeof(T), count * sizeof(T)});
    return {unchecked<T>() + first, count};
  }
  template <class T>
  [[nodiscard]] const T& at(std::uint64_t index) const {
    return read<T>(index, 1).front();
  }

  /// For prefetching, and for kernels that have called read() beforehand.
  template <class T>
  [[nodiscard]] const T* unchecked() const {
    return reinterpret_cast<const T*>(bytes_.data());
  }

  [[nodiscard]] bool is_saved() const { return checker_ != nullptr; }

  /// Throws InputError unless what was read makes sense. Checksums catch accidents; this keeps a
  /// forged file from reaching outside itself.
  void require(bool consistent) const {
    if (!consistent) fail();
  }

 private:
  [[noreturn]] void fail() const;

  std::shared_ptr<const void> owner_;
  std::string_view bytes_;
  const BlockChecker* checker_ = nullptr;
};

}  // namespace accrue::count
