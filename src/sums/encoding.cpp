#include "sums/encoding.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <vector>

#include "sums/kernels.hpp"

namespace accrue::sums {
namespace {

/// The most bits in a sum of digits: in a word, with room to carry; and in a double, with room for
/// the offset that converts it.
constexpr int kWordBits = 62;
constexpr int kDoubleBits = 50;

Survey survey(const Cells& cells, const runtime::Job& job) {
  constexpr std::int64_t kCellsPerTask = 256 * kChunk;
  const auto look = kernels(job.execution()).survey;
  std::vector<Survey> parts(job.workers().count());
  job.workers().for_each(
      (cells.size() + kCellsPerTask - 1) / kCellsPerTask, [&](std::size_t task, unsigned worker) {
        const std::int64_t begin = kCellsPerTask * static_cast<std::int64_t>(task);
        const std::int64_t end = std::min(begin + kCellsPerTask, cells.size());
        job.report({"surveying cell", static_cast<std::uint64_t>(begin),
                    static_cast<std::uint64_t>(cells.size())});
        Survey part = parts[worker];
        Cells::Scratch scratch;
        for (std::int64_t first = begin; first < end; first += kChunk) {
          const auto count = static_cast<std::size_t>(std::min<std::int64_t>(kChunk, end - first));
          look(cells.type(), cells.read(first, count, scratch), count, part);
        }
        parts[worker] = part;
      });
  Survey all;
  for (const Survey& part : parts) {
    all = {{std::min(all.bounds.least, part.bounds.least),
            std::max(all.bounds.most, part.bounds.most)},
           std::max(all.largest, part.largest),
           std::min(all.finest, part.finest),
           all.has_nan || part.has_nan,
           all.has_infinity || part.has_infinity};
  }
  return all;
}

int bits_for(std::int64_t terms) {
  return static_cast<int>(
      std::bit_width(static_cast<std::uint64_t>(std::max<std::int64_t>(terms - 1, 0))));
}

std::size_t digits_for(int span, int bits) { return std::max((span + bits - 1) / bits, 1); }

/// Up to 256 products of two digits are added in each layer of a square.
int bits_to_square(int term_bits) { return (kWordBits - term_bits - 8) / 2; }

}  // namespace

Encoding::Encoding(const Cells& cells, std::int64_t terms, Aim aim, const runtime::Job& job,
                   bool counts_nan)
    : type(cells.type()) {
  terms = std::max<std::int64_t>(terms, 1);
  const int term_bits = bits_for(terms);
  if (is_float(type)) {
    split_floats(survey(cells, job), term_bits, aim);
    if (counts_nan && flags == 2) flags = 3;
  } else if (aim == Aim::kSquares) {
    split_integers(survey(cells, job).bounds, bits_to_square(term_bits));
  } else if (!fit_in_one_word(bounds_of(type), terms) || !is_narrow) {
    const Bounds bounds = survey(cells, job).bounds;
    const bool fits = fit_in_one_word(bounds, terms);
    if (aim == Aim::kQuotients ? !is_narrow : !fits)
      split_integers(bounds, (aim == Aim::kQuotients ? kDoubleBits : kWordBits) - term_bits);
  }
  if (aim == Aim::kSquares) squares = 2 * digits - 1;
}

std::optional<Encoding> Encoding::guess(const Cells& cells, std::int64_t terms, Aim aim,
                                        const runtime::Job& job) {
  constexpr std::int64_t kSamples = 16;
  constexpr std::int64_t kFewestCells = 4 * kSamples * kChunk;
  if (!is_float(cells.type()) || cells.size() < kFewestCells || aim == Aim::kSquares)
    return std::nullopt;
  Survey seen;
  Cells::Scratch scratch;
  const auto look = kernels(job.execution()).survey;
  for (std::int64_t sample = 0; sample < kSamples; ++sample) {
    look(cells.type(), cells.read(cells.size() / kSamples * sample, kChunk, scratch), kChunk, seen);
  }
  Encoding guessed(cells.type());
  guessed.split_floats(seen, bits_for(terms), aim);
  if (seen.largest == 0 || guessed.flags > 0 || guessed.digits > 2 || seen.largest > 0x1p800)
    return std::nullopt;

  // The least of n values is about n times smaller than most, and may bring as many finer bits.
  const int top = std::ilogb(seen.largest) + 2;
  const int spare = bits_for(cells.size() / (kSamples * kChunk));
  guessed.digits = digits_for(top - guessed.places.unit + spare, guessed.places.bits);
  if (guessed.digits > 2) return std::nullopt;
  guessed.places.unit = std::max(top - guessed.places.bits * static_cast<int>(guessed.digits),
                                 detail::kLeastExponent);
  guessed.largest_cell = std::ldexp(1, guessed.exponent(guessed.digits));
  return guessed;
}

bool Encoding::fit_in_one_word(Bounds cells, std::int64_t terms) {
  sums = {cells.least * terms, cells.most * terms};
  is_narrow = bounds_of(sums.least < 0 ? Type::kInt32 : Type::kUint32).holds(sums);
  return bounds_of(sums.least < 0 ? Type::kInt64 : Type::kUint64).holds(sums);
}

void Encoding::split_integers(Bounds cells, int bits) {
  const auto largest = static_cast<std::uint64_t>(std::max(-cells.least, cells.most));
  places.bits = bits;
  digits = digits_for(static_cast<int>(std::bit_width(largest)), places.bits);
}

void Encoding::split_floats(const Survey& survey, int term_bits, Aim aim) {
  flags = survey.has_infinity ? 2 : survey.has_nan ? 1 : 0;
  places.unit = survey.largest == 0 ? 0 : std::ilogb(survey.finest);
  const int span = survey.largest == 0 ? 1 : std::ilogb(survey.largest) + 1 - places.unit;
  const int quick_bits = kDoubleBits - term_bits;
  const int dense_bits = std::min(kWordBits - term_bits, kDoubleBits);
  const bool is_quick =
      aim != Aim::kFewLayers || digits_for(span, quick_bits) == digits_for(span, dense_bits);
  places.bits = aim == Aim::kSquares ? bits_to_square(term_bits)
                : is_quick           ? quick_bits
                                     : dense_bits;
  digits = digits_for(span, places.bits);
  splits_in_vectors = exponent(digits - 1) + 2 * std::numeric_limits<double>::digits <
                      std::numeric_limits<double>::max_exponent;
  largest_cell = survey.largest;
  rounds_in_vectors = splits_in_vectors && is_quick;
}

}  // namespace accrue::sums
