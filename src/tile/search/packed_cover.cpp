#include "tile/search/packed_cover.hpp"

#include <algorithm>
#include <bit>

#include "recurrence/words.hpp"
#include "runtime/hash_table.hpp"

namespace accrue::tile {
namespace {

/// Whether some pieces may be left out, and so could take the room of others that may not.
bool has_optional_and_owed_pieces(const Pieces& pieces) {
  const auto is_optional = [](const Piece& piece) { return piece.use.copies.least == 0; };
  return std::ranges::any_of(pieces, is_optional) && !std::ranges::all_of(pieces, is_optional);
}

std::size_t most_tiles_of(const ExactCover& exact) {
  std::uint64_t smallest = UINT64_MAX;
  for (const Piece& piece : exact.cover().pieces()) smallest = std::min(smallest, piece.area());
  return exact.cover().space().cells().size() / smallest;
}

/// A line that is cut stays so. A width that is known when compiling makes the loop a few moves.
template <std::size_t kWords>
void add_amounts(std::span<const Trial> trials, const std::uint64_t* batch,
                 const std::uint64_t* amounts, PackedState lines, std::size_t stride,
                 std::uint64_t* __restrict next) {
  const std::size_t words = kWords > 0 ? kWords : lines.size();
  for (const auto [state, option] : trials) {
    for (std::size_t at = 0; at < words; ++at) {
      const std::uint64_t word = batch[state * stride + at];
      next[at] = word + (amounts[option * words + at] & ~(word & lines[at]));
    }
    next += stride;
  }
}

}  // namespace

PackedCover::PackedCover(const ExactCover& exact, const Weights& weights, Path path, Job& job)
    : exact_(exact), reserved_(job.budget()) {
  for (const Copies copies : exact.items()) add_counter(copies);
  const auto spare = static_cast<std::uint32_t>(std::max<std::int64_t>(exact.spare_cells(), 0));
  add_counter(has_optional_and_owed_pieces(exact.cover().pieces()) ? Copies{0, spare} : Copies{});
  bits_.flag_words = (bits_in_use_ + 63) / 64;
  const std::uint32_t first_of_ledger = bits_in_use_;
  add_ledger(weights);
  if (path == Path::kKept) depth_ = add_field(std::bit_width(exact.cells()) + 1);
  counted_words_ = (bits_in_use_ + 63) / 64 + (keeps_path() ? 0 : 1);
  bits_.words = counted_words_ + (keeps_path() ? (most_tiles_of(exact) + 1) / 2 : 0);

  start_.resize(bits_.words);
  if (!keeps_path()) start_.back() = 1;
  line_bits_.resize(counted_words_);
  ledger_bits_.resize(counted_words_);
  for (const Counter& counter : counters_) {
    counter.field.add(counter.start(), start_);
    if (counter.copies == Copies{1}) counter.field.add(1, line_bits_);
  }
  for (std::uint32_t bit = first_of_ledger; bit < bits_in_use_; ++bit) {
    Field{bit, 1}.add(1, ledger_bits_);
  }
  for (ExactCover::Number option = 0; option < exact.options(); ++option) {
    job.stop_if_cancelled();
    const auto weight = weights.find(option);
    add_option(option, weight == weights.end() ? 1 : weight->second);
  }
}

PackedCover::Field PackedCover::add_field(std::uint32_t bits) {
  if (bits == 0) return {};
  if (bits_in_use_ % 64 + bits > 64) bits_in_use_ += 64 - bits_in_use_ % 64;
  bits_in_use_ += bits;
  return {bits_in_use_ - bits, bits};
}

void PackedCover::add_counter(Copies copies) {
  const bool is_line = copies == Copies{1};
  const bool is_counted = copies.is_limited() && copies.most > 0;
  const Field field = add_field(is_line ? 2 : is_counted ? std::bit_width(copies.most - 1) + 1 : 0);
  counters_.push_back({field, copies});
  if (copies == Copies{1, 1}) return bits_.exact.push_back(field.top());
  if (field.bits > 1) checked_.push_back(counters_.back());
  if (is_line) bits_.owed.push_back({field.top(), field.first});
  if (is_counted && copies.least == copies.most) bits_.owed.push_back({field.top(), field.top()});
}

void PackedCover::add_ledger(const Weights& weights) {
  const Cover& cover = exact_.cover();
  const std::uint32_t tile_bits = std::bit_width(cover.space().cells().size());
  if (cover.has_tally()) tally_ = add_field(tile_bits);
  std::uint32_t heaviest = 1;
  for (const auto& [option, weight] : weights) heaviest = std::max(heaviest, weight);
  weight_ = add_field(std::bit_width(heaviest - 1));
  for (const Piece& piece : cover.pieces()) {
    const std::uint32_t colours = piece.use.colours;
    if (colours > 1 && !coloured_.contains(colours)) coloured_[colours] = add_field(tile_bits);
  }
}

void PackedCover::add_option(ExactCover::Number option, std::uint32_t weight) {
  const Orientation& orientation = exact_.orientation(option);
  const Use& use = exact_.cover().pieces()[orientation.piece].use;
  const std::uint64_t area = exact_.tiles(option) * orientation.shape->cells().size();
  const auto items = exact_.items_of(option);
  const Counter& spare = counters_.back();
  const bool takes_spare = use.copies.least == 0 && spare.copies.is_limited();
  if (weight == 0 || (takes_spare && area > spare.copies.most)) return;
  for (std::size_t at = 0; at < items.size(); ++at) {
    const std::uint32_t most = counters_[items[at]].copies.most;
    if (at >= most && items[at - most] == items[at]) return;
  }

  reserved_.add(2 * (sizeof(std::uint64_t) * counted_words_ + sizeof(Trial) * (items.size() + 2)));
  amounts_.resize(amounts_.size() + counted_words_);
  const auto amount = std::span(amounts_).last(counted_words_);
  for (std::size_t at = 0; at < items.size(); ++at) {
    const auto& [field, copies] = counters_[items[at]];
    const bool is_new = at == 0 || items[at] != items[at - 1];
    if (is_new) bits_.flags.push_back(field.top());
    if (is_new || copies.is_limited()) field.add(1, amount);
  }
  if (takes_spare) {
    bits_.flags.push_back(spare.field.top());
    spare.field.add(area, amount);
  }
  if (orientation.is_tallied) tally_.add(exact_.tiles(option), amount);
  if (use.colours > 1) coloured_.at(use.colours).add(1, amount);
  if (keeps_path()) depth_.add(1, amount);
  weight_.add(weight - 1, amount);

  const std::uint32_t first_flag = bits_.flags[bits_.begins.back()];
  if (bits_.groups.empty() || bits_.groups.back().flag != first_flag) {
    bits_.groups.push_back({first_flag, 0});
  }
  bits_.begins.push_back(bits_.flags.size());
  bits_.groups.back().end = bits_.options();
  origins_.push_back(option);
}

std::uint64_t PackedCover::digest() const {
  std::uint64_t digest = words();
  for (const auto* words : {&start_, &amounts_}) {
    for (const std::uint64_t word : *words) digest = runtime::mix(digest + 1, word);
  }
  return digest;
}

void PackedCover::take(std::span<const Trial> trials, const std::uint64_t* batch,
                       std::uint64_t* next) const {
  constexpr std::array kByWidth{add_amounts<0>, add_amounts<1>, add_amounts<2>, add_amounts<3>,
                                add_amounts<4>};
  kByWidth[counted_words_ < kByWidth.size() ? counted_words_ : 0](trials, batch, amounts_.data(),
                                                                  line_bits_, words(), next);
  if (!keeps_path()) return;
  for (const auto [state, option] : trials) {
    const PackedState parent(batch + state * words(), words());
    std::ranges::copy(parent.subspan(counted_words_), next + counted_words_);
    const auto depth = static_cast<std::size_t>(depth_.in(parent));
    next[counted_words_ + depth / 2] |= std::uint64_t{option} << 32 * (depth % 2);
    next += words();
  }
}

bool PackedCover::is_tiling(PackedState state) const {
  return std::ranges::all_of(checked_, [&](const Counter& counter) {
    const std::uint64_t uses = counter.field.in(state)-counter.start();
    return counter.copies.least <= uses && uses <= counter.copies.most;
  });
}

void PackedCover::read_ledger(PackedState state, std::vector<std::uint64_t>& ledger) const {
  ledger.resize(counted_words_);
  for (std::size_t at = 0; at < ledger.size(); ++at) ledger[at] = state[at] & ledger_bits_[at];
}

Natural PackedCover::worth(PackedState ledger, __uint128_t ways) const {
  Natural worth(recurrence::from_words(std::array<std::uint64_t, 3>{
      static_cast<std::uint64_t>(ways), static_cast<std::uint64_t>(ways >> 64)}));
  worth.add_product(Natural(worth), weight_.in(ledger));
  for (const auto& [colours, field] : coloured_) {
    for (std::uint64_t tiles = field.in(ledger); tiles > 0; --tiles) {
      worth.add_product(Natural(worth), colours - 1);
    }
  }
  return worth;
}

std::vector<Placement> PackedCover::placements(PackedState state) const {
  std::vector<Placement> placements;
  for (std::size_t at = 0; at < depth_.in(state); ++at) {
    const auto option = static_cast<std::uint32_t>(state[counted_words_ + at / 2] >> 32 * (at % 2));
    placements.push_back(exact_.placement(origins_[option]));
  }
  return placements;
}

}  // namespace accrue::tile
