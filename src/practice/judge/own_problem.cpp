#include "practice/judge/own_problem.hpp"

#include <algorithm>

#include "io/text.hpp"
#include "platform/file.hpp"
#include "practice/common/numbers.hpp"
#include "practice/common/text_shrinker.hpp"
#include "practice/judge/user_files.hpp"
#include "practice/stress/report.hpp"
#include "practice/text/output.hpp"
#include "runtime/wording.hpp"

namespace accrue::practice {
namespace {

constexpr std::int64_t kLargestSize = 100;
constexpr RunLimits kPartLimits{.seconds = 20, .output_bytes = std::uint64_t{64} << 20};

/// The generator's SIZE for each Family.
constexpr std::array<Values, kFamilyNames.size()> kSizes{
    {{1, 5}, {6, 15}, {16, 40}, {41, 99}, {100, 100}, {100, 100}}};

/// The line of a program's messages that says most: the first that names an error, or else the
/// last.
std::string gist_of(const std::string& messages) {
  const auto lines = io::split(io::trim(messages), '\n');
  const auto named = std::ranges::find_if(lines, [](std::string_view line) {
    return mentions(line, {"error:", "Error:", "Exception"});
  });
  return runtime::printable(io::trim(named != lines.end() ? *named : lines.back()).substr(0, 300));
}

Words how_it_failed(const Run& run) {
  Trial trial{.run = run};
  if (run.usage.ending == Ending::kMemory) trial.verdict = Verdict::kMemoryLimit;
  const StressPlan limits{.seconds = kPartLimits.seconds, .memory_bytes = kPartLimits.memory_bytes};
  return Words("own.failure", what_happened(trial, limits),
               gist_of(run.errors + run.output.substr(0, run.errors.empty() ? 300 : 0)));
}

}  // namespace

class OwnProblem::Case final : public Instance {
 public:
  /// `origin` names it in errors. `size` is the generator's, or else the largest.
  Case(OwnProblem& owner, std::string text, std::string origin, std::int64_t size)
      : owner_(owner), text_(std::move(text)), origin_(std::move(origin)), size_(size) {}

  [[nodiscard]] std::string input() const override { return text_; }

  [[nodiscard]] std::string answer() const override {
    if (!answer_) {
      const Run run = owner_.run(*owner_.reference_, text_);
      const std::string file = owner_.reference_->file().string();
      if (!run.usage.succeeded())
        throw Complaint("own.reference-fails", file, origin_, how_it_failed(run));
      answer_ = tidied(run.output);
    }
    return *answer_;
  }

  void shrink(const std::function<bool(InstancePtr)>& still_fails) const override {
    constexpr double kSeconds = 3;
    double deadline = owner_.seconds_ + kSeconds;
    const auto has_time = [&] { return owner_.seconds_ < deadline; };
    std::string best = text_;
    const auto keep = [&](const std::string& text) {
      const auto simpler = std::make_shared<Case>(owner_, text, origin_, size_);
      if (!simpler->has_answer() || !still_fails(simpler)) return false;
      best = text;
      return true;
    };

    // The least size that fails at all is likely to give the shortest case.
    constexpr std::uint64_t kSeedsEach = 10;
    for (std::int64_t size = 1; size <= size_ && best == text_; size += 1 + size / 3) {
      for (std::uint64_t seed = 1; seed <= kSeedsEach && has_time(); ++seed) {
        const std::string text = owner_.generate(kSeedsEach * size + seed, size);
        if (text.size() < best.size()) keep(text);
      }
    }
    if (!owner_.validator_) return;
    deadline = owner_.seconds_ + kSeconds;
    shrink_text(
        best, [&](const std::string& text) { return !owner_.objection_to(text) && keep(text); },
        has_time);
  }

  /// A lax validator may pass a shrunk text that is no case. That is no reason to lose the verdict.
  [[nodiscard]] bool has_answer() const {
    const Run run = owner_.run(*owner_.reference_, text_);
    answer_ = run.usage.succeeded() ? tidied(run.output) : "";
    return run.usage.succeeded();
  }

