// Entry i holds the sum of the cells whose every index is at most i's. Its layers lie side by side,
// so that a corner costs one cache miss.

#include "accrue/sums/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>
#include <tuple>

#include "runtime/float_mode.hpp"
#include "sums/corners.hpp"
#include "sums/results.hpp"
#include "sums/shapes.hpp"

namespace accrue::sums {
namespace {

/// The axes in the order that is quickest to accumulate: as they lie in memory, but a very short
/// one first, since every row has a price.
std::vector<std::size_t> quickest_order(const Shape& shape,
                                        const std::vector<std::int64_t>& strides) {
  constexpr std::int64_t kShortRow = 16;
  std::vector<std::size_t> order(shape.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, std::greater(), [&](std::size_t axis) {
    return std::tuple(shape[axis] < kShortRow, std::abs(strides[axis]), shape.size() - axis);
  });
  return order;
}

View reordered(const View& array, const std::vector<std::size_t>& order) {
  const std::vector<std::int64_t> strides = strides_of(array);
  View view{array.data, array.type};
  for (const std::size_t axis : order) {
    view.shape.push_back(array.shape[axis]);
    view.strides.push_back(strides[axis]);
  }
  return view;
}

}  // namespace

class Table::Totals {
 public:
  Totals(const View& array, const std::vector<std::size_t>& order, const Cells& cells,
         runtime::Job& job)
      : shape(array.shape),
        encoding(cells, cells.size(), Encoding::Aim::kFewLayers, job),
        steps_(order.size()) {
    std::vector<Slide> slides(order.size());
    std::int64_t step = 1;
    for (std::size_t at = order.size(); at-- > 0; step *= shape[order[at]]) {
      slides[at] = Slide::running_totals(shape[order[at]]);
      steps_[order[at]] = step;
    }
    encoding.with_word([&]<class Word>(Word) {
      entries_ = allocate(cells.size(), sizeof(Word) * encoding.layers(), job);
      bytes = cells.size() * sizeof(Word) * encoding.layers();
      slide<Word>(&cells, slides, encoding, entry_sink<Word>(), job);
    });
  }

  /// `range_of(axis)` is inside the array.
  void find_corners(const auto& range_of, Corners& corners) const {
    corners.reset();
    for (std::size_t axis = 0; axis < steps_.size(); ++axis) {
      const Range range = range_of(axis);
      if (range.size() == 0) corners.clear();
      corners.add_axis((range.end - 1) * steps_[axis], (range.begin - 1) * steps_[axis],
                       range.begin > 0);
    }
  }

  template <class Word>
  void add_corners(const Corners& corners, Layers<Word> sum) const {
    for (std::size_t layer = 0; layer < encoding.layers(); ++layer) {
      Word total = 0;
      for (std::size_t at = 0; at < corners.size(); ++at)
        total += corners.with_sign(at, entry<Word>(corners.cell(at))[layer]);
      *sum[layer] = total;
    }
  }

  /// Sums `wanted`, a chunk at most of the `boxes`. The corners of a box are fetched some boxes
  /// before they are added.
  template <class Word>
  void sum_chunk(const Boxes& boxes, Range wanted, Layers<Word> sums) const {
    constexpr std::int64_t kAhead = 16;
    std::array<Corners, kAhead> coming;
    for (std::int64_t box = wanted.begin; box < wanted.end + kAhead; ++box) {
      Corners& corners = coming[box % kAhead];
      if (box - kAhead >= wanted.begin)
        add_corners(corners, sums.from(box - kAhead - wanted.begin));
      if (box >= wanted.end) continue;
      const std::size_t first = box * steps_.size();
      find_corners(
          [&](std::size_t axis) {
            return Range{boxes.begins[first + axis], boxes.ends[first + axis]};
          },
          corners);
      for (std::size_t at = 0; at < corners.size(); ++at)
        __builtin_prefetch(entry<Word>(corners.cell(at)));
    }
  }

  Shape shape;
  Encoding encoding;
  std::uint64_t bytes = 0;

