#include "life/objects/field.hpp"

#include <utility>

namespace accrue::life {

GeneralField::GeneralField(std::shared_ptr<const StepPlan> plan, const Execution& execution,
                           Engine::Choice choice)
    : engine_(std::move(plan), execution, choice) {}

void GeneralField::load(RunSpan cells) {
  for (BitPlane& plane : planes_of(pattern_)) plane.clear();
  generation_ = 0;
  add(cells);
}

void GeneralField::add(RunSpan cells) {
  for (const Run& run : cells) pattern_.set(run);
}

void GeneralField::remove(RunSpan cells) {
  for (const Run& run : cells) pattern_.set({run.x, run.y, run.length, 0});
}

double GeneralField::advance() {
  constexpr double kCyclesPerByte = 2;
  step(kStride);
  return kStride * kCyclesPerByte * static_cast<double>(bytes_held(planes_of(pattern_)));
}

void GeneralField::read(Runs& cells) {
  cells.clear();
  pattern_.for_each_run([&](const Run& run) { cells.push_back(run); });
}

void GeneralField::step(std::uint64_t generations) {
  engine_.run(planes_of(pattern_), generation_, generation_ + generations);
}

}  // namespace accrue::life
