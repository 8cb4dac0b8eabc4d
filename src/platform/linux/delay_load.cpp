#include "platform/linux/delay_load.hpp"

#include <dlfcn.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <string>

void* accrue::platform::accrue_resolve_import(Import* import) {
  const int callers_errno = errno;
  void* library = dlopen(import->library, RTLD_LAZY);
  void* address = library == nullptr ? nullptr : dlsym(library, import->function);
  if (address == nullptr) {
    // The caller may be a destructor, so this cannot throw.
    std::fputs((std::string("accrue: cannot load a library: ") + dlerror() + '\n').c_str(), stderr);
    std::_Exit(2);
  }
  std::atomic_ref(import->address).store(address);
  errno = callers_errno;
  return address;
}

// Keeps the registers that carry arguments, resolves the Import in r11, and goes on to the
// function.
asm(R"(
  .pushsection .text
  .globl accrue_first_call
  .hidden accrue_first_call
  .type accrue_first_call, @function
accrue_first_call:
  .cfi_startproc
  endbr64
  .irp register, rax, rdi, rsi, rdx, rcx, r8, r9
    push %\register
    .cfi_adjust_cfa_offset 8
  .endr
  sub $128, %rsp
  .cfi_adjust_cfa_offset 128
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7
    movups %xmm\n, 16 * \n(%rsp)
  .endr

  mov %r11, %rdi
  call accrue_resolve_import
  mov %rax, %r11

  .irp n, 0, 1, 2, 3, 4, 5, 6, 7
    movups 16 * \n(%rsp), %xmm\n
  .endr
  add $128, %rsp
  .cfi_adjust_cfa_offset -128
  .irp register, r9, r8, rcx, rdx, rsi, rdi, rax
    pop %\register
    .cfi_adjust_cfa_offset -8
  .endr
  jmp *%r11
  .cfi_endproc
  .popsection
)");
