#include "runtime/team.hpp"

#include <algorithm>

#include "runtime/memory_budget.hpp"

namespace accrue {

bool Team::any(bool holds) {
  return size() == 1 ? holds : std::ranges::max(from_all(holds ? 1 : 0)) == 1;
}

std::string Team::from_first(std::string text) {
  text.resize(from_all(text.size()).front());
  if (rank() > 0) trade(0, {}, 0, std::as_writable_bytes(std::span(text)));
  for (unsigned to = 1; rank() == 0 && to < size(); ++to) {
    trade(to, std::as_bytes(std::span(text)), to, {});
  }
  return text;
}

std::vector<std::string> Team::to_first(std::string text) {
  const std::vector<std::uint64_t> lengths = from_all(text.size());
  if (rank() > 0) {
    trade(0, std::as_bytes(std::span(text)), 0, {});
    return {};
  }
  std::vector<std::string> texts{std::move(text)};
  for (unsigned from = 1; from < size(); ++from) {
    trade(from, {}, from,
          std::as_writable_bytes(std::span(texts.emplace_back(lengths[from], '\0'))));
  }
  return texts;
}

}  // namespace accrue

namespace accrue::runtime {
namespace {

class Alone final : public Team {
 public:
  [[nodiscard]] unsigned rank() const override { return 0; }
  [[nodiscard]] unsigned size() const override { return 1; }
  void trade(unsigned /*to*/, std::span<const std::byte> sent, unsigned /*from*/,
             std::span<std::byte> received) override {
    std::ranges::copy(sent, received.begin());
  }
  [[nodiscard]] std::vector<std::uint64_t> from_all(std::uint64_t word) override { return {word}; }
};

}  // namespace

Team& no_team() {
  static Alone alone;
  return alone;
}

Range share_of(std::uint64_t things, unsigned rank, unsigned ranks) {
  const std::uint64_t each = things / ranks + (things % ranks != 0 ? 1 : 0);
  return {std::min(saturating_product(each, rank), things),
          std::min(saturating_product(each, rank + std::uint64_t{1}), things)};
}

}  // namespace accrue::runtime
