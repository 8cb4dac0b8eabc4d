#include "platform/process.hpp"

#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "platform/linux/descriptors.hpp"
#include "platform/linux/supervisor.hpp"

namespace accrue::platform {
namespace {

/// As at a judge the three streams are files, so a program that ignores one blocks nobody.
File file_in_memory(std::string name) {
  const int made = memfd_create("accrue", MFD_CLOEXEC);
  if (made < 0) throw_system_error("make", "a file in memory");
  return {made, std::move(name)};
}

void refill(File& file, std::string_view bytes) {
  if (ftruncate(descriptor_of(file), 0) != 0 || lseek(descriptor_of(file), 0, SEEK_SET) != 0) {
    throw_system_error("write", file.name());
  }
  file.write_at(0, bytes);
}

std::string read_part(const File& file, std::uint64_t begin, std::uint64_t end) {
  std::string bytes(end - begin, '\0');
  bytes.resize(file.read_at(begin, bytes));
  return bytes;
}

/// A compiler says what matters first, and a crash last.
std::string read_ends(const File& file) {
  constexpr std::uint64_t kEach = 8192;
  const std::uint64_t size = file.size().value_or(0);
  if (size <= 2 * kEach) return read_part(file, 0, size);
  return read_part(file, 0, kEach) + "\n...\n" + read_part(file, size - kEach, size);
}

}  // namespace

struct Supervisor::Parts {
  File input = file_in_memory("the solution's input");
  File output = file_in_memory("the solution's output");
  File errors = file_in_memory("the solution's output");
  File channel;
  std::filesystem::path folder;
  pid_t process = -1;
};

Supervisor::Supervisor() : parts_(std::make_unique<Parts>()) {
  auto& [input, output, errors, channel, folder, process] = *parts_;
  const std::string what = "a channel to the runner";
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0)
    throw_system_error("make", what);
  channel = File(ends[0], what);
  const File far_end(ends[1], what);

  std::string name = absolute(std::filesystem::temp_directory_path()) / "accrue-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw_system_error("make", name);
  folder = name;
  process = fork();
  if (process == 0) {
    channel = File();
    supervise(
        {ends[1], {descriptor_of(input), descriptor_of(output), descriptor_of(errors)}, folder});
  }
  if (process < 0) {
    rmdir(name.c_str());
    throw_system_error("start", "the runner");
  }
}

Supervisor::~Supervisor() {
  parts_->channel = File();
  while (waitpid(parts_->process, nullptr, 0) < 0 && errno == EINTR) {
  }
  remove_folder(parts_->folder);  // In case the supervisor was killed.
}

const std::filesystem::path& Supervisor::folder() const { return parts_->folder; }

std::optional<Run> Supervisor::run(const Launch& launch, std::string_view input,
                                   const RunLimits& limits,
                                   const std::function<void()>& while_waiting) {
  refill(parts_->input, input);
  refill(parts_->output, "");
  refill(parts_->errors, "");
  std::string request(reinterpret_cast<const char*>(&limits), sizeof limits);
  request += launch.folder.string();
  for (const std::string& word : launch.words) (request += '\0') += word;
  const int channel = descriptor_of(parts_->channel);
  if (send(channel, request.data(), request.size(), MSG_NOSIGNAL) < 0)
    throw_system_error("start", launch.words.front());

  for (pollfd reply{channel, POLLIN, 0}; poll(&reply, 1, 50) <= 0;) while_waiting();
  Usage usage;
  if (recv(channel, &usage, sizeof usage, 0) != sizeof usage) return std::nullopt;
  if (usage.ending == Ending::kNotStarted) {
    throw FileError("run", launch.words.front(), {usage.code, std::generic_category()});
  }
  const std::uint64_t printed = std::min(parts_->output.size().value_or(0), limits.output_bytes);
  return Run{usage, read_part(parts_->output, 0, printed), read_ends(parts_->errors)};
}

}  // namespace accrue::platform
