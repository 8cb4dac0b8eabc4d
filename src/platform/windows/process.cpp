// Each run has a job object, which holds all that the program starts. Closing it ends them, and
// Windows closes it however accrue ends.

#include "platform/process.hpp"

#include "platform/windows/system.hpp"
// This one needs Windows' own header first.
#include <psapi.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <map>

#include "platform/line_ends.hpp"
#include "platform/shared.hpp"

namespace accrue::platform {
namespace {

namespace fs = std::filesystem;

constexpr DWORD kCheckMs = 10;

std::wstring widened(const std::string& text) { return fs::path(text).native(); }

/// A program splits its own command line. Only backslashes before a quote are special to it.
std::wstring in_quotes(const std::wstring& word) {
  std::wstring quoted = L"\"";
  std::size_t backslashes = 0;
  for (const wchar_t c : word) {
    if (c == L'"') quoted.append(backslashes + 1, L'\\');
    backslashes = c == L'\\' ? backslashes + 1 : 0;
    quoted += c;
  }
  return quoted.append(backslashes, L'\\') + L'"';
}

std::wstring command_line_of(const Launch& launch) {
  fs::path program = (launch.folder / launch.words.front()).lexically_normal();
  if (!program.has_extension()) program += ".exe";
  std::wstring line = in_quotes(program);
  for (const std::string& word : std::span(launch.words).subspan(1))
    line += L' ' + in_quotes(widened(word));
  return line;
}

/// Our own variables and the launch's, sorted as Windows wants them, each ended by NUL.
std::wstring environment_of(const Launch& launch, const fs::path& temporary_folder) {
  std::map<std::wstring, std::wstring> variables;
  const auto set = [&](const std::wstring& variable) {
    std::wstring name = variable.substr(0, variable.find(L'=', 1));
    CharUpperW(name.data());
    variables[name] = variable;
  };
  wchar_t* const ours = GetEnvironmentStringsW();
  for (const wchar_t* variable = ours; *variable != 0; variable += lstrlenW(variable) + 1)
    set(variable);
  FreeEnvironmentStringsW(ours);
  for (const wchar_t* name : {L"TMP=", L"TEMP="}) set(name + temporary_folder.native());
  set(L"PYTHONUTF8=1");
  variables.erase(L"FORCE_COLOR");  // Node.js would colour the numbers of an answer.
  for (const std::string& variable : launch.variables) set(widened(variable));
  std::wstring block;
  for (const auto& [name, variable] : variables) (block += variable) += L'\0';
  return block;
}

/// Nothing if the status is not that of a crash.
std::optional<int> signal_for(DWORD status) {
  constexpr int kAborted = 6;
  switch (status) {
    case STATUS_ACCESS_VIOLATION:
    case STATUS_STACK_OVERFLOW: return SIGSEGV;
    case STATUS_INTEGER_DIVIDE_BY_ZERO:
    case STATUS_INTEGER_OVERFLOW: return SIGFPE;
    case STATUS_ILLEGAL_INSTRUCTION: return SIGILL;
    case STATUS_HEAP_CORRUPTION:
    case STATUS_STACK_BUFFER_OVERRUN: return kAborted;
    default: return std::nullopt;
  }
}

PROCESS_MEMORY_COUNTERS memory_of(const File& process) {
  PROCESS_MEMORY_COUNTERS memory{};
  GetProcessMemoryInfo(handle_of(process), &memory, sizeof memory);
  return memory;
}

class ProcessTree {
 public:
  ProcessTree() : job_(owning(CreateJobObjectW(nullptr, nullptr))) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    if (SetInformationJobObject(handle_of(job_), JobObjectExtendedLimitInformation, &limits,
                                sizeof limits) == 0)
      throw_last_error("start", "the runner");
  }
  ProcessTree(const ProcessTree&) = delete;
  ProcessTree& operator=(const ProcessTree&) = delete;

  /// Waits for their end, since they hold on to their files until then.
  ~ProcessTree() {
    constexpr DWORD kPatienceMs = 5000;
    const std::vector<File> left = living();
    TerminateJobObject(handle_of(job_), 1);
    for (const File& process : left) WaitForSingleObject(handle_of(process), kPatienceMs);
  }

  /// Gives the first process.
  File start(const Launch& launch, std::wstring environment, std::array<HANDLE, 3> streams) {
    // It inherits these alone, and not those of a program that runs beside it.
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<char> attributes(size);
    STARTUPINFOEXW startup{
        .StartupInfo = {.cb = sizeof startup,
                        .dwFlags = STARTF_USESTDHANDLES,
                        .hStdInput = streams[0],
                        .hStdOutput = streams[1],
                        .hStdError = streams[2]},
        .lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data())};
    InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size);
    UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                              streams.data(), sizeof streams, nullptr, nullptr);
    // In a group of its own it is deaf to Ctrl-C, which is for accrue to hear.
    constexpr DWORD kHow = CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP |
                           CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT;
    std::wstring line = command_line_of(launch);
    PROCESS_INFORMATION started{};
    const BOOL has_started =
        CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, kHow, environment.data(),
                       launch.folder.c_str(), &startup.StartupInfo, &started);
    DWORD error = GetLastError();
    DeleteProcThreadAttributeList(startup.lpAttributeList);
    File process = owning(started.hProcess);
    const File thread = owning(started.hThread);
    if (has_started != 0) {
      if (AssignProcessToJobObject(handle_of(job_), started.hProcess) != 0) {
        ResumeThread(started.hThread);
        return process;
      }
      error = GetLastError();
      TerminateProcess(started.hProcess, 1);
    }
    throw_last_error("run", launch.words.front(), error);
  }

  /// The job's own figure counts pages that were never touched.
  [[nodiscard]] std::uint64_t resident_bytes() const {
    std::uint64_t bytes = 0;
    for (const File& process : living()) bytes += memory_of(process).WorkingSetSize;
    return bytes;
  }

 private:
  [[nodiscard]] std::vector<File> living() const {
    struct {
      DWORD assigned;
      DWORD listed;
      std::array<ULONG_PTR, 1024> ids;
    } list{};
    QueryInformationJobObject(handle_of(job_), JobObjectBasicProcessIdList, &list, sizeof list,
                              nullptr);
    std::vector<File> processes;
    for (const ULONG_PTR id : std::span(list.ids).first(list.listed)) {
      File process = owning(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION | SYNCHRONIZE, FALSE,
                                        static_cast<DWORD>(id)));
      if (is_open(process)) processes.push_back(std::move(process));
    }
    return processes;
  }

  File job_;
};

