#include "io/input.hpp"

#include <utility>

namespace accrue::io {
namespace {

class MemorySource final : public Source {
 public:
  explicit MemorySource(std::string_view text) : rest_(text) {}

  std::size_t read(std::span<char> buffer) override {
    const std::size_t size = rest_.copy(buffer.data(), buffer.size());
    rest_.remove_prefix(size);
    return size;
  }

 private:
  std::string_view rest_;
};

}  // namespace

Input::Input(std::unique_ptr<Source> source, std::string name, std::string origin)
    : source_(std::move(source)), name_(std::move(name)), origin_(std::move(origin)) {}

Input Input::from_memory(std::string_view text, std::string name) {
  return {std::make_unique<MemorySource>(text), std::move(name)};
}

std::size_t Input::read(std::span<char> buffer) {
  if (peeked_.empty()) return source_->read(buffer);
  const std::size_t size = peeked_.copy(buffer.data(), buffer.size());
  peeked_.erase(0, size);
  return size;
}

std::string_view Input::peek(std::size_t size) {
  while (peeked_.size() < size) {
    std::string more(size - peeked_.size(), '\0');
    more.resize(source_->read(more));
    if (more.empty()) break;
    peeked_ += more;
  }
  return std::string_view(peeked_).substr(0, size);
}

}  // namespace accrue::io
