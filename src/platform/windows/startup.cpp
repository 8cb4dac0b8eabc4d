// Makes the standard streams what they are elsewhere: bytes that pass unchanged, which a console
// takes for UTF-8 with escape sequences.

#include <fcntl.h>
#include <io.h>

#include "platform/windows/system.hpp"

namespace accrue::platform {
namespace {

UINT earlier_code_page = 0;

void NTAPI restore_console(void* /*module*/, DWORD reason, void* /*reserved*/) {
  if (reason == DLL_PROCESS_DETACH && earlier_code_page != 0) SetConsoleOutputCP(earlier_code_page);
}

// The shell shares the console. Unlike a destructor, this is also called when Ctrl-C ends us.
[[gnu::used, gnu::section(".CRT$XLY")]] const PIMAGE_TLS_CALLBACK kOnExit = restore_console;

[[gnu::constructor]] void prepare_streams() {
  for (const Stream stream : {Stream::kInput, Stream::kOutput, Stream::kError}) {
    _setmode(static_cast<int>(stream), _O_BINARY);
    if (DWORD mode = 0; stream != Stream::kInput && GetConsoleMode(handle_of(stream), &mode) != 0) {
      SetConsoleMode(handle_of(stream),
                     mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
      if (earlier_code_page == 0) earlier_code_page = GetConsoleOutputCP();
      SetConsoleOutputCP(CP_UTF8);
    }
  }
}

}  // namespace
}  // namespace accrue::platform
