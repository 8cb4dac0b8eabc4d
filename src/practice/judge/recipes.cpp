#include "practice/judge/recipes.hpp"

#include <cstdlib>
#include <map>

#include "io/text.hpp"
#include "platform/file.hpp"
#include "platform/tools.hpp"
#include "practice/stress/run.hpp"

namespace accrue::practice {
namespace {

constexpr std::string_view kJavaProduct = "OpenJDK";

/// Checks the encoding and the syntax, and prints the interpreter's path: the `python3` of a
/// version manager is a script that takes many times longer to start.
constexpr std::string_view kPythonCheck =
    "import py_compile, sys, tokenize; sys.tracebacklimit = 0; "
    "py_compile.compile(sys.argv[1]) or sys.exit(1); tokenize.open(sys.argv[1]).read(); "
    "print(sys.executable)";

/// `product` is what one installs to get it, by the name that it has on every system.
std::string find_tool(std::string_view name, std::string_view product) {
  const char* folders = std::getenv("PATH");
  for (const std::string& file : platform::program_file_names(name)) {
    for (const std::string_view folder :
         io::split(folders != nullptr ? folders : "", platform::path_list_separator())) {
      if (const auto path = std::filesystem::path(folder) / file; platform::is_executable(path))
        return absolute(path).string();
    }
  }
  throw Complaint("judge.no-tool", name, product);
}

CommandLine operator+(CommandLine words, const CommandLine& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

bool calls_function(const Order& order) { return order.signature != Signature::kProgram; }

/// A language with a runtime of its own takes more memory for the same tables.
std::uint64_t managed_megabytes(const Order& order) {
  return order.is_memory_exact ? order.megabytes : 2 * order.megabytes + 64;
}

// Without UsePerfData, a killed JVM would leave a file in /tmp. On Windows, it would write its
// messages in the system's code page.
CommandLine javac() {
  return {find_tool("javac", kJavaProduct),
          "-J-XX:-UsePerfData",
          "-J-XX:+UseSerialGC",
          "-J-XX:TieredStopAtLevel=1",
          "-J-Dfile.encoding=UTF-8",
          "-J-Dstderr.encoding=UTF-8",
          "-encoding",
          "UTF-8",
          "-proc:none",
          "-Xlint:divzero,empty,fallthrough",
          "-cp",
          ".",
          "-d",
          "."};
}

/// The heap starts small, so that its peak follows the program and not the machine.
Recipe on_the_jvm(const Order& order, std::string copy_name, CommandLine compile) {
  const std::uint64_t megabytes = managed_megabytes(order);
  return {.copy_name = std::move(copy_name),
          .compile = {std::move(compile)},
          .run = {find_tool("java", kJavaProduct), "-XX:-UsePerfData", "-XX:+UseSerialGC",
                  "-Xss64m", fmt::format("-Xms{}m", megabytes / 4),
                  fmt::format("-Xmx{}m", megabytes), "-Djava.io.tmpdir=.", "-Dfile.encoding=UTF-8",
                  "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8", "-DONLINE_JUDGE=1"},
          .seconds = 2 * order.seconds + 1,
          .megabytes = megabytes};
}

Recipe java_recipe(const Order& order) {
  const Outline& outline = order.outline;
  const std::string copy = (outline.public_class.empty() ? "Main" : outline.public_class) + ".java";
  Recipe recipe = on_the_jvm(order, copy, javac() + CommandLine{copy});
  if (calls_function(order)) {
    recipe.compile.front().emplace_back("AccrueDriver.java");
    recipe.run = recipe.run + CommandLine{"-cp", ".", "AccrueDriver", outline.solution_class};
  } else {
    recipe.run = recipe.run +
                 CommandLine{"-cp", ".", outline.main_class.empty() ? "Main" : outline.main_class};
  }
  return recipe;
}

Recipe kotlin_recipe(const Order& order) {
  Recipe recipe = on_the_jvm(
      order, "Main.kt",
      {find_tool("kotlinc", "Kotlin"), "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1",
       "-J-Djava.io.tmpdir=.", "-nowarn", "Main.kt", "-include-runtime", "-d", "program.jar"});
  if (calls_function(order)) {
    const std::string& owner = order.outline.solution_class;
    recipe.compile.push_back(javac() + CommandLine{"AccrueDriver.java"});
    recipe.run = recipe.run +
                 CommandLine{"-cp", fmt::format(".{}program.jar", platform::path_list_separator()),
                             "AccrueDriver", owner.empty() ? "MainKt" : owner};
  } else {
    recipe.run = recipe.run + CommandLine{"-jar", "program.jar"};
  }
  return recipe;
}

Recipe native_recipe(const Order& order) {
  const bool is_c = order.syntax == Syntax::kC;
  const std::string copy = is_c ? "accrue_solution.c" : "accrue_solution.cpp";
  const std::string driver = is_c ? "accrue_driver.c" : "accrue_driver.cc";
  CommandLine compile{is_c ? find_tool("gcc", "GCC") : find_tool("g++", "G++"),
                      is_c ? "-std=gnu11" : "-std=gnu++20",
                      "-Wno-unused-result",
                      "-fmax-errors=5",
                      "-DONLINE_JUDGE",
                      "-iquote",
                      order.beside,
                      calls_function(order) ? driver : copy,
                      "-lm"};
  compile = compile + platform::native_compiler_options();
  if (order.signature == Signature::kTwoGrids) compile.emplace_back("-DACCRUE_TWO_GRIDS");
  if (!is_c) compile.emplace_back("-Wno-narrowing");
  // Those of -Wall and -Wextra that may explain a failure. Most others are a matter of style.
  const CommandLine warnings{"-Warray-bounds",
                             "-Wbool-compare",
                             "-Wbool-operation",
                             "-Wempty-body",
                             "-Wformat",
                             "-Wimplicit-fallthrough",
                             "-Wint-in-bool-context",
                             "-Wlogical-not-parentheses",
                             "-Wmisleading-indentation",
                             "-Wparentheses",
                             "-Wreturn-type",
                             "-Wsequence-point",
                             "-Wshadow=local",
                             "-Wtautological-compare",
                             "-Wtype-limits",
                             "-Wuninitialized",
                             "-Wmaybe-uninitialized",
                             "-Wunused-value"};
  // An overflow may be harmless, so it is only reported. A judge does not mind leaks.
  return {.copy_name = copy,
          .compile = {compile + warnings + CommandLine{"-O2", "-o", "program"}},
          .run = {"./program"},
          .compile_sanitized =
              compile + CommandLine{"-w", "-Og", "-g1",
                                    "-fsanitize=address,bounds,signed-integer-overflow",
                                    "-fno-sanitize-recover=bounds", "-o", "sanitized"},
          .run_sanitized = {"./sanitized"},
          .variables = {"ASAN_OPTIONS=detect_leaks=0:print_legend=0:alloc_dealloc_mismatch=0:"
                        "handle_abort=1"},
          .seconds = order.seconds,
          .megabytes = order.megabytes};
}

Recipe script_recipe(const Order& order, const std::string& extension, CommandLine check,
                     CommandLine run) {
  const std::string copy = "accrue_solution" + extension;
  if (calls_function(order)) run.push_back("accrue_driver" + extension);
  return {.copy_name = copy,
          .compile = {std::move(check) + CommandLine{copy}},
          .run = std::move(run) + CommandLine{copy},
          .seconds = seconds_for_script(order.seconds),
          .megabytes = managed_megabytes(order)};
}

/// With -B, an import leaves no cache beside the learner's file.
Recipe python_recipe(const Order& order) {
  const std::string python =
      order.pypy ? find_tool("pypy3", "PyPy") : find_tool("python3", "Python 3");
  Recipe recipe =
      script_recipe(order, ".py", {python, "-c", std::string(kPythonCheck)}, {python, "-B"});
  recipe.variables = {"PYTHONPATH=" + order.beside};
  return recipe;
}

Recipe javascript_recipe(const Order& order) {
  const std::string node = find_tool("node", "Node.js");
  return script_recipe(order, ".js", {node, "--check"},
                       {node, "--require=./accrue_prelude.js",
                        fmt::format("--stack-size={}", platform::node_stack_kilobytes()),
                        fmt::format("--max-old-space-size={}", managed_megabytes(order))});
}

}  // namespace

std::optional<Syntax> syntax_of(const std::filesystem::path& file) {
  static const std::map<std::string, Syntax> kSyntaxes{
      {".java", Syntax::kJava}, {".kt", Syntax::kKotlin},    {".c", Syntax::kC},
      {".cpp", Syntax::kCpp},   {".cc", Syntax::kCpp},       {".cxx", Syntax::kCpp},
      {".py", Syntax::kPython}, {".js", Syntax::kJavaScript}};
  const auto found = kSyntaxes.find(io::to_lower(file.extension().string()));
  return found == kSyntaxes.end() ? std::nullopt : std::optional(found->second);
}

Recipe recipe_for(const Order& order) {
  switch (order.syntax) {
    case Syntax::kJava: return java_recipe(order);
    case Syntax::kKotlin: return kotlin_recipe(order);
    case Syntax::kPython: return python_recipe(order);
    case Syntax::kJavaScript: return javascript_recipe(order);
    default: return native_recipe(order);
  }
}

}  // namespace accrue::practice
