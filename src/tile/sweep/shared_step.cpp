#include "tile/sweep/shared_step.hpp"

#include <algorithm>

#include "tile/sweep/slices.hpp"

namespace accrue::tile {
namespace {

/// A piece is added while it is still in the cache.
constexpr std::uint64_t kPieceBytes = 1 << 20;

/// Tells of the additions of a transfer that go from some sources to some targets.
template <class OnBlock, class OnRun>
struct WindowWalk {
  const Transfer& transfer;
  Range sources;
  Range targets;
  /// Is offered each block that lies wholly inside, and returns false to have it taken apart.
  OnBlock on_block;
  OnRun on_run;

  void walk(std::uint32_t number, std::uint64_t from, std::uint64_t to) const {
    const Transfer::Block& block = transfer.blocks[number];
    if (from >= sources.end || from + block.sources <= sources.begin || to >= targets.end ||
        to + block.targets <= targets.begin) {
      return;
    }
    const bool is_inside = from >= sources.begin && from + block.sources <= sources.end &&
                           to >= targets.begin && to + block.targets <= targets.end;
    if (is_inside && on_block(number, from, to)) return;
    for (const auto single : block.singles) clip(from + single.from, to + single.to, 1);
    for (const auto& run : block.runs) clip(from + run.from, to + run.to, run.length);
    for (const auto& call : block.calls) walk(call.block, from + call.from, to + call.to);
  }

  void clip(std::uint64_t from, std::uint64_t to, std::uint64_t length) const {
    const auto gap = [](std::uint64_t start, std::uint64_t limit) {
      return limit - std::min(start, limit);
    };
    const std::uint64_t first = std::max(gap(from, sources.begin), gap(to, targets.begin));
    const std::uint64_t last = std::min({length, gap(from, sources.end), gap(to, targets.end)});
    if (first < last) on_run(from + first, to + first, last - first);
  }
};

template <class OnBlock, class OnRun>
void walk_window(const Transfer& transfer, std::uint32_t root, Range sources, Range targets,
                 OnBlock on_block, OnRun on_run) {
  WindowWalk<OnBlock, OnRun>{transfer, sources, targets, on_block, on_run}.walk(root, 0, 0);
}

}  // namespace

Shipment shipment_for(const Transfer& transfer, std::uint32_t root, Range sources, Range targets,
                      std::size_t bytes_per_count) {
  // Sources are sent by whole pages, so that small blocks need not be looked into.
  const std::uint64_t page = std::clamp<std::uint64_t>(sources.size() / 64, 1, 2048);
  const std::uint64_t longest =
      std::max<std::uint64_t>(std::min(kPieceBytes / bytes_per_count, sources.size() / 4), 1);
  std::vector<bool> is_needed;
  Shipment shipment{{}, {targets.end, targets.begin}};
  const auto need = [&](std::uint64_t from, std::uint64_t count, Range reached) {
    is_needed.resize(sources.size() / page + 1);
    const auto place = [&](std::uint64_t state) {
      return is_needed.begin() + static_cast<std::ptrdiff_t>((state - sources.begin) / page);
    };
    std::fill(place(from), place(from + count - 1) + 1, true);
    shipment.targets = {std::min(shipment.targets.begin, reached.begin),
                        std::max(shipment.targets.end, reached.end)};
  };
  walk_window(
      transfer, root, sources, targets,
      [&](std::uint32_t number, std::uint64_t from, std::uint64_t to) {
        const Transfer::Block& block = transfer.blocks[number];
        if (block.sources <= 2 * page) need(from, block.sources, {to, to + block.targets});
        return block.sources <= 2 * page;
      },
      [&](std::uint64_t from, std::uint64_t to, std::uint64_t count) {
        need(from, count, {to, to + count});
      });

  std::vector<Range>& pieces = shipment.pieces;
  for (std::uint64_t at = 0; at < is_needed.size(); ++at) {
    const std::uint64_t end = std::min(sources.begin + (at + 1) * page, sources.end);
    for (auto begin = sources.begin + at * page; is_needed[at] && begin < end;
         begin = pieces.back().end) {
      if (pieces.empty() || pieces.back().end != begin || pieces.back().size() == longest) {
        pieces.push_back({begin, begin});
      }
      pieces.back().end = std::min(end, pieces.back().begin + longest);
    }
  }
  return shipment;
}

/// The additions of one root into a rank's targets.
struct SharedStep::Pass {
  const SweepKernel& kernel;
  const Transfer& transfer;
  std::uint32_t root;
  CountFormat format;
  Range own_sources;
  const std::byte* source;
  Range own_targets;
  std::byte* target;
  bool is_first;

