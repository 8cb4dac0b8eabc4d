#include "sums/results.hpp"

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

}  // namespace accrue::sums