 private:
  template <class Word>
  [[nodiscard]] Word* entry(std::int64_t cell) const {
    return static_cast<Word*>(entries_.get()) + cell * encoding.layers();
  }

  template <class Word>
  [[nodiscard]] Sink<Word> entry_sink() const {
    const std::size_t layers = encoding.layers();
    const auto interleave = [this, layers](std::int64_t first, Layers<const Word> sums,
                                           std::size_t count) {
      Word* entries = entry<Word>(first);
      for (std::size_t at = 0; at < count; ++at) {
        for (std::size_t layer = 0; layer < layers; ++layer) *entries++ = sums[layer][at];
      }
    };
    return {interleave, layers == 1 ? entry<Word>(0) : nullptr};
  }

  /// For each of the caller's axes, how many entries apart its neighbours are.
  std::vector<std::int64_t> steps_;
  std::shared_ptr<void> entries_;
};

Table::Table(const View& array, const Execution& execution) {
  const std::vector<std::size_t> order = quickest_order(array.shape, strides_of(array));
  const Cells cells(reordered(array, order));
  const runtime::DefaultFloatMode float_mode;
  runtime::Job job(execution, "this table");
  job.budget().require(cells.size() *
                       (is_float(array.type) ? sizeof(double) : sizeof(std::uint32_t)));
  totals_ = std::make_shared<Totals>(array, order, cells, job);
}

const Shape& Table::shape() const { return totals_->shape; }

Type Table::type() const { return totals_->encoding.type; }

std::uint64_t Table::memory_size() const { return totals_->bytes; }

void Table::sum_into(std::span<const Range> box, Type result, void* sum) const {
  if (box.size() != shape().size())
    throw InputError(
        fmt::format("a box in this array needs {} ranges, not {}", shape().size(), box.size()));
  for (std::size_t axis = 0; axis < box.size(); ++axis) {
    if (!is_inside(box[axis], shape()[axis]))
      refuse_range("the box", axis, box[axis], shape()[axis]);
  }
  const runtime::DefaultFloatMode float_mode;
  Corners corners;
  totals_->find_corners([&](std::size_t axis) { return box[axis]; }, corners);
  totals_->encoding.with_word([&]<class Word>(Word) {
    std::array<Word, Encoding::kMostLayers> words;
    const Layers<Word> layers{words.data(), 1};
    totals_->add_corners(corners, layers);
    decode(totals_->encoding, layers, result_type(type(), result), sum);
  });
}

Array Table::sums(const Boxes& boxes, std::optional<Type> result,
                  const Execution& execution) const {
  constexpr std::int64_t kBoxesPerTask = 16 * kChunk;
  const std::int64_t count = count_boxes(boxes, shape());
  const Encoding& encoding = totals_->encoding;
  runtime::Job job(execution, "summing these boxes");
  Array answers = new_array({count}, result_type(type(), result), job);
  encoding.with_word([&]<class Word>(Word) {
    const Sink<Word> sink = sink_into<Word>(answers.data(), answers.type(), encoding, job);
    job.workers().for_each(
        (count + kBoxesPerTask - 1) / kBoxesPerTask, [&](std::size_t task, unsigned) {
          const std::int64_t begin = kBoxesPerTask * static_cast<std::int64_t>(task);
          const std::int64_t end = std::min(begin + kBoxesPerTask, count);
          job.report({"box", static_cast<std::uint64_t>(begin), static_cast<std::uint64_t>(count)});
          const auto chunk = std::min<std::int64_t>(kChunk, end - begin);
          std::vector<Word> words(chunk * encoding.layers());
          const Layers<Word> sums{words.data(), static_cast<std::size_t>(chunk)};
          for (std::int64_t first = begin; first < end; first += chunk) {
            const Range wanted{first, std::min(first + chunk, end)};
            totals_->sum_chunk(boxes, wanted, sums);
            sink.take(first, sums, wanted.size());
          }
        });
  });
  return answers;
}

}  // namespace accrue::sums
