#include "io/text_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "accrue/error.hpp"
#include "io/text.hpp"

namespace accrue::io {
namespace {

constexpr std::size_t kBlockSize = std::size_t{128} << 10;
constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";

/// A kind of file that is taken for text by mistake, and the bytes that show it.
struct NotText {
  std::string_view what;
  std::string_view signature;  ///< '?' stands for any byte but NUL.
  std::size_t offset = 0;
};

constexpr std::string_view kUtf16 = "UTF-16; save it as UTF-8";
constexpr std::string_view kCram =
    "CRAM; pipe its reads in as BED, from `samtools view -u FILE | bedtools bamtobed`";
constexpr std::size_t kSignatureBytes = 262;

using namespace std::string_view_literals;
constexpr std::array<NotText, 18> kNotText{{
    {"UTF-32; save it as UTF-8", "\xff\xfe\0\0"sv},
    {kUtf16, "\xff\xfe"},
    {kUtf16, "\xfe\xff"},
    {kUtf16, "?\0?\0"sv},
    {kUtf16, "\0?\0?"sv},
    {"packed as zip, as workbooks and documents also are; unpack it, or save it as text",
     "PK\x03\x04"},
    {"a tar archive; unpack it", "ustar", 257},
    {"an Excel or Word file; save it as text", "\xd0\xcf\x11\xe0"},
    {"rich text; save it as plain text", "{\\rtf1"},
    {"a PNG picture, not text", "\x89PNG"},
    {"bigBed; turn it into BED with UCSC's bigBedToBed", "\xeb\xf2\x89\x87"},
    {"bigWig, not text", "\x26\xfc\x8f\x88"},
    {"2bit, not text", "\x43\x27\x41\x1a"},
    {"BAM; pipe its reads in as BED, from `bedtools bamtobed -i FILE`", "BAM\x01"},
    {kCram, "CRAM\x02"},
    {kCram, "CRAM\x03"},
    {"BCF; turn it into VCF with `bcftools view FILE`", "BCF\x02"},
    {"Parquet; save it as text", "PAR1\x15"},
}};

bool is_of_kind(std::string_view start, const NotText& kind) {
  // Only in a binary file is a word far from the start a signature.
  if (kind.offset > 0 && start.find('\0') > kind.offset) return false;
  return std::ranges::equal(
      kind.signature, start.substr(std::min(kind.offset, start.size()), kind.signature.size()),
      [](char wanted, char found) { return wanted == '?' ? found != '\0' : wanted == found; });
}

}  // namespace

TextReader::TextReader(Input input, const Execution& execution, Spaces spaces)
    : input_(std::move(input)),
      spaces_(spaces),
      on_warning_(execution.on_warning),
      budget_(std::make_unique<runtime::MemoryBudget>(execution, "reading " + name())),
      buffer_(kBlockSize) {}

std::optional<std::string_view> TextReader::next_line() {
  std::size_t length = unread().find('\n');
  while (length == std::string_view::npos) {
    const std::size_t searched = unread().size();
    // Text has no NUL; stopping here spares a binary file from being buffered as one line.
    if (searched >= kBlockSize && unread().find('\0', searched - kBlockSize) < searched) {
      throw InputError(name(), line_number_ + 1, "this is binary data, not text");
    }
    if (!read_more()) break;
    length = unread().find('\n', searched);
  }
  if (unread().empty()) return std::nullopt;
  const std::string_view line = unread().substr(0, length);
  begin_ = std::min(begin_ + line.size() + 1, end_);
  ++line_number_;
  return line;
}

std::optional<std::string_view> TextReader::next_filled_line() {
  while (const auto line = next_line()) {
    if (const std::string_view trimmed = trim(*line); !trimmed.empty()) return trimmed;
  }
  return std::nullopt;
}

std::string_view TextReader::next_block() {
  const std::string_view block = peek(1);
  begin_ = end_;
  return block;
}

std::string_view TextReader::peek(std::size_t size) {
  while (unread().size() < size && read_more()) {
  }
  return unread();
}

bool TextReader::line_is_ready() const {
  return at_end_ || unread().find('\n') != std::string_view::npos;
}

void TextReader::fail(std::string_view problem, Cause cause) const {
  throw InputError(name(), std::max<std::uint64_t>(line_number_, 1), problem, cause);
}

void TextReader::warn(std::string_view doubt) const {
  if (!on_warning_) return;
  on_warning_(fmt::format("{}:{}: {}", name(), std::max<std::uint64_t>(line_number_, 1), doubt));
}

bool TextReader::read_more() {
  if (at_end_) return false;
  make_room();
  const std::size_t old_end = end_;
  if (std::exchange(holds_half_a_space_, false)) buffer_[end_++] = kNoBreakSpace.front();
  do {
    const std::size_t size = input_.read(buffer_.span().subspan(end_));
    at_end_ = size == 0;
    end_ += size;
    // A pipe may deliver a byte order mark in pieces.
  } while (at_start_ && !at_end_ &&
           (kByteOrderMark.starts_with(unread()) ||
            (unread().size() < kSignatureBytes && !input_.would_wait())));
  if (std::exchange(at_start_, false)) check_start();
  unify_newlines(old_end);
  if (spaces_ == Spaces::kPlain) unify_spaces(old_end);
  return !at_end_ || end_ > old_end;
}

void TextReader::make_room() {
  if (begin_ > 0) {
    std::memmove(buffer_.data(), buffer_.data() + begin_, end_ - begin_);
    end_ -= std::exchange(begin_, 0);
  }
  if (end_ + kNoBreakSpace.size() <= buffer_.size()) return;
  if (2 * buffer_.size() > std::min(budget_->limit() / 2, budget_->left())) {
    throw LimitError(fmt::format("{}:{}: this line is too long for the memory allowed", name(),
                                 line_number_ + 1),
                     Cause::kMemory);
  }
  budget_->acquire(buffer_.size());
  runtime::Buffer<char> larger(2 * buffer_.size());
  std::copy_n(buffer_.data(), end_, larger.data());
  buffer_ = std::move(larger);
}

void TextReader::check_start() {
  for (const NotText& kind : kNotText) {
    if (is_of_kind(unread(), kind)) fail(fmt::format("this file is {}", kind.what));
  }
  if (unread().starts_with(kByteOrderMark)) begin_ += kByteOrderMark.size();
}

void TextReader::unify_newlines(std::size_t from) {
  std::string_view rest(buffer_.data() + from, end_ - from);
  end_ = from;
  while (!rest.empty()) {
    if (std::exchange(after_carriage_return_, false) && rest.front() == '\n') rest.remove_prefix(1);
    const std::string_view kept = rest.substr(0, rest.find('\r'));
    if (kept.data() != &buffer_[end_]) std::memmove(&buffer_[end_], kept.data(), kept.size());
    end_ += kept.size();
    rest.remove_prefix(kept.size());
    if (!rest.empty()) {
      buffer_[end_++] = '\n';
      rest.remove_prefix(1);
      after_carriage_return_ = true;
    }
  }
}

void TextReader::unify_spaces(std::size_t from) {
  const std::string_view fresh(buffer_.data() + from, end_ - from);
  if (fresh.find(kNoBreakSpace.front()) == std::string_view::npos) return;
  holds_half_a_space_ = !at_end_ && fresh.ends_with(kNoBreakSpace.front());
  const std::string plain = with_plain_spaces(fresh.substr(0, fresh.size() - holds_half_a_space_));
  end_ = from + plain.copy(&buffer_[from], plain.size());
}

}  // namespace accrue::io
