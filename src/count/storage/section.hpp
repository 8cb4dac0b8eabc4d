#pragma once

#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "accrue/error.hpp"

namespace accrue::count {

static_assert(std::endian::native == std::endian::little, "saved indexes are used in place");

constexpr std::size_t kLineBytes = 64;

/// The body of a saved index, whose blocks are checked when they are first read. Thread-safe.
class SavedBody {
 public:
  static constexpr std::size_t kBlockBytes = 4096;

  [[nodiscard]] static std::uint64_t blocks_in(std::uint64_t bytes) {
    return (bytes + kBlockBytes - 1) / kBlockBytes;
  }

  explicit SavedBody(std::string_view bytes)
      : bytes_(bytes), passed_(blocks_in(bytes.size()) / 64 + 1) {}
  virtual ~SavedBody() = default;

  /// Throws InputError if `part` of the body is not as it was saved.
  void check(std::string_view part) const {
    const std::size_t offset = part.data() - bytes_.data();
    for (auto block = offset / kBlockBytes; block * kBlockBytes < offset + part.size(); ++block) {
      const std::uint64_t passed = passed_[block / 64].load(std::memory_order_relaxed);
      if (((passed >> (block % 64)) & 1) == 0) check_block(block);
    }
  }

  /// Throws InputError if the file has changed since it was opened. Passing vouches for all that
  /// was read before, so it is asked once for a whole batch, before the answers are handed on.
  virtual void require_unchanged() const = 0;

  /// Throws InputError: the file has changed, or is damaged.
  [[noreturn]] virtual void fail() const = 0;

 private:
  [[nodiscard]] virtual bool is_intact(std::string_view block, std::size_t number) const = 0;
  [[gnu::noinline]] void check_block(std::size_t number) const {
    if (!is_intact(bytes_.substr(number * kBlockBytes, kBlockBytes), number)) fail();
    passed_[number / 64].fetch_or(std::uint64_t{1} << (number % 64), std::memory_order_relaxed);
  }

  std::string_view bytes_;
  mutable std::vector<std::atomic<std::uint64_t>> passed_;
};

/// One constant array of an index, either built in memory or part of a saved file. Everything
/// above this class works the same on both. Copies share the bytes.
class Section {
 public:
  Section() = default;
  Section(std::shared_ptr<const void> owner, std::string_view bytes, const SavedBody* body)
      : owner_(std::move(owner)), bytes_(bytes), body_(body) {}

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
    const std::span<const T> part(unchecked<T>() + first, static_cast<std::size_t>(count));
    if (is_saved()) body_->check({reinterpret_cast<const char*>(part.data()), part.size_bytes()});
    return part;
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

  [[nodiscard]] bool is_saved() const { return body_ != nullptr; }

  /// As SavedBody::require_unchanged, and so for every section of the same file.
  void require_unchanged() const {
    if (is_saved()) body_->require_unchanged();
  }

  /// Throws InputError unless what was read makes sense. Checksums catch accidents; this keeps a
  /// forged file from reaching outside itself.
  void require(bool consistent) const {
    if (!consistent) fail();
  }

 private:
  [[noreturn, gnu::noinline]] void fail() const {
    if (is_saved()) body_->fail();
    throw InputError("this index is damaged");
  }

  std::shared_ptr<const void> owner_;
  std::string_view bytes_;
  const SavedBody* body_ = nullptr;
};

/// Calls `query`. If the saved index behind `data` has changed, that is the error, whatever else
/// `query` found.
void while_unchanged(const auto& data, const auto& query) {
  try {
    query();
  } catch (const InputError&) {
    data.require_unchanged();
    throw;
  }
  data.require_unchanged();
}

/// Hands out the sections of a saved index in the order they were saved.
class SectionSource {
 public:
  virtual ~SectionSource() = default;

  /// Throws InputError if there are no more.
  [[nodiscard]] virtual Section next() = 0;
};

}  // namespace accrue::count
