// A running total within a vector takes a step for each halving of it:
//
//     a   b     c      d       | e   f     g      h
//     a   a+b   b+c    c+d     | e   e+f   f+g    g+h         shift by 1, within each 128 bits
//     a   a+b   a..c   a..d    | e   e+f   e..g   e..h        shift by 2
//     a   a+b   a..c   a..d    | a..e  a..f  a..g  a..h       add the last of the block before

#include "sums/kernels.hpp"

#include "runtime/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sums/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "sums/floats-inl.hpp"
#include "sums/integers-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace accrue::sums::HWY_NAMESPACE {
namespace {

void survey_cells(Type type, const void* cells, std::size_t count, Survey& survey) {
  with_type(type, [&]<class Cell>(Cell) {
    if constexpr (std::floating_point<Cell>) {
      survey_floats(static_cast<const Cell*>(cells), count, survey);
    } else {
      survey_integers(static_cast<const Cell*>(cells), count, survey.bounds);
    }
  });
}

template <class Word>
void add_cells(const Encoding& encoding, const void* cells, std::size_t count, bool subtract,
               Layers<Word> sums) {
  with_type(encoding.type, [&]<class Cell>(Cell) {
    const auto* typed = static_cast<const Cell*>(cells);
    if constexpr (std::floating_point<Cell>) {
      if constexpr (sizeof(Word) == 8) add_floats(encoding, typed, count, subtract, sums);
    } else if (encoding.digits == 1) {
      add_whole(typed, count, subtract, sums[0]);
    } else if constexpr (sizeof(Word) == 8 && sizeof(Cell) >= 4) {
      add_digits(encoding, typed, count, subtract, sums);
    }
  });
}

#if HWY_TARGET != HWY_SCALAR
/// For each lane, the index of the last lane in the first half of its group of 2 * `half`.
template <class Tag>
HWY_INLINE auto last_of_first_half(Tag tag, std::size_t half) {
  const hn::RebindToSigned<Tag> index;
  using Index = hn::TFromD<decltype(index)>;
  const auto group =
      hn::AndNot(hn::Set(index, static_cast<Index>(2 * half - 1)), hn::Iota(index, 0));
  const auto last = hn::And(hn::Or(group, hn::Set(index, static_cast<Index>(half - 1))),
                            hn::Set(index, static_cast<Index>(hn::Lanes(tag) - 1)));
  return hn::IndicesFromVec(tag, last);
}
#endif

template <class Word>
Word scan(const Word* entering, const Word* leaving, std::size_t count, Word carry, Word* totals) {
  std::size_t at = 0;
#if HWY_TARGET != HWY_SCALAR
  constexpr std::size_t kBlock = 16 / sizeof(Word);
  const hn::CappedTag<Word, 4 * kBlock> tag;
  const std::size_t lanes = hn::Lanes(tag);
  const auto of_block = last_of_first_half(tag, kBlock);
  const auto of_pair = last_of_first_half(tag, 2 * kBlock);
  const auto of_all = last_of_first_half(tag, lanes);
  const auto in_odd_block = hn::TestBit(hn::Iota(tag, 0), hn::Set(tag, kBlock));
  const auto in_odd_pair = hn::TestBit(hn::Iota(tag, 0), hn::Set(tag, 2 * kBlock));
  auto before = hn::Set(tag, carry);
  for (; at + lanes <= count; at += lanes) {
    auto sums = hn::Sub(hn::LoadU(tag, entering + at), hn::LoadU(tag, leaving + at));
    sums = hn::Add(sums, hn::ShiftLeftLanes<1>(tag, sums));
    if constexpr (kBlock > 2) sums = hn::Add(sums, hn::ShiftLeftLanes<2>(tag, sums));
    if (lanes > kBlock)
      sums = hn::Add(sums, hn::IfThenElseZero(in_odd_block, hn::TableLookupLanes(sums, of_block)));
    if (lanes > 2 * kBlock)
      sums = hn::Add(sums, hn::IfThenElseZero(in_odd_pair, hn::TableLookupLanes(sums, of_pair)));
    hn::StoreU(hn::Add(sums, before), tag, totals + at);
    before = hn::Add(before, hn::TableLookupLanes(sums, of_all));
  }
  carry = hn::GetLane(before);
#endif
  for (; at < count; ++at) totals[at] = carry += entering[at] - leaving[at];
  return carry;
}

template <class Word>
void decode_all(const Encoding& encoding, Layers<const Word> sums, std::size_t count, Type result,
                void* out) {
  if constexpr (sizeof(Word) == 8) {
    if (is_float(encoding.type))
      return round_floats(encoding, sums, count, static_cast<double*>(out));
  }
  const auto write =
      encoding.sums.least < 0 ? write_integers<std::make_signed_t<Word>> : write_integers<Word>;
  if (encoding.digits == 1 && write(sums[0], count, result, out)) return;
  const std::size_t size = size_of(result);
  for (std::size_t at = 0; at < count; ++at)
    decode(encoding, sums.from(at), result, static_cast<std::byte*>(out) + at * size);
}

template <class Word>
constexpr WordKernels<Word> kWordKernels{add_cells<Word>, add_whole<Word, Word>, scan<Word>,
                                         decode_all<Word>};

}  // namespace

Kernels all_kernels() {
  return {survey_cells, kWordKernels<std::uint32_t>, kWordKernels<std::uint64_t>};
}

}  // namespace accrue::sums::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace accrue::sums {

HWY_EXPORT(all_kernels);

Kernels kernels(const Execution& execution) { return ACCRUE_DISPATCH(all_kernels, execution)(); }

}  // namespace accrue::sums
#endif
