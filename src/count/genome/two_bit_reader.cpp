#include <algorithm>
#include <cstring>

#include "accrue/error.hpp"
#include "count/genome/readers.hpp"
#include "io/text.hpp"

namespace accrue::count {
namespace {

/// The first base of a byte is in its highest bits.
constexpr auto kLettersOfByte = [] {
  std::array<std::array<char, 4>, 256> letters{};
  for (unsigned at = 0; at < 4 * 256; ++at)
    letters[at / 4][at % 4] = "TCAG"[at / 4 >> (6 - at % 4 * 2) & 3];
  return letters;
}();

}  // namespace

void TwoBitReader::Blocks::apply(std::span<char> letters, std::uint64_t position,
                                 const auto& change) {
  const std::uint64_t end = position + letters.size();
  for (; !left.empty() && left.back().first < end; left.pop_back()) {
    for (auto at = std::max(left.back().first, position); at < std::min(left.back().second, end);
         ++at) {
      letters[at - position] = change(letters[at - position]);
    }
    if (left.back().second > end) break;
  }
}

TwoBitReader::TwoBitReader(io::Input input, Naming naming, runtime::Job& job)
    : file_(std::move(input), kSignature, job),
      budget_(job.budget()),
      sequences_(naming, job.budget()) {
  Fields header = next_fields(index_offset_, 16, "the header");
  header.u32();
  const std::uint64_t version = header.u32();
  if (version > 1) file_.fail(4, "this is 2bit of a version after 1");
  has_long_offsets_ = version == 1;
  sequences_left_ = header.u32();
  if (sequences_left_ == 0) file_.fail(8, "there is no sequence");
}

std::size_t TwoBitReader::read(std::span<char> letters) {
  std::size_t done = 0;
  while (done < letters.size() && (position_ < length_ || sequences_left_ > 0)) {
    if (position_ == length_) start_sequence();
    const auto part =
        letters.subspan(done, std::min<std::uint64_t>(letters.size() - done, length_ - position_));
    const std::size_t skipped = position_ % 4;
    file_.read(offset_ + position_ / 4, (skipped + part.size() + 3) / 4, "a sequence", bytes_);
    for (std::size_t at = 0; at < part.size();) {
      const auto& four = kLettersOfByte[static_cast<unsigned char>(bytes_[(skipped + at) / 4])];
      const bool is_whole = (skipped + at) % 4 == 0 && at + 4 <= part.size();
      is_whole ? std::memcpy(&part[at], four.data(), 4)
               : std::memcpy(&part[at], &four[(skipped + at) % 4], 1);
      at += is_whole ? 4 : 1;
    }
    unknown_.apply(part, position_, [](char) { return 'N'; });
    masked_.apply(part, position_, [](char letter) { return io::to_lower(letter); });
    position_ += part.size();
    done += part.size();
    letter_count_ += part.size();
  }
  return done;
}

SequenceList TwoBitReader::finish() && { return std::move(sequences_).finish(letter_count_); }

void TwoBitReader::start_sequence() {
  constexpr std::string_view kIndex = "the list of sequences";
  --sequences_left_;
  const std::uint64_t place = index_offset_;
  const std::size_t name_size = next_fields(index_offset_, 1, kIndex).take<std::uint8_t>();
  Fields entry = next_fields(index_offset_, name_size + (has_long_offsets_ ? 8 : 4), kIndex);
  try {
    sequences_.add(entry.text(name_size), letter_count_);
  } catch (const InputError& error) {
    file_.fail(place, error.what());
  }
  offset_ = has_long_offsets_ ? entry.u64() : entry.u32();
  position_ = 0;
  length_ = next_fields(offset_, 4, "a sequence's length").u32();
  unknown_ = read_blocks();
  masked_ = read_blocks();
  if (next_fields(offset_, 4, "a sequence").u32() != 0)
    file_.fail(offset_ - 4, "a sequence's header is damaged");
  file_.require(offset_, (length_ + 3) / 4, "a sequence");
  // Sequences that shared their bytes could make a small file take for ever.
  if (letter_count_ + length_ > 4 * file_.size()) file_.fail(place, "the sequences overlap");
}

TwoBitReader::Blocks TwoBitReader::read_blocks() {
  const std::uint64_t place = offset_;
  const std::uint64_t count = next_fields(offset_, 4, "a sequence's blocks").u32();
  file_.require(offset_, 8 * count, "a sequence's blocks");
  budget_.require(48 * count);
  Fields fields = next_fields(offset_, 8 * count, "a sequence's blocks");
  Blocks blocks{decltype(Blocks::left)(count)};
  for (auto& block : blocks.left) block.first = fields.u32();
  std::uint64_t last_end = 0;
  for (auto& [begin, end] : blocks.left) {
    end = begin + fields.u32();
    if (begin < std::exchange(last_end, end) || end > length_) {
      file_.fail(place, "a sequence's blocks are out of order, or pass its end");
    }
  }
  std::ranges::reverse(blocks.left);
  return blocks;
}

Fields TwoBitReader::next_fields(std::uint64_t& offset, std::uint64_t count,
                                 std::string_view what) {
  return fields_at(file_, std::exchange(offset, offset + count), count, what, bytes_);
}

}  // namespace accrue::count
