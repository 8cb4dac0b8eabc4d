// The file of a checkpoint, in the terms of packing.hpp:
//
//     "ACCRUECK"  version  contents (a text)  array (a text)  XXH3-64 of all before it
//
// The contents are the job's name, the count of results, each as a name and a list, and then the
// name and the list of the stage in hand.
#pragma once

#include <xxhash.h>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <map>
#include <memory>
#include <span>
#include <string>

#include "io/files/output_file.hpp"
#include "io/files/packing.hpp"
#include "runtime/journal.hpp"

namespace accrue::io {

inline constexpr std::uint64_t kCheckpointVersion = 1;

/// All of a checkpoint but its array.
struct CheckpointContents {
  std::string job;
  std::map<std::string, runtime::Journal::Words> results{};
  runtime::Journal::Stage stage{};

  [[nodiscard]] std::string packed() const;
  /// Throws InputError if the bytes are not such.
  [[nodiscard]] static CheckpointContents unpacked(std::string_view bytes);
};

/// Sixteen hexadecimal digits that stand for `details` in the name of a job.
[[nodiscard]] std::string digest_of(const Packer& details);

class Checksum {
 public:
  Checksum();
  void add(std::span<const std::byte> bytes);
  [[nodiscard]] std::uint64_t value() const;

 private:
  std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state_;
};

/// The file appears, whole, only on `commit`. All three throw IoError.
class CheckpointWriter {
 public:
  CheckpointWriter(const std::filesystem::path& path, const CheckpointContents& contents,
                   std::uint64_t array_bytes);
  /// Takes the next bytes of the array.
  void write(std::span<const std::byte> bytes);
  void commit();

 private:
  OutputFile file_;
  Checksum checksum_;
};

class CheckpointReader {
 public:
  /// Reads the whole file through. Throws IoError, and InputError if it is no checkpoint, is of a
  /// later version, or is damaged.
  explicit CheckpointReader(const std::filesystem::path& path);

  /// As `CheckpointContents::packed` gives them.
  [[nodiscard]] const std::string& contents() const { return contents_; }
  [[nodiscard]] std::uint64_t array_bytes() const { return array_bytes_; }
  /// Gives the next bytes of the array.
  void read(std::span<std::byte> bytes);

 private:
  [[nodiscard]] std::uint64_t read_number();
  void check_sum(std::uint64_t size);
  [[noreturn]] void refuse(std::string_view fault) const;

  std::string name_;
  std::ifstream file_;
  std::string contents_;
  std::uint64_t array_bytes_ = 0;
};

}  // namespace accrue::io
