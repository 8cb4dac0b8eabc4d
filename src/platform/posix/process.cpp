#include "platform/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>

#include "platform/posix/descriptors.hpp"
#include "platform/posix/supervisor.hpp"
#include "platform/posix/variant.hpp"
#include "platform/shared.hpp"

namespace accrue::platform {
namespace {

void refill(File& file, std::string_view bytes) {
  if (ftruncate(descriptor_of(file), 0) != 0 || lseek(descriptor_of(file), 0, SEEK_SET) != 0) {
    throw_system_error("write", file.name());
  }
  file.write_at(0, bytes);
}

}  // namespace

// As at a judge the three streams are files, so a program that ignores one blocks nobody.
struct Supervisor::Parts {
  File input = make_stream_file("the solution's input");
  File output = make_stream_file("the solution's output");
  File errors = make_stream_file("the solution's output");
  File channel;
  std::filesystem::path folder;
  pid_t process = -1;
};

Supervisor::Supervisor() : parts_(std::make_unique<Parts>()) {
  auto& [input, output, errors, channel, folder, process] = *parts_;
  const std::string what = "a channel to the runner";
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) throw_system_error("make", what);
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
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

void Supervisor::link_input(const std::filesystem::path& name) const {
  create_symlink("/dev/stdin", name);
}

std::optional<Run> Supervisor::run(const Launch& launch, std::string_view input,
                                   const RunLimits& limits,
                                   const std::function<void()>& while_waiting) {
  refill(parts_->input, input);
  refill(parts_->output, "");
  refill(parts_->errors, "");
  std::string text = launch.folder.string() + '\0';
  for (const std::string& variable : launch.variables) (text += variable) += '\0';
  for (const std::string& word : launch.words) (text += word) += '\0';
  const RunRequest header{limits, launch.variables.size(), text.size()};
  const std::string request =
      std::string(reinterpret_cast<const char*>(&header), sizeof header) + text;
  const int channel = descriptor_of(parts_->channel);
  for (std::string_view rest = request; !rest.empty();) {
    const ssize_t sent = send(channel, rest.data(), rest.size(), MSG_NOSIGNAL);
    if (sent < 0) throw_system_error("start", launch.words.front());
    rest.remove_prefix(sent);
  }

  for (pollfd reply{channel, POLLIN, 0}; poll(&reply, 1, 50) <= 0;) while_waiting();
  Usage usage;
  if (recv(channel, &usage, sizeof usage, MSG_WAITALL) != sizeof usage) return std::nullopt;
  if (usage.ending == Ending::kNotStarted) {
    throw FileError("run", launch.words.front(), {usage.code, std::generic_category()});
  }
  return collect_run(usage, limits, parts_->output, parts_->errors);
}

}  // namespace accrue::platform
