#include "count/symbols/wavelet_matrix.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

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

using Field = DigitLevel::Field;

/// The fewest levels, since each is a cache miss; and then digits of even width, since a wide one
/// needs more counts than it saves.
std::vector<Field> fields_for(std::uint64_t code_count) {
  unsigned bits_left = std::bit_width(std::max<std::uint64_t>(code_count, 4) - 1);
  std::vector<Field> fields;
  for (unsigned levels = (bits_left + 3) / 4; levels > 0; --levels) {
    const unsigned bits = (bits_left + levels - 1) / levels;
    bits_left -= bits;
    fields.push_back({bits, bits_left});
  }
  return fields;
}

/// A counting sort, whose counts the level already holds.
template <class Code>
void sort_by_digit(const DigitLevel& level, const Code* codes, Code* sorted, runtime::Job& job) {
  for_each_piece(job, level.length, level.superblock_size(), [&](const Piece& piece) {
    const Field field = level.field;
    const unsigned radix = 1U << field.bits;
    const auto starts = level.starts.read<std::uint64_t>(piece.number * radix, radix);
    std::array<Code*, 16> next{};
    for (unsigned digit = 0; digit < radix; ++digit) next[digit] = sorted + starts[digit];
    for (const Code code : std::span(codes + piece.begin, piece.size)) {
      *next[field.of(code)]++ = code;
    }
  });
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

template <class Code>
WaveletMatrix::WaveletMatrix(std::uint64_t length, std::uint64_t code_count,
                             const Source<Code>& source, runtime::Job& job)
    : length_(length), kernels_(&digit_kernels(job.execution())) {
  const std::vector<Field> fields = fields_for(code_count);
  if constexpr (sizeof(Code) == 1) {
    if (fields.size() == 1) {  // The codes are the digits, and need no copy.
      levels_.emplace_back(fields.front(), length, source, job);
      prepare_queries();
      return;
    }
  }
  runtime::Buffer<Code> codes(length, &job.budget());
  runtime::Buffer<Code> sorted(length, &job.budget());
  for_each_piece(job, length, kPieceSize, [&](const Piece& piece) {
    source(piece.begin, codes.span().subspan(piece.begin, piece.size));
  });
  for (const Field field : fields) {
    if (!levels_.empty()) {
      sort_by_digit(levels_.back(), codes.data(), sorted.data(), job);
      codes.swap(sorted);
    }
    if (field.shift == 0) sorted = {};
    const auto digits_from = [&](std::uint64_t begin, std::span<std::uint8_t> digits) {
      std::ranges::transform(codes.span().subspan(begin, digits.size()), digits.begin(),
                             [field](Code code) { return field.of(code); });
    };
    levels_.emplace_back(field, length, digits_from, job);
  }
  prepare_queries();
}

template WaveletMatrix::WaveletMatrix(std::uint64_t, std::uint64_t, const Source<std::uint8_t>&,
                                      runtime::Job&);
template WaveletMatrix::WaveletMatrix(std::uint64_t, std::uint64_t, const Source<std::uint16_t>&,
                                      runtime::Job&);
template WaveletMatrix::WaveletMatrix(std::uint64_t, std::uint64_t, const Source<std::uint32_t>&,
                                      runtime::Job&);

WaveletMatrix::WaveletMatrix(SectionSource& file, const Execution& execution)
    : kernels_(&digit_kernels(execution)) {
  const Section shape = file.next();
  length_ = shape.at<std::uint64_t>(0);
  const auto saved = shape.read<std::uint64_t>(1, shape.size<std::uint64_t>() - 1);
  shape.require(saved.size() <= 16);
  const std::vector widths(saved.begin(),
                           saved.end());  // The file may change once they are checked.
  unsigned bits_left = 0;
  for (const std::uint64_t bits : widths) {
    shape.require(bits >= 2 && bits <= 4 && bits_left + bits <= 32);
    bits_left += bits;
  }
  shape.require(bits_left > 0);
  for (const unsigned bits : widths) {
    bits_left -= bits;
    levels_.emplace_back(Field{bits, bits_left}, length_, file);
  }
  prepare_queries();
}

void WaveletMatrix::prepare_queries() {
  counter_ = kernels_->counter_for(levels_);
  first_lines_ = levels_.front().lines.unchecked<char>();
  lines_a_digit_ = with_line_type(levels_.front().field.bits,
                                  []<class Line>() { return UINT64_MAX / Line::kDigits + 1; });
}

void WaveletMatrix::add_sections(std::vector<Section>& sections) const {
  std::vector<std::uint64_t> shape{length_};
  for (const DigitLevel& level : levels_) shape.push_back(level.field.bits);
  sections.push_back(Section::of(shape));
  for (const DigitLevel& level : levels_) {
    sections.insert(sections.end(), {level.starts, level.lines});
  }
}

std::vector<SymbolCount> WaveletMatrix::counts(std::uint64_t begin, std::uint64_t end) const {
  std::vector<SymbolCount> found;
  if (begin < end) add_counts(0, {0, begin, end}, found);
  return found;
}

void WaveletMatrix::add_counts(std::size_t depth, const Query& prefix,
                               std::vector<SymbolCount>& counts) const {
  std::uint64_t left = prefix.end - prefix.begin;
  if (depth == levels_.size()) return counts.push_back({prefix.symbol, left});
  const DigitLevel& level = levels_[depth];
  for (unsigned digit = 0; left > 0; ++digit) {
    level.lines.require(digit >> level.field.bits == 0);
    const Query longer{prefix.symbol | digit << level.field.shift,
                       kernels_->descend(level, digit, prefix.begin),
                       kernels_->descend(level, digit, prefix.end)};
    level.lines.require(longer.end - longer.begin <= left);
    left -= longer.end - longer.begin;
    if (longer.begin != longer.end) add_counts(depth + 1, longer, counts);
  }
}

std::uint32_t WaveletMatrix::at(std::uint64_t position) const {
  std::uint32_t code = 0;
  for (const DigitLevel& level : levels_) {
    const unsigned digit = level.digit_at(position);
    code |= digit << level.field.shift;
    position = kernels_->descend(level, digit, position);
  }
  return code;
}

}  // namespace accrue::count
