#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "runtime/job.hpp"
#include "sums/encoding.hpp"
#include "sums/kernels.hpp"
#include "sums/slide.hpp"

namespace accrue::sums {

/// Zeroed memory that may outlive the job, and counts against it until then.
[[nodiscard]] std::shared_ptr<void> allocate(std::uint64_t count, std::uint64_t bytes_each,
                                             runtime::Job& job);

/// Of zeros. Throws as `count_cells`, and LimitError if it does not fit in memory.
[[nodiscard]] Array new_array(const Shape& shape, Type type, runtime::Job& job);

/// `out` if it is given, and otherwise a new array. Throws InputError if `out` is unlike that.
[[nodiscard]] Array array_for(const std::optional<Array>& out, const Shape& shape, Type type,
                              runtime::Job& job);

/// Decodes sums into cells of `type` from `out` on. `encoding` must outlive the sink.
template <class Word>
[[nodiscard]] Sink<Word> sink_into(void* out, Type type, const Encoding& encoding,
                                   const runtime::Job& job) {
  const std::size_t size = size_of(type);
  const bool is_direct = type != Type::kDouble && size == sizeof(Word) && encoding.layers() == 1 &&
                         bounds_of(type).holds(encoding.sums);
  const bool is_two_doubles =
      encoding.rounds_in_vectors && encoding.digits == 2 && encoding.flags == 0;
  auto* cells = static_cast<std::byte*>(out);
  return {[=, &encoding, decode = kernels(job.execution()).of<Word>().decode](
              std::int64_t first, Layers<const Word> sums, std::size_t count) {
            decode(encoding, sums, count, type, cells + first * size);
          },
          is_direct ? static_cast<Word*>(out) : nullptr,
          is_two_doubles ? static_cast<double*>(out) : nullptr};
}

// One sum from its layers, the sure way. The kernels come here for what vectors cannot decide.

/// The type of the sums of `cells`. Throws InputError if they cannot be of the type `wanted`.
[[nodiscard]] Type result_type(Type cells, std::optional<Type> wanted);

/// Of floats.
[[nodiscard]] double decode_float(const Encoding& encoding, Layers<const std::uint64_t> sum);

/// Writes the sum as a `result`. Throws LimitError if it does not fit.
void decode(const Encoding& encoding, Layers<const std::uint64_t> sum, Type result, void* out);
void decode(const Encoding& encoding, Layers<const std::uint32_t> sum, Type result, void* out);

}  // namespace accrue::sums
