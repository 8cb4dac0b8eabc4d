// Each value is noted at the corners of its box, and running totals along every axis spread it.

#include "accrue/sums/boxes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "runtime/buffer.hpp"
#include "runtime/float_mode.hpp"
#include "sums/corners.hpp"
#include "sums/results.hpp"
#include "sums/shapes.hpp"

namespace accrue::sums {
namespace {

void find_changes(const Shape& shape, const Shape& steps, const Boxes& boxes, std::size_t box,
                  Corners& corners) {
  corners.reset();
  for (std::size_t axis = 0, at = box * shape.size(); axis < shape.size(); ++axis, ++at) {
    if (boxes.begins[at] == boxes.ends[at]) corners.clear();
    corners.add_axis(boxes.begins[at] * steps[axis], boxes.ends[at] * steps[axis],
                     boxes.ends[at] < shape[axis]);
  }
}

template <class Word>
void note_changes(const Shape& shape, const Boxes& boxes, const Cells& values,
                  const Encoding& encoding, Layers<Word> changes, runtime::Job& job) {
  const auto exchange_cells = kernels(job.execution()).of<Word>().exchange_cells;
  const Shape steps = steps_of(shape);
  runtime::Buffer<Word> buffer(kChunk * encoding.layers(), &job.budget());
  const Layers<Word> digits{buffer.data(), kChunk};
  Cells::Scratch scratch;
  Corners corners;
  for (std::int64_t first = 0; first < values.size(); first += kChunk) {
    job.report(
        {"box", static_cast<std::uint64_t>(first), static_cast<std::uint64_t>(values.size())});
    const auto count =
        static_cast<std::size_t>(std::min<std::int64_t>(kChunk, values.size() - first));
    std::ranges::fill(buffer.span(), 0);
    exchange_cells(encoding, values.read(first, count, scratch), kNoCells.data(), count, digits);
    for (std::size_t box = 0; box < count; ++box) {
      find_changes(shape, steps, boxes, first + box, corners);
      for (std::size_t layer = 0; layer < encoding.layers(); ++layer) {
        const Word digit = digits[layer][box];
        if (digit == 0) continue;
        for (std::size_t corner = 0; corner < corners.size(); ++corner)
          changes[layer][corners.cell(corner)] += corners.with_sign(corner, digit);
      }
    }
  }
}

/// Takes the running totals of short last axes in place, since a slide has a price for every row.
template <class Word>
void total_short_axes(std::span<Word> words, std::vector<Slide>& slides) {
  std::size_t step = 1;
  for (std::size_t axis = slides.size(); axis-- > 1 && !words.empty();) {
    const std::int64_t length = slides[axis].length;
    if (static_cast<std::int64_t>(step) * length > kMostChannels) return;
    const std::size_t block = step * length;
    for (std::size_t first = 0; first < words.size(); first += block) {
      for (std::size_t at = first + step; at < first + block; ++at) words[at] += words[at - step];
    }
    slides[axis] = {length, length};
    step = block;
  }
}

}  // namespace

Array add_boxes(const Shape& shape, const Boxes& boxes, const View& values,
                std::optional<Type> result, const Execution& execution) {
  const std::int64_t cells = count_cells(shape);
  const std::int64_t count = count_boxes(boxes, shape);
  const Cells amounts(values);
  if (values.shape != Shape{count})
    throw InputError(
        fmt::format("the values must be one row, with one for each of the {} boxes", count));

  const runtime::DefaultFloatMode float_mode;
  runtime::Job job(execution, "adding to these boxes");
  Array sums = new_array(shape, result_type(values.type, result), job);
  const Encoding encoding(amounts, count, Encoding::Aim::kQuickRounding, job);
  std::vector<Slide> slides(shape.size());
  std::ranges::transform(shape, slides.begin(), Slide::running_totals);
  encoding.with_word([&]<class Word>(Word) {
    const auto memory = allocate(cells, sizeof(Word) * encoding.layers(), job);
    const Layers<Word> changes{static_cast<Word*>(memory.get()), static_cast<std::size_t>(cells)};
    note_changes(shape, boxes, amounts, encoding, changes, job);
    total_short_axes(std::span(changes.words, changes.stride * encoding.layers()), slides);
    slide<Word>(Layers<const Word>(changes), slides, encoding,
                sink_into<Word>(sums.data(), sums.type(), encoding, job), job);
  });
  return sums;
}

}  // namespace accrue::sums
