#include "sums/slide.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <span>
#include <utility>

#include "accrue/prefix/range.hpp"
#include "runtime/buffer.hpp"
#include "sums/kernels.hpp"

namespace accrue::sums {
namespace {

/// Stands for a cell outside the array.
constexpr std::int64_t kOutside = -1;

/// A slide, with the cells and the sums that one step along it passes.
struct SlidingAxis : Slide {
  std::int64_t cell_step = 1;
  std::int64_t sum_step = 1;

  /// The cells from `position` on that follow each other, or are all outside. Then they start at
  /// -1.
  [[nodiscard]] Range run_from(std::int64_t position, std::int64_t most) const {
    if (wraps) position = (position % length + length) % length;
    if (position < 0) return {kOutside, kOutside + std::min(most, -position)};
    if (position >= length) return {kOutside, kOutside + most};
    return {position, std::min(position + most, length)};
  }
};

/// Short last axes that change nothing, such as an image's colours, travel along with each cell of
/// the rows. The last axis then has a step of several cells.
std::vector<SlidingAxis> sliding_axes(const std::vector<Slide>& slides) {
  constexpr std::int64_t kMostChannels = 32;
  std::vector<SlidingAxis> axes;
  std::int64_t cells = 1;
  std::int64_t sums = 1;
  for (std::size_t at = slides.size(); at-- > 0;
       cells *= slides[at].length, sums *= slides[at].sums) {
    const Slide& next = slides[at];
    const bool is_channel = axes.empty() && cells * next.length <= kMostChannels;
    if (next.changes_nothing() && (next.length == 1 || is_channel) && (at > 0 || !axes.empty()))
      continue;
    axes.insert(axes.begin(), SlidingAxis{next, cells, sums});
  }
  return axes;
}

/// Layers in memory of their own.
template <class Word>
class Slab {
 public:
  Slab(std::int64_t cells, std::size_t layers, runtime::MemoryBudget& budget)
      : stride_(padded(cells, budget)),
        words_(runtime::saturating_product(stride_, layers), &budget) {}

  [[nodiscard]] Layers<Word> layers() { return {words_.data(), stride_}; }
  [[nodiscard]] std::span<Word> words() { return words_.span(); }

 private:
  /// Long rows are an odd number of cache lines apart, so that layers do not evict each other.
  static std::size_t padded(std::int64_t cells, const runtime::MemoryBudget& budget) {
    constexpr std::size_t kLine = 64 / sizeof(Word);
    budget.require(cells * sizeof(Word));
    return ((static_cast<std::size_t>(cells) + kLine - 1) / kLine | 1) * kLine;
  }

  std::size_t stride_;
  runtime::Buffer<Word> words_;
};

/// One thread's share of the work.
template <class Word>
class Slider {
 public:
  Slider(std::span<const SlidingAxis> axes, const Encoding& encoding, const Sink<Word>& sink,
         std::atomic<std::uint64_t>& sums_done, runtime::Job& job)
      : axes_(axes),
        encoding_(encoding),
        sink_(sink),
        sums_done_(sums_done),
        job_(job),
        kernels_(kernels(job.execution()).of<Word>()),
        scan_to_doubles_(kernels(job.execution()).scan_to_doubles),
        channels_(static_cast<std::size_t>(axes.back().cell_step)),
        chunk_(std::min<std::int64_t>(kChunk / channels_,
                                      std::max(axes.back().length, axes.back().sums))),
        entering_(chunk()),
        leaving_(chunk()),
        totals_(chunk()),
        carries_(encoding.layers() * channels_) {
    for (const SlidingAxis& axis : axes.first(axes.size() - 1)) {
      slabs_.emplace_back(axis.changes_nothing() ? 0 : axis.cell_step, encoding.layers(),
                          job.budget());
    }
  }

  /// Makes the sums at `steps` along `axis`, of the cells from `first_cell` on, as the sums from
  /// `first_sum` on.
  void slide(std::size_t axis, const Source<Word>& source, std::int64_t first_cell, Range steps,
             std::int64_t first_sum) {
    if (axis + 1 == axes_.size()) return scan_row(source, first_cell, steps, first_sum);
    const SlidingAxis& along = axes_[axis];
    const Range inner{0, axes_[axis + 1].sums};
    if (along.changes_nothing()) {
      for (std::int64_t step = steps.begin; step < steps.end; ++step) {
        slide(axis + 1, source, first_cell + step * along.cell_step, inner,
              first_sum + step * along.sum_step);
      }
      return;
    }
    Slab<Word>& slab = slabs_[axis];
    const auto move = [&](std::int64_t entering, std::int64_t leaving) {
      for (std::int64_t at = 0; at < along.cell_step; at += kChunk) {
        const auto count =
            static_cast<std::size_t>(std::min<std::int64_t>(kChunk, along.cell_step - at));
        const auto first_of = [&](std::int64_t step) {
          return step == kOutside ? kOutside : first_cell + step * along.cell_step + at;
        };
        exchange(source, first_of(entering), first_of(leaving), count, slab.layers().from(at));
        count_work(count);
      }
    };
    fill_window(along, steps.begin - 1, slab.words(), [&](Range cells) {
      for (std::int64_t cell = cells.begin; cell < cells.end; ++cell) move(cell, kOutside);
    });
    for (std::int64_t step = steps.begin; step < steps.end; ++step) {
      const std::int64_t leaving = step - 1 + along.start;
      move(along.run_from(leaving + along.size, 1).begin, along.run_from(leaving, 1).begin);
      slide(axis + 1, Layers<const Word>(slab.layers()), 0, inner,
            first_sum + step * along.sum_step);
    }
  }

