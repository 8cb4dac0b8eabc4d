#pragma once

#include <cstdint>
#include <memory>
#include <utility>

#include "life/cells/runs.hpp"
#include "life/engine.hpp"

namespace accrue::life {

/// A stepper for one small pattern after another, which is set up once.
class Field {
 public:
  /// A multiple of the periods that are common in ash.
  static constexpr int kStride = 12;

  virtual ~Field() = default;

  /// Starts again, at an even generation.
  virtual void load(RunSpan cells) = 0;
  /// Puts cells where there are none, or takes away some that are there.
  virtual void add(RunSpan cells) = 0;
  virtual void remove(RunSpan cells) = 0;

  /// Takes `kStride` steps. Returns roughly the processor cycles that they took.
  virtual double advance() = 0;

  [[nodiscard]] virtual std::uint64_t population() = 0;
  /// Holds all the cells, perhaps with room to spare.
  [[nodiscard]] virtual Box bounds() = 0;
  virtual void read(Runs& cells) = 0;
};

/// The field for any rule on any grid: the steppers that a Universe has.
class GeneralField final : public Field {
 public:
  GeneralField(std::shared_ptr<const StepPlan> plan, const Execution& execution,
               Engine::Choice choice = Engine::Choice::kCheaper)
      : engine_(std::move(plan), execution, choice) {}

  void load(RunSpan cells) override {
    for (BitPlane& plane : planes_of(pattern_)) plane.clear();
    generation_ = 0;
    add(cells);
  }

  void add(RunSpan cells) override {
    for (const Run& run : cells) pattern_.set(run);
  }

  void remove(RunSpan cells) override {
    for (const Run& run : cells) pattern_.set({run.x, run.y, run.length, 0});
  }

  double advance() override {
    constexpr double kCyclesPerByte = 2;
    step(kStride);
    return kStride * kCyclesPerByte * static_cast<double>(bytes_held(planes_of(pattern_)));
  }

  [[nodiscard]] std::uint64_t population() override { return pattern_.population(); }
  [[nodiscard]] Box bounds() override { return pattern_.box(); }
  void read(Runs& cells) override {
    cells.clear();
    pattern_.for_each_run([&](const Run& run) { cells.push_back(run); });
  }

  void step(std::uint64_t generations = 1) {
    engine_.run(planes_of(pattern_), generation_, generation_ + generations);
  }

 private:
  Engine engine_;
  Pattern pattern_;
  std::uint64_t generation_ = 0;
};

}  // namespace accrue::life
