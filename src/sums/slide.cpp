#include "sums/slide.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <span>
#include <utility>

#include "accrue/prefix/range.hpp"
#include "runtime/buffer.hpp"
#include "sums/kernels.hpp"
#include "sums/quotients.hpp"

namespace accrue::sums {
namespace {

/// Stands for a cell outside the array.
constexpr std::int64_t kOutside = -1;

/// The cells at `count` positions in a row, which go forward, go backward, or are all the same.
struct Run {
  std::int64_t first;
  std::int64_t count;
  int step;

  [[nodiscard]] Range cells() const {
    return step > 0 ? Range{first, first + count}
                    : Range{step < 0 ? first + 1 - count : first, first + 1};
  }
};

/// Cells that a window holds so many `times` each.
struct Part {
  Range cells;
  std::uint64_t times;
};

/// A slide, with the cells and the sums that one step along it passes.
struct SlidingAxis : Slide {
  std::int64_t cell_step = 1;
  std::int64_t sum_step = 1;

  /// After how many positions the cells repeat, or 0.
  [[nodiscard]] std::int64_t period() const {
    if (edge == Edge::kWrap) return length;
    if (edge == Edge::kReflect) return 2 * length;
    return edge == Edge::kMirror ? 2 * length - 2 : 0;
  }

  /// The run from `position` on, of `most` positions at most.
  [[nodiscard]] Run run_from(std::int64_t position, std::int64_t most) const {
    if (position < 0 || position >= length) {
      const std::int64_t turn = period();
      if (turn == 0) {
        return {edge == Edge::kZero ? kOutside : std::clamp<std::int64_t>(position, 0, length - 1),
                position < 0 ? std::min(most, -position) : most, 0};
      }
      position %= turn;
      if (position < 0) position += turn;
      if (position >= length) {
        return {turn - position - (edge == Edge::kReflect ? 1 : 0), std::min(most, turn - position),
                -1};
      }
    }
    return {position, std::min(most, length - position), 1};
  }

