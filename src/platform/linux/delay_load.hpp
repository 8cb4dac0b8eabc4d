// Opens a shared library when the program first calls it. Loading them all would take several times
// as long as a small command does, and most commands call none.
//
// The build writes a stub for each function that we call, and the linker takes it for the real one.
// A stub jumps through its Import, which at first leads to the code that looks the function up.
// From then on a call costs what any call of a shared library does. This is for x86-64.
#pragma once

namespace accrue::platform {

struct Import {
  void* address;
  const char* library;
  const char* function;
};

/// Fills in the address and returns it. If the library or the function is missing, the program ends
/// with a message, as the system's loader would have ended it.
extern "C" void* accrue_resolve_import(Import* import);

}  // namespace accrue::platform

/// Defines `function`, which stands for that of `library`. Both are string literals. The stub
/// leaves its Import in r11, which carries no argument.
// clang-format off
#define ACCRUE_DELAY_LOAD(library, function)                  \
  asm(".pushsection .rodata\n"                                \
      "1: .asciz \"" library "\"\n"                           \
      "2: .asciz \"" function "\"\n"                          \
      ".data\n"                                               \
      ".balign 8\n"                                           \
      "3: .quad accrue_first_call, 1b, 2b\n"                  \
      ".text\n"                                               \
      ".balign 16\n"                                          \
      ".globl " function "\n"                                 \
      ".hidden " function "\n"                                \
      ".type " function ", @function\n"                       \
      function ": endbr64\n"                                  \
      "  lea 3b(%rip), %r11\n"                                \
      "  jmp *(%r11)\n"                                       \
      ".popsection")
// clang-format on