 private:
  [[nodiscard]] Slab<Word> chunk() const {
    return {chunk_ * static_cast<std::int64_t>(channels_), encoding_.layers(), job_.budget()};
  }

  /// Sets `sums` to those of the window at `step`, where `add_cells` adds a range of cells to them.
  template <class Add>
  static void fill_window(const SlidingAxis& along, std::int64_t step, std::span<Word> sums,
                          const Add& add_cells) {
    std::ranges::fill(sums, 0);
    if (!along.wraps)
      return add_cells(
          Range{step + along.start, step + along.start + along.size}.clamped(along.length));
    if (const auto turns = static_cast<Word>(along.size / along.length);
        along.size >= along.length) {
      add_cells({0, along.length});
      for (Word& sum : sums) sum *= turns;
    }
    const Range before_turning = along.run_from(step + along.start, along.size % along.length);
    add_cells(before_turning);
    add_cells({0, along.size % along.length - before_turning.size()});
  }

  void scan_row(const Source<Word>& source, std::int64_t first_cell, Range steps,
                std::int64_t first_sum) {
    const SlidingAxis& along = axes_.back();
    const auto read = [&](Range run, std::int64_t count,
                          Slab<Word>& scratch) -> Layers<const Word> {
      if (run.begin == kOutside) return zeros();
      return encoded(source, first_cell + run.begin * along.cell_step, count * along.cell_step,
                     scratch);
    };
    fill_window(along, steps.begin - 1, carries_, [&](Range cells) {
      for (; cells.size() > 0; cells.begin += chunk_) {
        const std::int64_t count = std::min(chunk_, cells.size());
        scan(read(cells, count, entering_), zeros(), count * along.cell_step, totals_.layers());
      }
    });
    const bool is_fused = sink_.doubles != nullptr && channels_ == 1;
    // Runs break wherever a window meets an edge, but their sums leave together, in whole chunks.
    for (std::int64_t begin = steps.begin; begin < steps.end; begin += chunk_) {
      const std::int64_t end = std::min(begin + chunk_, steps.end);
      const std::int64_t first = first_sum + begin * along.sum_step;
      const Layers<Word> totals =
          sink_.words != nullptr ? Layers<Word>{sink_.words + first} : totals_.layers();
      for (std::int64_t step = begin, count = 0; step < end; step += count) {
        const Range leaving = along.run_from(step - 1 + along.start, end - step);
        const Range entering = along.run_from(step - 1 + along.start + along.size, leaving.size());
        count = entering.size();
        const auto in = read(entering, count, entering_);
        const auto out = read(leaving, count, leaving_);
        if (is_fused) {
          scan_and_round(in, out, count, sink_.doubles + first_sum + step);
        } else {
          scan(in, out, count * along.cell_step, totals.from((step - begin) * along.sum_step));
        }
      }
      const auto made = static_cast<std::size_t>((end - begin) * along.sum_step);
      if (sink_.words == nullptr && !is_fused) sink_.take(first, totals, made);
      sums_unreported_ += made;
    }
  }

  /// Goes on from `carries_`, and leaves the last totals there.
  void scan(Layers<const Word> entering, Layers<const Word> leaving, std::size_t count,
            Layers<Word> totals) {
    for (std::size_t layer = 0; layer < encoding_.layers(); ++layer) {
      if (channels_ == 1) {
        carries_[layer] =
            kernels_.scan(entering[layer], leaving[layer], count, carries_[layer], totals[layer]);
        continue;
      }
      for (std::size_t channel = 0, step = channels_; channel < step; ++channel) {
        Word carry = carries_[layer * step + channel];
        for (std::size_t at = channel; at < count; at += step)
          totals[layer][at] = carry += entering[layer][at] - leaving[layer][at];
        carries_[layer * step + channel] = carry;
      }
    }
    count_work(count);
  }