  /// What the window at `step` holds. A longer window has no more parts.
  [[nodiscard]] std::vector<Part> parts_at(std::int64_t step) const {
    std::vector<Part> parts;
    const auto cover = [&](std::int64_t position, std::int64_t count, std::uint64_t times) {
      for (const std::int64_t end = position + count; position < end && times > 0;) {
        const Run run = run_from(position, end - position);
        if (run.first != kOutside)
          parts.push_back({run.cells(), run.step == 0 ? times * run.count : times});
        position += run.count;
      }
    };
    const std::int64_t turns = period() == 0 ? 0 : size / period();
    cover(0, period(), turns);
    cover(step + start, size - turns * period(), 1);
    return parts;
  }
};

/// With channels, the last axis has a step of several cells.
std::vector<SlidingAxis> sliding_axes(const std::vector<Slide>& slides) {
  std::vector<SlidingAxis> axes;
  std::int64_t cells = 1;
  std::int64_t sums = 1;
  for (std::size_t at = slides.size(); at-- > 0;
       cells *= slides[at].length, sums *= std::max(slides[at].sums, slides[at].all_sums)) {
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
  Slab() = default;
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

  std::size_t stride_ = 0;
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
        chunks_(chunk_ * static_cast<std::int64_t>(channels_),
                (axes.back().edge == Edge::kZero ? 3 : 4) * encoding.layers(), job.budget()),
        entering_(chunk(0)),
        leaving_(chunk(1)),
        totals_(chunk(2)),
        unturned_(chunk(3)),
        digits_(encoding.squares == 0
                    ? Slab<Word>()
                    : Slab<Word>(kChunk, encoding.digits + encoding.flags, job.budget())),
        carries_(encoding.layers() * channels_),
        rows_(axes.back()) {
    plan_margins();
    for (const SlidingAxis& axis : axes.first(axes.size() - 1)) {
      slabs_.emplace_back(axis.changes_nothing() ? 0 : axis.cell_step + margins(),
                          encoding.layers(), job.budget());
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
    const bool holds_a_row = axis + 2 == axes_.size();
    const Layers<Word> inside = slab.layers().from(holds_a_row ? left_margin_ : 0);
    const auto move = [&](std::int64_t entering, std::int64_t leaving) {
      for (std::int64_t at = 0; at < along.cell_step; at += kChunk) {
        const auto count =
            static_cast<std::size_t>(std::min<std::int64_t>(kChunk, along.cell_step - at));
        const auto first_of = [&](std::int64_t step) {
          return step == kOutside ? kOutside : first_cell + step * along.cell_step + at;
        };
        exchange(source, first_of(entering), first_of(leaving), count, inside.from(at));
        count_work(count);
      }
    };
    fill_window(along.parts_at(steps.begin - 1), slab.words(), [&](Range cells) {
      for (std::int64_t cell = cells.begin; cell < cells.end; ++cell) move(cell, kOutside);
    });
    for (std::int64_t step = steps.begin; step < steps.end; ++step) {
      const std::int64_t leaving = step - 1 + along.start;
      move(along.run_from(leaving + along.size, 1).first, along.run_from(leaving, 1).first);
      if (holds_a_row) fill_margins(slab.layers());
      slide(axis + 1, Layers<const Word>(slab.layers()), 0, inner,
            first_sum + step * along.sum_step);
    }
  }

 private:
  [[nodiscard]] Layers<Word> chunk(std::size_t number) {
    return {chunks_.layers()[number * encoding_.layers()], chunks_.layers().stride};
  }

  /// A row of a slab gets margins for what lies past its ends, if the window is short. All its
  /// windows are then inside it, and it is scanned in one run.
  void plan_margins() {
    constexpr std::int64_t kWidestMargins = 256;
    const SlidingAxis& along = axes_.back();
    if (axes_.size() == 1 || axes_[axes_.size() - 2].changes_nothing() ||
        along.size > kWidestMargins || std::abs(along.start) > kWidestMargins)
      return;
    const std::int64_t reach = std::max<std::int64_t>(1 - along.start, 0);
    // The row itself starts a cache line.
    const std::int64_t left = (reach + 15) / 16 * 16;
    const std::int64_t right =
        std::max<std::int64_t>(along.sums - 1 + along.start + along.size - along.length, 0);
    left_margin_ = left * along.cell_step;
    rows_.length += left + right;
    rows_.start += left;
    rows_.edge = Edge::kZero;
    for (std::int64_t at = left - reach; at < left + right && along.edge != Edge::kZero; ++at) {
      const std::int64_t position = at < left ? at : at + along.length;
      const std::int64_t source = along.run_from(position - left, 1).first + left;
      for (std::int64_t channel = 0; channel < along.cell_step; ++channel)
        copies_.emplace_back(position * along.cell_step + channel,
                             source * along.cell_step + channel);
    }
  }

  [[nodiscard]] std::int64_t margins() const {
    return (rows_.length - axes_.back().length) * rows_.cell_step;
  }

  void fill_margins(Layers<Word> row) const {
    for (std::size_t layer = 0; layer < encoding_.layers(); ++layer) {
      Word* words = row[layer];
      for (const auto& [to, from] : copies_) words[to] = words[from];
    }
  }

  /// Sets `sums` to those of `parts`, where `add_cells` adds a range of cells to them. Multiples
  /// come by doubling.
  template <class Add>
  static void fill_window(const std::vector<Part>& parts, std::span<Word> sums,
                          const Add& add_cells) {
    std::ranges::fill(sums, 0);
    std::uint64_t any_times = 0;
    for (const Part& part : parts) any_times |= part.times;
    for (std::uint64_t bit = std::bit_floor(any_times); bit > 0; bit /= 2) {
      for (const Part& part : parts) {
        if ((part.times & bit) != 0) add_cells(part.cells);
      }
      for (std::size_t at = 0; bit > 1 && at < sums.size(); ++at) sums[at] *= 2;
    }
  }

  /// The layers of the cells of `run`, in its order.
  Layers<const Word> read_run(const Source<Word>& source, std::int64_t first_cell, Run run,
                              Layers<Word> scratch) {
    if (run.first == kOutside) return zeros();
    const Range cells = run.cells();
    const Layers<const Word> found =
        encoded(source, first_cell + cells.begin * rows_.cell_step, cells.size() * rows_.cell_step,
                run.step > 0 ? scratch : unturned_);
    if (run.step > 0) return found;
    for (std::size_t layer = 0; layer < encoding_.layers(); ++layer) {
      for (std::size_t channel = 0; channel < channels_; ++channel) {
        const Word* from = found[layer] + channel;
        Word* to = scratch[layer] + channel;
        for (std::int64_t at = 0; at < run.count; ++at)
          to[at * channels_] = from[(cells.size() - 1 + at * run.step) * channels_];
      }
    }
    return scratch;
  }

  void scan_row(const Source<Word>& source, std::int64_t first_cell, Range steps,
                std::int64_t first_sum) {
    const SlidingAxis& along = rows_;
    const auto read = [&](Run run, std::int64_t count, Layers<Word> scratch) {
      return read_run(source, first_cell, {run.first, count, run.step}, scratch);
    };
    // Every row of a Slider starts at the same step.
    if (!row_parts_) row_parts_ = along.parts_at(steps.begin - 1);
    fill_window(*row_parts_, carries_, [&](Range cells) {
      for (; cells.size() > 0; cells.begin += chunk_) {
        const std::int64_t count = std::min(chunk_, cells.size());
        scan(read({cells.begin, count, 1}, count, entering_), zeros(), count * along.cell_step,
             totals_);
      }
    });
    const bool is_fused = sink_.doubles != nullptr && channels_ == 1;
    // Runs break wherever a window meets an edge, but their sums leave together, in whole chunks.
    for (std::int64_t begin = steps.begin; begin < steps.end; begin += chunk_) {
      const std::int64_t end = std::min(begin + chunk_, steps.end);
      const std::int64_t first = first_sum + begin * along.sum_step;
      const Layers<Word> totals =
          sink_.words != nullptr ? Layers<Word>{sink_.words + first} : totals_;
      for (std::int64_t step = begin, count = 0; step < end; step += count) {
        const Run leaving = along.run_from(step - 1 + along.start, end - step);
        const Run entering = along.run_from(step - 1 + along.start + along.size, leaving.count);
        count = entering.count;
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
      } else {
        kernels_.scan_channels(entering[layer], leaving[layer], count, channels_,
                               &carries_[layer * channels_], totals[layer]);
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
      if (encoding_.squares > 0) {
        add_with_squares(**cells, entering, count, false, sums);
        return add_with_squares(**cells, leaving, count, true, sums);
      }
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

  void add_with_squares(const Cells& cells, std::int64_t first, std::size_t count, bool negates,
                        Layers<Word> sums) {
    if constexpr (sizeof(Word) == sizeof(std::uint64_t)) {
      if (first == kOutside) return;
      for (std::size_t layer = 0; layer < encoding_.digits + encoding_.flags; ++layer)
        std::fill_n(digits_.layers()[layer], count, 0);
      kernels_.exchange_cells(encoding_, cells.read(first, count, gathered_[0]), kNoCells.data(),
                              count, digits_.layers());
      quotient_kernels(job_.execution())
          .add_with_squares(encoding_, digits_.layers(), count, negates, sums);
    }
  }

  /// Every layer is the same row.
  static Layers<const Word> zeros() {
    alignas(64) static constexpr std::array<Word, kChunk> kZeros{};
    return {kZeros.data(), 0};
  }

  Layers<const Word> encoded(const Source<Word>& source, std::int64_t first, std::size_t count,
                             Layers<Word> scratch) {
    if (const auto* words = std::get_if<Layers<const Word>>(&source)) return words->from(first);
    for (std::size_t layer = 0; layer < encoding_.layers(); ++layer)
      std::fill_n(scratch[layer], count, 0);
    exchange(source, first, kOutside, count, scratch);
    return scratch;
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
  Slab<Word> chunks_;
  Layers<Word> entering_, leaving_, totals_;
  /// For the cells of a run that does not go forward.
  Layers<Word> unturned_;
  /// For cells that are to be squared.
  Slab<Word> digits_;
  std::vector<Word> carries_;
  /// The last axis, with its margins.
  SlidingAxis rows_;
  std::int64_t left_margin_ = 0;
  /// To which word of the margins, and from which.
  std::vector<std::pair<std::int64_t, std::int64_t>> copies_;
  std::optional<std::vector<Part>> row_parts_;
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
      std::min(first.sums * first.cell_step / kSumsPerBand, first.sums / steps_per_band);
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
