#include "sums/results.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <bit>
#include <cstring>

#include "runtime/buffer.hpp"
#include "sums/shapes.hpp"

namespace accrue::sums {

std::shared_ptr<void> allocate(std::uint64_t count, std::uint64_t bytes_each, runtime::Job& job) {
  const std::uint64_t bytes = runtime::saturating_product(count, bytes_each);
  job.budget().acquire(bytes);
  const auto buffer = std::make_shared<runtime::Buffer<std::byte>>(static_cast<std::size_t>(bytes));
  return {buffer, buffer->data()};
}

Array new_array(const Shape& shape, Type type, runtime::Job& job) {
  return {allocate(count_cells(shape), size_of(type), job), type, shape};
}

Array array_for(const std::optional<Array>& out, const Shape& shape, Type type, runtime::Job& job) {
  if (!out) return new_array(shape, type, job);
  if (out->shape() != shape || out->type() != type) {
    throw InputError(fmt::format("out must be {} of {}, not {} of {}", fmt::join(shape, " x "),
                                 name_of(type), fmt::join(out->shape(), " x "),
                                 name_of(out->type())));
  }
  if (out->data() == nullptr && count_cells(shape) > 0) throw InputError("out has no data");
  if (reinterpret_cast<std::uintptr_t>(out->data()) % size_of(type) != 0)
    throw InputError("out must be aligned");
  return *out;
}

namespace {

void write_integer(__int128_t sum, Type result, void* out) {
  with_type(result, [&]<class Result>(Result) {
    const auto value = static_cast<Result>(sum);
    if constexpr (std::integral<Result>) {
      if (value != sum)
        throw LimitError(fmt::format("a sum is {}, which does not fit in {}", sum, name_of(result)),
                         Cause::kSumOverflow);
    }
    std::memcpy(out, &value, sizeof value);
  });
}

/// Of layers whose digits fit in 127 bits together.
__int128_t joined(const Encoding& encoding, Layers<const std::uint64_t> sum) {
  __int128_t total = 0;
  for (std::size_t layer = encoding.digits; layer-- > 0;) {
    total =
        total * (__int128_t{1} << encoding.places.bits) + static_cast<std::int64_t>(*sum[layer]);
  }
  return total;
}

/// Only the layers from `begin` to `end`, with `nudge` added to the first.
double round_layers(const Encoding& encoding, Layers<const std::uint64_t> sum, std::size_t begin,
                    std::size_t end, std::int64_t nudge) {
  std::array<std::int64_t, Encoding::kMostLayers> digits;
  for (std::size_t layer = begin; layer < end; ++layer)
    digits[layer] = static_cast<std::int64_t>(*sum[layer]);
  digits[begin] += nudge;
  const detail::Places places{encoding.exponent(begin), encoding.places.bits};
  return places.round<double>(std::span(digits).subspan(begin, end - begin));
}

}  // namespace

Type result_type(Type cells, std::optional<Type> wanted) {
  const Type result = wanted.value_or(is_float(cells) ? Type::kDouble : Type::kInt64);
  if (result == Type::kDouble ||
      (!is_float(cells) && result != Type::kBool && result != Type::kFloat))
    return result;
  throw InputError(fmt::format("sums of {} are {}float64, not {}", name_of(cells),
                               is_float(cells) ? "" : "integers or ", name_of(result)));
}

double decode_float(const Encoding& encoding, Layers<const std::uint64_t> sum) {
  if (encoding.flags > 0) {
    const bool rises = *sum[encoding.digits] != 0;
    const bool falls = *sum[encoding.layers() - 1] != 0;
    if (rises || falls) return detail::beyond_finite<double>(rises, falls);
  }
  constexpr int kLeastNormal = std::numeric_limits<double>::min_exponent - 1;
  if (encoding.digits <= 2 && encoding.places.unit >= kLeastNormal) {
    const auto unit = std::bit_cast<double>(
        static_cast<std::uint64_t>(encoding.places.unit - kLeastNormal + 1) << 52);
    return static_cast<double>(joined(encoding, sum)) * unit;
  }
  // The highest layers decide, unless what the others might add or take away changes the result.
  constexpr int kDecisiveBits = 150;
  std::size_t end = encoding.digits;
  while (end > 1 && *sum[end - 1] == 0) --end;
  const std::size_t decisive = kDecisiveBits / encoding.places.bits + 1;
  if (end > 2 * decisive) {
    const std::int64_t doubt = std::int64_t{1} << (63 - encoding.places.bits);
    const double least = round_layers(encoding, sum, end - decisive, end, -doubt);
    if (least == round_layers(encoding, sum, end - decisive, end, doubt)) return least;
  }
  return round_layers(encoding, sum, 0, end, 0);
}

void decode(const Encoding& encoding, Layers<const std::uint64_t> sum, Type result, void* out) {
  if (is_float(encoding.type)) {
    *static_cast<double*>(out) = decode_float(encoding, sum);
  } else {
    const bool is_unsigned = encoding.digits == 1 && encoding.sums.least == 0;
    write_integer(is_unsigned ? *sum[0] : joined(encoding, sum), result, out);
  }
}

void decode(const Encoding& encoding, Layers<const std::uint32_t> sum, Type result, void* out) {
  const std::int64_t unsigned_sum = *sum[0];
  write_integer(encoding.sums.least == 0 ? unsigned_sum : static_cast<std::int32_t>(unsigned_sum),
                result, out);
}

}  // namespace accrue::sums
