// Python runs a signal's handler only between bytecodes, which a job never reaches. So a job lets
// the handlers run whenever it reports progress. That could be late, so where Ctrl-C is sure to
// raise KeyboardInterrupt, the signal also sets the job's `cancel` flag at once.

#include "job.hpp"

#include <atomic>
#include <chrono>
#include <exception>
#include <thread>

#include "accrue/error.hpp"
#include "accrue/long_run.hpp"
#include "platform/console.hpp"

namespace accrue::python {
namespace {

bool interrupt_raises() {
  // `signal.getsignal` wraps this one, at many times the cost.
  static const nb::handle signals = nb::module_::import_("_signal").release();
  return signals.attr("getsignal")(signals.attr("SIGINT")).is(signals.attr("default_int_handler"));
}

/// Python ends a daemon thread that wants the GIL during shutdown by unwinding it, which C++
/// cannot survive. Such a thread sleeps instead, until the process exits.
void take_gil(PyThreadState* thread) {
  try {
    PyEval_RestoreThread(thread);
  } catch (...) {
    for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
  }
}

/// One run of a job, and what it has to tell Python.
class Supervisor {
 public:
  explicit Supervisor(const Job& job) : job_(job) {}

  void run(const std::function<void(const Execution&)>& work) {
    Execution execution = job_.execution;
    execution.cancel = &cancel_;
    execution.on_progress = [this](const Progress& progress) { report(progress); };
    execution.on_warning = [this](std::string_view warning) {
      if (warning_count_++ < kMostWarnings) warnings_.emplace_back(warning);
    };
    std::optional<platform::InterruptTap> interrupts;
    if (is_main_thread_ && interrupt_raises()) interrupts.emplace(cancel_);
    if (PyErr_CheckSignals() != 0) throw nb::python_error();

    std::exception_ptr failure;
    thread_ = PyEval_SaveThread();
    try {
      work(execution);
    } catch (...) {
      failure = std::current_exception();
    }
    take_gil(thread_);

    if (raised_) std::rethrow_exception(raised_);
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    if (warning_count_ > 0) job_.on_warnings(warnings_, warning_count_);
    if (failure) std::rethrow_exception(failure);
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr auto kInterval = std::chrono::milliseconds(50);
  static constexpr std::uint64_t kMostWarnings = 10;

  void report(const Progress& progress) {
    const bool is_wanted = !job_.on_progress.is_none();
    if (raised_ || !(is_wanted || is_main_thread_) || Clock::now() < next_report_) return;
    take_gil(thread_);
    try {
      if (PyErr_CheckSignals() != 0) throw nb::python_error();
      if (is_wanted) {
        job_.on_progress(progress.task, progress.done, progress.total, progress.states,
                         progress.memory);
      }
    } catch (const std::exception&) {
      raised_ = std::current_exception();
      cancel_ = true;
    }
    thread_ = PyEval_SaveThread();
    next_report_ = Clock::now() + kInterval;
  }

  const Job& job_;
  const bool is_main_thread_ = platform::is_main_thread();
  PyThreadState* thread_ = nullptr;
  std::atomic<bool> cancel_ = false;
  std::exception_ptr raised_;
  Clock::time_point next_report_ =
      job_.on_progress.is_none() ? Clock::now() + kInterval : Clock::time_point();
  std::vector<std::string> warnings_;
  std::uint64_t warning_count_ = 0;
};

}  // namespace

void Job::supervise(const std::function<void(const Execution&)>& work) const {
  Supervisor(*this).run(work);
}

void bind_job(nb::module_& module) {
  nb::class_<LongRun>(module, "LongRun")
      .def("__init__", [](LongRun* run, std::string_view checkpoint, double seconds) {
        new (run) LongRun{checkpoint, std::chrono::duration<double>(seconds)};
      });
  nb::class_<Job>(module, "Job")
      .def(
          "__init__",
          [](Job* job, unsigned threads, std::string simd, std::uint64_t max_memory,
             nb::object on_progress, nb::object on_warnings) {
            new (job) Job{{threads, std::move(simd), max_memory},
                          std::move(on_progress),
                          std::move(on_warnings)};
          },
          nb::arg(), nb::arg(), nb::arg(), nb::arg().none(), nb::arg())
      .def("require_memory", [](const Job& job, std::uint64_t bytes, std::string_view work) {
        runtime::MemoryBudget(job.execution, work).require(bytes);
      });
}

}  // namespace accrue::python
