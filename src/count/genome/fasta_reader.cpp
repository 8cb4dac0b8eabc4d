#include <algorithm>
#include <utility>

#include "accrue/error.hpp"
#include "count/genome/readers.hpp"
#include "io/text.hpp"
#include "runtime/wording.hpp"

namespace accrue::count {

bool starts_with_header(std::string_view start) {
  if (start.starts_with(kByteOrderMark)) start.remove_prefix(kByteOrderMark.size());
  return io::trim(start).starts_with('>');
}

bool looks_like_fasta(std::string_view start) {
  const std::size_t header_end = start.find_first_of("\r\n", start.find('>'));
  if (!starts_with_header(start) || header_end == std::string_view::npos) return false;
  const std::string_view rest = io::trim(start.substr(header_end));
  const std::string letters = io::to_upper(io::trim(rest.substr(0, rest.find_first_of("\r\n"))));
  return !letters.empty() &&
         letters.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ*-") == std::string::npos;
}

FastaReader::FastaReader(io::Input input, Naming naming, runtime::Job& job)
    : text_(std::move(input), job.execution()),
      budget_(job.budget()),
      kernels_(base_kernels(job.execution())),
      sequences_(naming, job.budget()) {}

std::size_t FastaReader::read(std::span<char> letters) {
  cursor_.out = letters.data();
  for (const char* const full = letters.data() + letters.size(); cursor_.out != full;) {
    if (cursor_.in == block_end_) {
      const std::string_view block = text_.next_block();
      if (block.empty()) break;
      cursor_.in = block.data();
      block_end_ = block.data() + block.size();
    }
    if (state_ != State::kLetters) {
      take_rest_of_line();
      continue;
    }
    const char* const out_before = cursor_.out;
    // The kernel stops short of the end, which leaves a byte, and room for it, in any case.
    const auto most = std::min(block_end_ - cursor_.in, full - cursor_.out) - 1;
    if (!sequences_.empty()) kernels_.copy_letters(cursor_, cursor_.in + most);
    take_byte();
    letter_count_ += cursor_.out - out_before;
  }
  return cursor_.out - letters.data();
}

SequenceList FastaReader::finish() && {
  end_line();
  if (sequences_.empty()) throw InputError(text_.name() + ": this FASTA file has no sequences");
  return std::move(sequences_).finish(letter_count_);
}

void FastaReader::take_byte() {
  const char byte = *cursor_.in++;
  if (byte == '\n') return end_line();
  if (io::is_space(byte)) return;
  if (byte == '>') {
    if (cursor_.line_has_letters) fail("a \">\" follows letters; is a newline missing before it?");
    state_ = State::kHeader;
  } else if (!cursor_.line_has_letters && (byte == ';' || (byte == '#' && sequences_.empty()))) {
    state_ = State::kComment;
  } else if (sequences_.empty()) {
    fail(byte == '@' ? "this looks like FASTQ; give FASTA"
                     : "this is not FASTA, which starts with a line such as \">chr1\"");
  } else if (static_cast<signed char>(byte) < ' ') {
    fail("the byte " + runtime::quoted({&byte, 1}) + " cannot be part of a sequence");
  } else {
    *cursor_.out++ = byte;
    cursor_.line_has_letters = true;
  }
}

void FastaReader::take_rest_of_line() {
  const std::string_view ready(cursor_.in, block_end_);
  const std::string_view part = ready.substr(0, ready.find('\n'));
  if (state_ == State::kHeader) {
    budget_.require(4 * (header_.size() + part.size()));
    header_ += part;
  }
  cursor_.in += part.size();
  if (cursor_.in != block_end_) {
    ++cursor_.in;
    end_line();
  }
}

void FastaReader::end_line() {
  if (std::exchange(state_, State::kLetters) == State::kHeader) {
    try {
      sequences_.add(header_, letter_count_);
    } catch (const InputError& problem) {
      fail(problem.what(), problem.cause());
    }
    header_.clear();
  }
  ++cursor_.line;
  cursor_.line_has_letters = false;
}

void FastaReader::fail(std::string_view problem, Cause cause) const {
  throw InputError(text_.name(), cursor_.line, problem, cause);
}

}  // namespace accrue::count
