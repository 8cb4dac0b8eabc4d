#include "io/files/checkpoint_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <new>
#include <vector>

#include "platform/file.hpp"
#include "runtime/wording.hpp"

namespace accrue::io {
namespace {

constexpr std::string_view kMagic = "ACCRUECK";
constexpr std::uint64_t kNumberBytes = sizeof(std::uint64_t);
/// The magic, the version, two lengths and the checksum.
constexpr std::uint64_t kFixedBytes = 5 * kNumberBytes;

}  // namespace

std::string CheckpointContents::packed() const {
  Packer packer;
  packer.text(job).number(results.size());
  for (const auto& [name, words] : results) packer.text(name).numbers(words);
  return packer.text(stage.name).numbers(stage.words).bytes();
}

CheckpointContents CheckpointContents::unpacked(std::string_view bytes) {
  Unpacker unpacker(bytes);
  CheckpointContents contents{unpacker.text()};
  for (std::uint64_t count = unpacker.number(); count > 0; --count) {
    const std::string name = unpacker.text();
    contents.results[name] = unpacker.numbers();
  }
  contents.stage = {unpacker.text(), unpacker.numbers()};
  return contents;
}

std::string digest_of(const Packer& details) {
  return fmt::format("{:016x}", XXH3_64bits(details.bytes().data(), details.bytes().size()));
}

Checksum::Checksum() : state_(XXH3_createState(), XXH3_freeState) {
  if (!state_) throw std::bad_alloc();
  XXH3_64bits_reset(state_.get());
}

void Checksum::add(std::span<const std::byte> bytes) {
  XXH3_64bits_update(state_.get(), bytes.data(), bytes.size());
}

std::uint64_t Checksum::value() const { return XXH3_64bits_digest(state_.get()); }

CheckpointWriter::CheckpointWriter(const std::filesystem::path& path,
                                   const CheckpointContents& contents, std::uint64_t array_bytes)
    : file_(path) {
  write(std::as_bytes(std::span(kMagic)));
  write(std::as_bytes(std::span(
      Packer().number(kCheckpointVersion).text(contents.packed()).number(array_bytes).bytes())));
}

void CheckpointWriter::write(std::span<const std::byte> bytes) {
  checksum_.add(bytes);
  file_.stream().write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
}

void CheckpointWriter::commit() {
  file_.stream() << Packer().number(checksum_.value()).bytes();
  file_.commit();
}

CheckpointReader::CheckpointReader(const std::filesystem::path& path) : name_(path.string()) {
  if (!std::filesystem::is_regular_file(path)) refuse("is no regular file");
  file_.open(path, std::ios::binary);
  if (!file_) platform::throw_system_error("read", name_);
  const std::uint64_t size = std::filesystem::file_size(path);
  std::string magic(std::min<std::uint64_t>(size, kMagic.size()), '\0');
  read(std::as_writable_bytes(std::span(magic)));
  if (magic != kMagic) refuse("is no checkpoint");
  if (size < kFixedBytes) refuse("is cut short");
  const std::uint64_t version = read_number();
  if (version != kCheckpointVersion) {
    refuse(fmt::format("is of version {}, and this accrue reads up to {}", version,
                       kCheckpointVersion));
  }
  check_sum(size);

  file_.seekg(2 * kNumberBytes);
  const std::uint64_t length = read_number();
  if (length > size - kFixedBytes) refuse("is damaged");
  contents_.resize(length);
  read(std::as_writable_bytes(std::span(contents_)));
  array_bytes_ = read_number();
  if (array_bytes_ != size - kFixedBytes - length) refuse("is damaged");
}

void CheckpointReader::read(std::span<std::byte> bytes) {
  if (!file_.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes))) {
    throw IoError("cannot read " + runtime::quoted(name_),
                  std::make_error_code(std::errc::io_error));
  }
}

std::uint64_t CheckpointReader::read_number() {
  std::uint64_t number = 0;
  read(std::as_writable_bytes(std::span(&number, 1)));
  return number;
}

void CheckpointReader::check_sum(std::uint64_t size) {
  std::vector<std::byte> block(1 << 18);
  Checksum checksum;
  file_.seekg(0);
  for (std::uint64_t left = size - kNumberBytes; left > 0;) {
    const auto bytes = std::span(block).first(std::min<std::uint64_t>(left, block.size()));
    read(bytes);
    checksum.add(bytes);
    left -= bytes.size();
  }
  if (read_number() != checksum.value()) refuse("is damaged or cut short");
}

void CheckpointReader::refuse(std::string_view fault) const {
  throw InputError(fmt::format("{} {}; it has been left alone", runtime::quoted(name_), fault));
}

}  // namespace accrue::io