  [[nodiscard]] std::byte* target_at(std::uint64_t state) const {
    return target + (state - own_targets.begin) * format.bytes();
  }

  /// Makes them 0 for the first root, and doubles them for a later one.
  void prepare(Range targets) const {
    const std::span counts(target_at(targets.begin), target_at(targets.end));
    if (is_first) return std::fill(counts.begin(), counts.end(), std::byte{0});
    runtime::Buffer<std::byte> copy(counts.size());
    std::ranges::copy(counts, copy.data());
    kernel.add_run(copy.data(), counts.data(), targets.size(), format);
  }

  void add(const std::byte* counts, Range sources, Range targets) const {
    const auto source_at = [&](std::uint64_t state) {
      return counts + (state - sources.begin) * format.bytes();
    };
    walk_window(
        transfer, root, sources, targets,
        [&](std::uint32_t block, std::uint64_t from, std::uint64_t to) {
          kernel.add_block(transfer, block, source_at(from), target_at(to), format);
          return true;
        },
        [&](std::uint64_t from, std::uint64_t to, std::uint64_t count) {
          kernel.add_run(source_at(from), target_at(to), count, format);
        });
  }
};

SharedStep::SharedStep(Team& team, Job& job)
    : team_(team), job_(job), kernel_(sweep_kernel(job.execution())) {}

bool SharedStep::take(const Transfer& transfer, CountFormat format, const void* source,
                      void* target, const Finish& finish) {
  const unsigned ranks = team_.size();
  const Range own = own_share(transfer.targets());
  bool all = true;
  for (const std::uint32_t& root : transfer.roots) {
    const Pass pass{kernel_,
                    transfer,
                    root,
                    format,
                    own_share(transfer.sources()),
                    static_cast<const std::byte*>(source),
                    own,
                    static_cast<std::byte*>(target),
                    &root == transfer.roots.data()};
    // Entry k is from the rank k before this one.
    std::vector<Shipment> due(ranks);
    for (unsigned shift = 1; shift < ranks; ++shift) {
      const Range theirs =
          runtime::share_of(transfer.sources(), (team_.rank() + ranks - shift) % ranks, ranks);
      due[shift] = shipment_for(transfer, root, theirs, own, format.bytes());
    }
    const auto is_whole_at_once = [&](std::uint64_t begin, std::uint64_t end) {
      return std::ranges::all_of(due, [&](const Shipment& each) {
        return each.pieces.empty() || each.targets.end <= own.begin + begin ||
               each.targets.begin >= own.begin + end;
      });
    };
    const bool is_last = &root == &transfer.roots.back();

    all &=
        all_slices(own.size(), format.bytes(), job_, [&](std::uint64_t begin, std::uint64_t end) {
          const Range slice{own.begin + begin, own.begin + end};
          pass.prepare(slice);
          pass.add(pass.source, pass.own_sources, slice);
          return !is_last || !is_whole_at_once(begin, end) || finish(begin, end);
        });
    for (unsigned shift = 1; shift < ranks; ++shift) receive(pass, shift, due[shift]);
    if (!is_last) continue;
    all &=
        all_slices(own.size(), format.bytes(), job_, [&](std::uint64_t begin, std::uint64_t end) {
          return is_whole_at_once(begin, end) || finish(begin, end);
        });
  }
  return all;
}

void SharedStep::receive(const Pass& pass, unsigned shift, const Shipment& shipment) {
  const unsigned ranks = team_.size();
  const unsigned to = (team_.rank() + shift) % ranks;
  const unsigned from = (team_.rank() + ranks - shift) % ranks;
  const std::size_t bytes = pass.format.bytes();
  const Shipment owed = shipment_for(pass.transfer, pass.root, pass.own_sources,
                                     runtime::share_of(pass.transfer.targets(), to, ranks), bytes);
  for (std::size_t at = 0; at < std::max(owed.pieces.size(), shipment.pieces.size()); ++at) {
    const Range sent = at < owed.pieces.size()
                           ? owed.pieces[at]
                           : Range{pass.own_sources.begin, pass.own_sources.begin};
    const Range piece = at < shipment.pieces.size() ? shipment.pieces[at] : Range{};
    if (inbox_.size() < piece.size() * bytes)
      inbox_ = runtime::Buffer<std::byte>(std::max(piece.size() * bytes, kPieceBytes));
    team_.trade(
        to,
        std::span(pass.source + (sent.begin - pass.own_sources.begin) * bytes, sent.size() * bytes),
        from, inbox_.span().first(piece.size() * bytes));
    if (piece.size() > 0) pass.add(inbox_.data(), piece, pass.own_targets);
  }
}

}  // namespace accrue::tile
