#include "sums/kernels.hpp"

#include "runtime/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sums/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "sums/floats-inl.hpp"
#include "sums/integers-inl.hpp"
#include "sums/scan-inl.hpp"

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
bool exchange_cells(const Encoding& encoding, const void* entering, const void* leaving,
                    std::size_t count, Layers<Word> sums) {
  return with_type(encoding.type, [&]<class Cell>(Cell) {
    const auto* in = static_cast<const Cell*>(entering);
    const auto* out = static_cast<const Cell*>(leaving);
    if constexpr (std::floating_point<Cell>) {
      if constexpr (sizeof(Word) == 8) return exchange_floats(encoding, in, out, count, sums);
    } else if (encoding.digits == 1) {
      exchange_whole(in, out, count, sums[0]);
    } else if constexpr (sizeof(Word) == 8 && std::integral<Cell>) {
      exchange_digits(encoding, in, out, count, sums);
    }
    return true;
  });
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
constexpr WordKernels<Word> kWordKernels{exchange_cells<Word>, exchange_whole<Word, Word>,
                                         scan<Word>, scan_channels<Word>, decode_all<Word>};

}  // namespace

Kernels all_kernels() {
  return {survey_cells, scan_to_doubles, kWordKernels<std::uint32_t>, kWordKernels<std::uint64_t>};
}

}  // namespace accrue::sums::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace accrue::sums {

HWY_EXPORT(all_kernels);

Kernels kernels(const Execution& execution) { return ACCRUE_DISPATCH(all_kernels, execution)(); }

}  // namespace accrue::sums
#endif