 private:
  OwnProblem& owner_;
  std::string text_;
  std::string origin_;
  std::int64_t size_;
  mutable std::optional<std::string> answer_;
};

OwnProblem::OwnProblem(const std::filesystem::path& folder, Runner& runner)
    : folder_(folder),
      runner_(runner),
      reference_(build("reference")),
      generator_(build("generator")),
      validator_(build("validator")),
      checker_(build("checker")) {
  if (!reference_ || !generator_)
    throw Complaint("own.missing",
                    (folder / (reference_ ? "generator.*" : "reference.*")).string());
  problem_.name = canonical(folder).filename().string();
  problem_.generate = [this](Family family, std::uint64_t, runtime::Random& random) {
    const Values sizes = kSizes.at(static_cast<std::size_t>(family));
    return generate_case(random.between(sizes.least, sizes.most), random);
  };
  problem_.worst_case = [this](std::int64_t divisor, runtime::Random& random) {
    return generate_case(std::max<std::int64_t>(kLargestSize / divisor, 1), random);
  };
  problem_.seconds_spent = [this] { return seconds_; };
  if (checker_) {
    problem_.check = [this](std::string_view input, std::string_view printed,
                            std::string_view answer) {
      if (accepts(input, printed, answer)) return true;
      if (accepts(input, answer, answer)) return false;
      throw Complaint("own.checker-refuses", checker_->file().string(),
                      reference_->file().string());
    };
  }
}

std::optional<Program> OwnProblem::build(std::string_view role) {
  std::vector<std::filesystem::path> sources, executables;
  for (const auto& file : files_in(folder_)) {
    if (io::to_lower(file.stem().string()) != role) continue;
    if (syntax_of(file)) {
      sources.push_back(file);
    } else if (platform::is_executable(file)) {
      executables.push_back(file);
    }
  }
  const auto& files = sources.empty() ? executables : sources;
  if (files.empty()) return std::nullopt;
  if (files.size() > 1) throw Complaint("own.two-files", files[0].string(), files[1].string());
  Program program(problem_, files.front(), {.megabytes = kPartLimits.memory_bytes >> 20}, runner_);
  if (const auto& errors = program.compile_errors()) {
    throw Complaint("own.not-compiled", files.front().string(),
                    errors->empty() ? program.compile_hint()->words
                                    : Words::verbatim(gist_of(*errors), gist_of(*errors)));
  }
  return program;
}

Run OwnProblem::run(const Program& program, std::string_view input, const CommandLine& arguments) {
  Run run = program.run(input, kPartLimits, arguments);
  seconds_ += run.usage.seconds;
  return run;
}

std::string OwnProblem::generate(std::uint64_t seed, std::int64_t size) {
  const Run made = run(*generator_, "", {std::to_string(seed), std::to_string(size)});
  const std::string call = fmt::format("{} {} {}", generator_->file().string(), seed, size);
  if (!made.usage.succeeded()) throw Complaint("own.fails", call, how_it_failed(made));
  if (io::trim(made.output).empty()) throw Complaint("own.no-input", call);
  if (const auto objection = objection_to(made.output))
    throw Complaint("own.invalid", call, *objection);
  return made.output;
}

InstancePtr OwnProblem::generate_case(std::int64_t size, runtime::Random& random) {
  const std::uint64_t seed = 1 + random.below(1'000'000'000);
  return std::make_shared<Case>(*this, generate(seed, size),
                                fmt::format("{} {} {}", generator_->file().string(), seed, size),
                                size);
}

std::optional<Words> OwnProblem::objection_to(std::string_view input) {
  if (!validator_) return std::nullopt;
  const Run checked = run(*validator_, input);
  if (checked.usage.succeeded()) return std::nullopt;
  return Words("own.objection", validator_->file().string(), how_it_failed(checked));
}

bool OwnProblem::accepts(std::string_view input, std::string_view printed,
                         std::string_view answer) {
  CommandLine files;
  for (const auto& [name, text] :
       {std::pair{"input", input}, {"output", printed}, {"answer", answer}}) {
    write_file(files.emplace_back((runner_.folder() / name).string()), text);
  }
  const Run checked = run(*checker_, "", files);
  if (checked.usage.succeeded()) return true;
  // These are testlib's codes for a wrong output. An exception that nothing caught gives 1 too.
  const int code = checked.usage.code;
  if (checked.usage.ending == Ending::kExited &&
      (code == 1 || code == 2 || code == 4 || code == 8) &&
      !mentions(checked.errors,
                {"Traceback (most recent call last)", "Exception in thread", "\n    at "})) {
    return false;
  }
  throw Complaint("own.fails", checker_->file().string(), how_it_failed(checked));
}

std::vector<NamedCase> OwnProblem::stored_cases() {
  std::vector<NamedCase> cases;
  if (!is_directory(folder_ / "test")) return cases;
  for (const auto& file : case_files(folder_ / "test"))
    cases.push_back({file.string(), read_case(file)});
  return cases;
}

InstancePtr OwnProblem::read_case(const std::filesystem::path& file) {
  std::string text = read_text_file(file);
  if (!text.ends_with('\n')) text += '\n';
  if (const auto objection = objection_to(text))
    throw Complaint("own.invalid", file.string(), *objection);
  return std::make_shared<Case>(*this, std::move(text), file.string(), kLargestSize);
}

NamedCase OwnProblem::first_case() {
  runtime::Random random(1);
  const std::vector<NamedCase> stored = stored_cases();
  return stored.empty() ? NamedCase{"input", generate_case(kSizes.front().most, random)}
                        : stored.front();
}

ChosenInput OwnProblem::take_any(const std::string& name, std::string text) {
  if (!text.ends_with('\n')) text += '\n';
  const auto objection = objection_to(text);
  const auto instance = std::make_shared<Case>(*this, std::move(text), name, kLargestSize);
  return {{name, instance}, objection, !objection || instance->has_answer()};
}

std::optional<Words> OwnProblem::find_fault(const std::filesystem::path& file) {
  if (!validator_) throw Complaint("own.no-validator", (folder_ / "validator.*").string());
  const auto objection = objection_to(read_text_file(file));
  return objection ? std::optional(Words("own.invalid", file.string(), *objection)) : std::nullopt;
}

}  // namespace accrue::practice
