#include "practice/judge/runner.hpp"

#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "io/files/system_error.hpp"
#include "practice/judge/remove_folder.hpp"
#include "practice/judge/supervisor.hpp"
#include "practice/text/words.hpp"

namespace accrue::practice {
namespace {

void refill(int file, std::string_view bytes) {
  if (ftruncate(file, 0) != 0 || lseek(file, 0, SEEK_SET) != 0 ||
      pwrite(file, bytes.data(), bytes.size(), 0) != std::ssize(bytes)) {
    io::throw_system_error("write", "the solution's input");
  }
}

std::string read_part(int file, std::uint64_t begin, std::uint64_t end) {
  std::string bytes(end - begin, '\0');
  const ssize_t size = pread(file, bytes.data(), bytes.size(), static_cast<off_t>(begin));
  if (size < 0) io::throw_system_error("read", "the solution's output");
  bytes.resize(size);
  return bytes;
}

/// A compiler says what matters first, and a crash last.
std::string read_ends(int file) {
  constexpr std::uint64_t kEach = 8192;
  const std::uint64_t size = size_of(file);
  if (size <= 2 * kEach) return read_part(file, 0, size);
  return read_part(file, 0, kEach) + "\n...\n" + read_part(file, size - kEach, size);
}

}  // namespace

void Descriptor::reset(int descriptor) {
  if (const int old = std::exchange(descriptor_, descriptor); old >= 0) close(old);
}

Runner::Runner(const Execution& execution) : job_(execution, "running this program") {
  // As at a judge the three streams are files, so a program that ignores one blocks nobody.
  for (Descriptor* stream : {&input_, &output_, &errors_}) {
    stream->reset(memfd_create("accrue", MFD_CLOEXEC));
    if (*stream < 0) io::throw_system_error("make", "a file in memory");
  }
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    io::throw_system_error("make", "a channel to the runner");
  }
  Descriptor far_end;
  far_end.reset(ends[1]);
  channel_.reset(ends[0]);

  std::string name = absolute(std::filesystem::temp_directory_path()) / "accrue-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) io::throw_system_error("make", name);
  folder_ = name;
  supervisor_ = fork();
  if (supervisor_ == 0) {
    channel_.reset();
    supervise({far_end, {input_, output_, errors_}, folder_});
  }
  if (supervisor_ < 0) {
    rmdir(name.c_str());
    io::throw_system_error("start", "the runner");
  }
}

Runner::~Runner() {
  channel_.reset();
  while (waitpid(supervisor_, nullptr, 0) < 0 && errno == EINTR) {
  }
  remove_folder(folder_);  // In case the supervisor was killed.
}

std::filesystem::path Runner::new_folder() {
  std::filesystem::path made = folder_ / std::to_string(++folders_);
  if (mkdir(made.c_str(), S_IRWXU) != 0) io::throw_system_error("make", made.string());
  return made;
}

Run Runner::run(const Launch& launch, std::string_view input, const RunLimits& limits) {
  job_.stop_if_cancelled();
  refill(input_, input);
  refill(output_, "");
  refill(errors_, "");
  std::string request(reinterpret_cast<const char*>(&limits), sizeof limits);
  request += launch.folder.string();
  for (const std::string& word : launch.words) (request += '\0') += word;
  if (send(channel_, request.data(), request.size(), MSG_NOSIGNAL) < 0) {
    io::throw_system_error("start", launch.words.front());
  }

  const Usage usage = await_usage();
  if (usage.ending == Ending::kNotStarted) {
    throw io::FileError("run", launch.words.front(), {usage.code, std::generic_category()});
  }
  return {usage, read_part(output_, 0, std::min(size_of(output_), limits.output_bytes)),
          read_ends(errors_)};
}

Usage Runner::await_usage() {
  for (pollfd reply{channel_, POLLIN, 0}; poll(&reply, 1, 50) <= 0;) {
    job_.stop_if_cancelled();
  }
  Usage usage;
  if (recv(channel_, &usage, sizeof usage, 0) != sizeof usage) {
    throw TranslatedError<Error>("judge.supervisor-killed");
  }
  return usage;
}

}  // namespace accrue::practice
