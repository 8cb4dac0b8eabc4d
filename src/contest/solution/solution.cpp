#include "contest/solution/solution.hpp"

#include <unistd.h>

#include <cstdlib>

#include "accrue/error.hpp"
#include "contest/solution/drivers.hpp"
#include "contest/solution/outline.hpp"
#include "io/files/open_input.hpp"
#include "io/files/output_file.hpp"
#include "io/files/system_error.hpp"
#include "io/text.hpp"

namespace accrue::contest {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kLongestSource = std::size_t{4} << 20;
constexpr RunLimits kCompilerLimits{.seconds = 60};

/// Checks the syntax, and prints the interpreter's path: the `python3` of a version manager is a
/// script that takes many times longer to start.
constexpr std::string_view kPythonCheck =
    "import py_compile, sys; py_compile.compile('solution.py') or sys.exit(1); "
    "print(sys.executable)";

/// How a source file becomes a program.
struct Recipe {
  std::string copy_name;
  std::string driver_name;
  std::string_view driver;
  std::vector<std::string> compile;
  std::vector<std::string> run;
  double seconds;
};

bool is_executable(const fs::path& path) {
  std::error_code unreadable;
  return fs::is_regular_file(path, unreadable) && access(path.c_str(), X_OK) == 0;
}

std::string find_tool(std::string_view name, std::string_view package) {
  const char* folders = std::getenv("PATH");
  for (const std::string_view folder : io::split(folders != nullptr ? folders : "", ':')) {
    if (const auto path = fs::path(folder) / name; is_executable(path)) return fs::absolute(path);
  }
  throw InputError(fmt::format("{} is not on the PATH; on Debian or Ubuntu, install the package {}",
                               name, package));
}

Recipe java_recipe(const Outline& outline, bool call_function, double seconds) {
  constexpr std::string_view kPackage = "default-jdk-headless";
  // Without UsePerfData, a killed JVM would leave a file in /tmp.
  Recipe recipe{
      .copy_name = (outline.public_class.empty() ? "Main" : outline.public_class) + ".java",
      .driver_name = "AccrueDriver.java",
      .driver = kJavaDriver,
      .compile = {find_tool("javac", kPackage), "-J-XX:-UsePerfData", "-J-XX:+UseSerialGC",
                  "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-proc:none", "-nowarn", "-cp",
                  ".", "-d", "."},
      .run = {find_tool("java", kPackage), "-XX:-UsePerfData", "-XX:+UseSerialGC", "-Xss64m",
              "-Xmx1g", "-Djava.io.tmpdir=.", "-DONLINE_JUDGE=1", "-cp", "."},
      .seconds = 2 * seconds + 1};
  recipe.compile.push_back(recipe.copy_name);
  if (call_function) {
    recipe.compile.push_back(recipe.driver_name);
    recipe.run.insert(recipe.run.end(), {"AccrueDriver", outline.solution_class});
  } else {
    recipe.run.push_back(outline.main_class.empty() ? "Main" : outline.main_class);
  }
  return recipe;
}

Recipe cpp_recipe(const fs::path& file, bool call_function, double seconds) {
  return {.copy_name = "solution.cpp",
          .driver_name = "driver.cpp",
          .driver = kCppDriver,
          .compile = {find_tool("g++", "g++"), "-std=gnu++20", "-O2", "-w", "-fmax-errors=5",
                      "-DONLINE_JUDGE", "-iquote", fs::absolute(file).parent_path(), "-o",
                      "program", call_function ? "driver.cpp" : "solution.cpp"},
          .run = {"./program"},
          .seconds = seconds};
}

Recipe python_recipe(bool call_function, double seconds) {
  const std::string python = find_tool("python3", "python3");
  return {.copy_name = "solution.py",
          .driver_name = "driver.py",
          .driver = kPythonDriver,
          .compile = {python, "-c", std::string(kPythonCheck)},
          .run = {python, call_function ? "driver.py" : "solution.py"},
          .seconds = 3 * seconds + 2};
}

std::optional<Syntax> syntax_of(const fs::path& file) {
  const std::string extension = io::to_lower(file.extension().string());
  if (extension == ".java") return Syntax::kJava;
  if (extension == ".py") return Syntax::kPython;
  if (extension == ".cpp" || extension == ".cc" || extension == ".cxx") return Syntax::kCpp;
  return std::nullopt;
}

std::string read_source(const fs::path& file) {
  io::TextReader reader{io::open_input(file)};
  const std::string_view source = reader.peek(kLongestSource + 1);
  if (source.size() > kLongestSource) throw LimitError(file.string() + " is longer than 4 MB");
  return std::string(source);
}

void write_source(const fs::path& path, std::string_view text) {
  io::OutputFile file(path);
  file.stream() << text;
  file.commit();
}

/// It runs where the user is, since a script may name other files.
Solution take_executable(const Problem& problem, const fs::path& file) {
  if (access(file.c_str(), F_OK) != 0) io::throw_system_error("open", file.string());
  if (!is_executable(file)) {
    throw InputError(file.string() + " is no .java, .cpp or .py file, and no executable");
  }
  return {.launch = {{fs::absolute(file)}, fs::current_path()}, .seconds = problem.seconds};
}

void replace_all(std::string& text, std::string_view old, std::string_view fresh) {
  for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + fresh.size())) {
    text.replace(at, old.size(), fresh);
  }
}

}  // namespace

std::string Solution::in_own_terms(std::string message) const {
  if (copy_name.empty()) return message;
  replace_all(message, (launch.folder / "").string(), "");
  replace_all(message, copy_name, own_name);
  return message;
}

Solution prepare_solution(const Problem& problem, const fs::path& file, Runner& runner) {
  const auto syntax = syntax_of(file);
  if (!syntax) return take_executable(problem, file);

  const std::string source = read_source(file);
  const Outline outline = outline_of(source, *syntax);
  const bool call_function = problem.takes_function && outline.is_function();
  const Recipe recipe = syntax == Syntax::kJava
                            ? java_recipe(outline, call_function, problem.seconds)
                        : syntax == Syntax::kCpp ? cpp_recipe(file, call_function, problem.seconds)
                                                 : python_recipe(call_function, problem.seconds);
  write_source(runner.folder() / recipe.copy_name, source);
  if (call_function) write_source(runner.folder() / recipe.driver_name, recipe.driver);

  Solution solution{.launch = {recipe.run, runner.folder()},
                    .seconds = recipe.seconds,
                    .copy_name = recipe.copy_name,
                    .own_name = file.filename()};
  const Run compiled = runner.run({recipe.compile, runner.folder()}, "", kCompilerLimits);
  if (!compiled.usage.succeeded()) {
    solution.compile_errors = solution.in_own_terms(compiled.errors + compiled.output);
    if (compiled.usage.ending != Ending::kExited) {
      *solution.compile_errors += "The compiler was stopped: it may take 60 s and 2 GB.\n";
    }
  } else if (syntax == Syntax::kPython) {
    solution.launch.words.front() = io::split(io::trim(compiled.output), '\n').back();
  } else if (syntax == Syntax::kJava && !call_function && !outline.is_program) {
    solution.compile_errors =
        problem.takes_function ? "There is no method `int solution(int n)`, and no `main`.\n"
                               : "There is no method `public static void main(String[] args)`.\n";
  }
  return solution;
}

}  // namespace accrue::contest