/// Follows no link, and passes over what is in use, where GCC's `remove_all` would try for ever.
void remove_tree(const fs::path& path) {
  const DWORD kind =
      GetFileAttributesW(path.c_str()) & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_REPARSE_POINT);
  if (std::error_code error; kind == FILE_ATTRIBUTE_DIRECTORY) {
    for (fs::directory_iterator entry(path, error); entry != end(entry); entry.increment(error))
      remove_tree(entry->path());
  }
  SetFileAttributesW(path.c_str(), FILE_ATTRIBUTE_NORMAL);  // It may be marked read-only.
  (kind & FILE_ATTRIBUTE_DIRECTORY) != 0 ? RemoveDirectoryW(path.c_str())
                                         : DeleteFileW(path.c_str());
}

/// A folder in the temporary one, removed with the object.
struct PrivateFolder {
  PrivateFolder() {
    if (CreateDirectoryW(path.c_str(), nullptr) == 0) throw_last_error("make", path.string());
  }
  PrivateFolder(const PrivateFolder&) = delete;
  PrivateFolder& operator=(const PrivateFolder&) = delete;
  ~PrivateFolder() { remove_tree(path); }

  fs::path path = fresh_temporary_path();
};

/// As at a judge the three streams are files, so a program that ignores one blocks nobody.
File stream_file(const fs::path& path, std::string name) {
  SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
  File file = open_file(path, std::move(name), GENERIC_READ | GENERIC_WRITE, CREATE_NEW,
                        FILE_ATTRIBUTE_TEMPORARY, kShareAll, &inherited);
  if (!is_open(file)) throw_last_error("make", path.string());
  return file;
}

void refill(File& file, std::string_view bytes) {
  const auto rewind = [&] {
    return SetFilePointerEx(handle_of(file), {}, nullptr, FILE_BEGIN) != 0;
  };
  if (!rewind() || SetEndOfFile(handle_of(file)) == 0) throw_last_error("write", file.name());
  file.write(bytes);
  rewind();
}

}  // namespace

struct Supervisor::Parts {
  PrivateFolder folder;
  File input = stream_file(folder.path / "input", "the solution's input");
  File output = stream_file(folder.path / "output", "the solution's output");
  File errors = stream_file(folder.path / "errors", "the solution's output");
};

// The programs inherit this mode, so that a crash or a missing library opens no window.
Supervisor::Supervisor() : parts_(std::make_unique<Parts>()) {
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
}

Supervisor::~Supervisor() = default;

const fs::path& Supervisor::folder() const { return parts_->folder.path; }

// Not every file system has hard links, and few programs want this one.
void Supervisor::link_input(const fs::path& name) const {
  CreateHardLinkW(name.c_str(), (folder() / "input").c_str(), nullptr);
}

std::optional<Run> Supervisor::run(const Launch& launch, std::string_view input,
                                   const RunLimits& limits,
                                   const std::function<void()>& while_waiting) {
  File& output = parts_->output;
  File& errors = parts_->errors;
  refill(parts_->input, input);
  refill(output, "");
  refill(errors, "");
  Usage usage;
  {
    ProcessTree tree;
    const File process =
        tree.start(launch, environment_of(launch, folder()),
                   {handle_of(parts_->input), handle_of(output), handle_of(errors)});
    const auto start = std::chrono::steady_clock::now();
    for (bool has_ended = false; !has_ended && usage.ending == Ending::kExited;) {
      has_ended = WaitForSingleObject(handle_of(process), kCheckMs) != WAIT_TIMEOUT;
      usage.seconds =
          std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
      usage.peak_bytes = std::max(
          {usage.peak_bytes, tree.resident_bytes(), memory_of(process).PeakWorkingSetSize});
      if (usage.seconds > limits.seconds) usage.ending = Ending::kTime;
      if (usage.peak_bytes > limits.memory_bytes) usage.ending = Ending::kMemory;
      if (output.size() > limits.output_bytes || errors.size() > limits.error_bytes)
        usage.ending = Ending::kOutput;
      while_waiting();
    }
    if (DWORD status = 0;
        usage.ending == Ending::kExited && GetExitCodeProcess(handle_of(process), &status) != 0) {
      if (signal_for(status)) usage.ending = Ending::kSignalled;
      usage.code = signal_for(status).value_or(static_cast<int>(status));
    }
  }
  Run run = collect_run(usage, limits, output, errors);
  // At a judge, the program would have printed LF.
  run.output.resize(drop_returns_before_newlines(run.output));
  run.errors.resize(drop_returns_before_newlines(run.errors));
  return run;
}

}  // namespace accrue::platform