  void scan_and_round(Layers<const Word> entering, Layers<const Word> leaving, std::size_t count,
                      double* out) {
    if constexpr (sizeof(Word) == sizeof(double))
      scan_to_doubles_(encoding_, entering, leaving, count, carries_.data(), out);
    count_work(count);
  }

  void exchange(const Source<Word>& source, std::int64_t entering, std::int64_t leaving,
                std::size_t count, Layers<Word> sums) {
    if (const auto* cells = std::get_if<const Cells*>(&source)) {
      const auto read = [&](std::int64_t first, Cells::Scratch& scratch) {
        return first == kOutside ? kNoCells.data() : (*cells)->read(first, count, scratch);
      };
      if (!kernels_.exchange_cells(encoding_, read(entering, gathered_[0]),
                                   read(leaving, gathered_[1]), count, sums))
        throw WrongGuess();
      return;
    }
    const auto read = [&](std::int64_t first) {
      return first == kOutside ? zeros() : std::get<Layers<const Word>>(source).from(first);
    };
    for (std::size_t layer = 0; layer < encoding_.layers(); ++layer)
      kernels_.exchange_words(read(entering)[layer], read(leaving)[layer], count, sums[layer]);
  }

  /// Every layer is the same row.
  static Layers<const Word> zeros() {
    alignas(64) static constexpr std::array<Word, kChunk> kZeros{};
    return {kZeros.data(), 0};
  }

  Layers<const Word> encoded(const Source<Word>& source, std::int64_t first, std::size_t count,
                             Slab<Word>& scratch) {
    if (const auto* words = std::get_if<Layers<const Word>>(&source)) return words->from(first);
    for (std::size_t layer = 0; layer < encoding_.layers(); ++layer)
      std::fill_n(scratch.layers()[layer], count, 0);
    exchange(source, first, kOutside, count, scratch.layers());
    return scratch.layers();
  }

  void count_work(std::size_t cells) {
    constexpr std::size_t kWorkPerReport = 1 << 22;
    constexpr std::size_t kWorkPerCall = 64;
    work_ += (cells + kWorkPerCall) * encoding_.layers();
    if (work_ < kWorkPerReport) return;
    work_ = 0;
    job_.report({"sum", sums_done_ += std::exchange(sums_unreported_, 0),
                 static_cast<std::uint64_t>(axes_[0].sums * axes_[0].sum_step)});
  }

  std::span<const SlidingAxis> axes_;
  const Encoding& encoding_;
  const Sink<Word>& sink_;
  std::atomic<std::uint64_t>& sums_done_;
  runtime::Job& job_;
  WordKernels<Word> kernels_;
  decltype(Kernels::scan_to_doubles) scan_to_doubles_;
  std::size_t channels_;
  /// In steps along the last axis.
  std::int64_t chunk_;
  Slab<Word> entering_, leaving_, totals_;
  std::vector<Word> carries_;
  std::vector<Slab<Word>> slabs_;
  std::array<Cells::Scratch, 2> gathered_;
  std::size_t work_ = 0;
  std::uint64_t sums_unreported_ = 0;
};

}  // namespace

template <class Word>
void slide(const Source<Word>& source, const std::vector<Slide>& slides, const Encoding& encoding,
           const Sink<Word>& sink, runtime::Job& job) {
  if (std::ranges::any_of(slides, [](const Slide& along) { return along.sums == 0; })) return;
  const std::vector<SlidingAxis> axes = sliding_axes(slides);
  const SlidingAxis& first = axes.front();
  // Each band fills a window and holds slabs of its own, so it needs enough steps to be worth that.
  constexpr std::int64_t kSumsPerBand = 1 << 15;
  const std::int64_t steps_per_band = first.changes_nothing() ? 1 : 4;
  const std::int64_t worthwhile =
      std::min(first.sums * first.sum_step / kSumsPerBand, first.sums / steps_per_band);
  const auto affordable =
      static_cast<std::int64_t>(job.budget().left() / (2 * sizeof(Word) * encoding.layers() *
                                                       (first.cell_step + 2 * kChunk)));
  const auto bands =
      std::clamp<std::int64_t>(std::min(worthwhile, affordable), 1, job.workers().count());
  std::atomic<std::uint64_t> sums_done = 0;
  job.workers().for_each(bands, [&](std::size_t index, unsigned) {
    const auto band = static_cast<std::int64_t>(index);
    Slider<Word>(axes, encoding, sink, sums_done, job)
        .slide(0, source, 0, {first.sums * band / bands, first.sums * (band + 1) / bands}, 0);
  });
}

template void slide(const Source<std::uint32_t>&, const std::vector<Slide>&, const Encoding&,
                    const Sink<std::uint32_t>&, runtime::Job&);
template void slide(const Source<std::uint64_t>&, const std::vector<Slide>&, const Encoding&,
                    const Sink<std::uint64_t>&, runtime::Job&);

}  // namespace accrue::sums
