#pragma once

// The programs that read n, call a learner's `solution(n)`, and print what it returns.
// A judge ignores what the function itself prints, so they send that to standard error.

#include <string_view>

namespace accrue::contest {

/// Its argument names the class. Reflection reaches one that is private or in a package.
inline constexpr std::string_view kJavaDriver = R"driver(
class AccrueDriver {
  public static void main(String[] arguments) throws Throwable {
    var out = System.out;
    System.setOut(System.err);
    int n = Integer.parseInt(new String(System.in.readAllBytes()).trim());
    Class<?> owner = Class.forName(arguments[0]);
    for (var method : owner.getDeclaredMethods()) {
      if (!method.getName().equals("solution") || method.getParameterCount() != 1) continue;
      method.setAccessible(true);
      var constructor = owner.getDeclaredConstructor();
      constructor.setAccessible(true);
      try {
        out.println(method.invoke(constructor.newInstance(), n));
      } catch (java.lang.reflect.InvocationTargetException thrown) {
        throw thrown.getCause();
      }
      return;
    }
    throw new NoSuchMethodException("int solution(int n)");
  }
}
)driver";

/// It does without <unistd.h>, whose short names would clash with a learner's.
inline constexpr std::string_view kCppDriver = R"driver(
#include <cstdio>
#define main accrue_unused_main
#include "solution.cpp"
#undef main
#undef int
int main() {
  int n = 0;
  std::FILE* out = std::fopen("/dev/stdout", "w");
  if (!out || !std::freopen("/dev/stderr", "a", stdout) || std::scanf("%d", &n) != 1) return 1;
  std::fprintf(out, "%lld\n", static_cast<long long>(solution(n)));
}
)driver";

inline constexpr std::string_view kPythonDriver = R"driver(
import sys
n, out, sys.stdout = int(input()), sys.stdout, sys.stderr
from solution import solution
print(solution(n), file=out)
)driver";

}  // namespace accrue::contest
