#include "count/symbols/digit_level.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "count/symbols/digit_kernels.hpp"
#include "runtime/buffer.hpp"

namespace accrue::count {
namespace {

struct Shape {
  std::uint64_t radix, line_size, superblock_size, lines, superblocks;
};

Shape shape_of(const DigitLevel& level) {
  return with_line_type(level.field.bits, [&]<class Line>() {
    const std::uint64_t last_line = level.length / Line::kDigits;
    return Shape{Line::kRadix, Line::kDigits, Line::kDigits * Line::kPerSuperblock, last_line + 1,
                 last_line / Line::kPerSuperblock + 1};
  });
}

/// Turns each superblock's count of each digit into where those digits go when sorted.
void accumulate_by_digit(std::span<std::uint64_t> counts, std::size_t radix) {
  std::uint64_t sum = 0;
  for (std::size_t digit = 0; digit < radix; ++digit) {
    for (std::size_t i = digit; i < counts.size(); i += radix) sum += std::exchange(counts[i], sum);
  }
}

}  // namespace

DigitLevel::DigitLevel(Field digit_field, std::uint64_t digit_count, const Source& source,
                       runtime::Job& job)
    : field(digit_field), length(digit_count) {
  const Shape shape = shape_of(*this);
  const std::uint64_t padded_length = shape.lines * shape.line_size;
  job.budget().acquire(shape.lines * kLineBytes);
  runtime::Buffer<std::byte> packed(shape.lines * kLineBytes);
  std::vector<std::uint64_t> counts(shape.superblocks * shape.radix);
  std::vector<std::vector<std::uint8_t>> scratch(job.workers().count());
  const auto pack = digit_kernels(job.execution()).pack;

  for_each_piece(job, padded_length, shape.superblock_size, [&](const Piece& piece) {
    std::vector<std::uint8_t>& digits = scratch[piece.worker];
    digits.resize(std::min<std::uint64_t>(piece.size, length - piece.begin));
    source(piece.begin, digits);
    digits.resize(piece.size);
    pack(field.bits, digits, &packed[piece.begin / shape.line_size * kLineBytes],
         &counts[piece.number * shape.radix]);
  });
  counts[counts.size() - shape.radix] -= padded_length - length;  // The padding is zeros.
  accumulate_by_digit(counts, shape.radix);
  starts = Section::of(std::move(counts));
  lines = Section::of(std::move(packed));
}

DigitLevel::DigitLevel(Field digit_field, std::uint64_t digit_count, SectionSource& file)
    : field(digit_field), length(digit_count), starts(file.next()), lines(file.next()) {
  const Shape shape = shape_of(*this);
  lines.require(lines.size() / kLineBytes == shape.lines &&
                starts.size<std::uint64_t>() == shape.superblocks * shape.radix);
}

std::uint64_t DigitLevel::superblock_size() const { return shape_of(*this).superblock_size; }

void DigitLevel::check(std::uint64_t position) const {
  with_line_type(field.bits, [&]<class Line>() {
    const std::uint64_t line = position / Line::kDigits;
    std::ignore = lines.at<Line>(line);
    std::ignore = starts.at<std::array<std::uint64_t, Line::kRadix>>(line / Line::kPerSuperblock);
  });
}

unsigned DigitLevel::digit_at(std::uint64_t position) const {
  return with_line_type(field.bits, [&]<class Line>() {
    return lines.at<Line>(position / Line::kDigits).digit_at(position % Line::kDigits);
  });
}

}  // namespace accrue::count
