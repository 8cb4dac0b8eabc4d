// The frame of a bigWig that is being made: its compressed blocks, and the trees that find them.
#pragma once

#include <libdeflate.h>

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "count/signal/track_data.hpp"
#include "count/storage/growing_array.hpp"
#include "io/files/scratch_file.hpp"

namespace accrue::count {

/// Appends the numbers, each as wide as its type, lowest byte first.
template <class... Number>
void append_record(std::string& bytes, Number... numbers) {
  (bytes.append(reinterpret_cast<const char*>(&numbers), sizeof numbers), ...);
}

template <class... Number>
[[nodiscard]] std::string record_of(Number... numbers) {
  std::string bytes;
  append_record(bytes, numbers...);
  return bytes;
}

/// A temporary file, since the header points to parts that are made later, and a stream cannot go
/// back. Each `append` returns the offset of what it adds. Every call may throw IoError.
class BigWigFile : public io::ScratchFile {
 public:
  static constexpr std::size_t kRowsPerBlock = 1024;

  explicit BigWigFile(runtime::Job& job);

  /// Throws LimitError for a sequence that is too long.
  std::uint64_t append_names(const Reference& reference);

  /// Nothing else may be appended from the first block until their index.
  void add_block(std::size_t sequence, Stretch bases, std::string bytes);
  std::uint64_t append_index();

 private:
  struct Leaf {
    std::uint32_t sequence;
    std::uint32_t begin;
    std::uint32_t end;
    std::uint32_t size = 0;
    std::uint64_t offset = 0;
  };
  struct FreeCompressor {
    void operator()(libdeflate_compressor* one) const { libdeflate_free_compressor(one); }
  };

  void append_waiting();

  runtime::Job& job_;
  GrowingArray<Leaf> leaves_;
  /// The blocks of the last leaves, which the threads compress together.
  std::vector<std::string> waiting_;
  /// One for each thread, made when it is first needed.
  std::vector<std::unique_ptr<libdeflate_compressor, FreeCompressor>> compressors_;
};

}  // namespace accrue::count
