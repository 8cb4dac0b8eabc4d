#include "accrue/life/universe.hpp"

#include <utility>

#include "accrue/error.hpp"
#include "life/engine.hpp"

namespace accrue::life {

Universe::Universe(Rule rule, Pattern pattern, const Execution& execution)
    : rule_(std::move(rule)), pattern_(std::move(pattern)), execution_(execution) {
  require_on_grid(spec_of(rule_), pattern_.box());
  if (planes_of(pattern_).size() > 1) {
    pattern_.for_each_run([&](const Run& run) { require_state_exists(spec_of(rule_), run.state); });
  }
}

Universe::Universe(Universe&& other) noexcept = default;
Universe& Universe::operator=(Universe&& other) noexcept = default;
Universe::~Universe() = default;

void Universe::step(std::uint64_t generations) {
  if (generations == 0) return;
  if (generations > UINT64_MAX - generation_) {
    throw LimitError("the generation would pass 2^64 - 1");
  }
  if (!engine_) engine_ = std::make_unique<Engine>(rule_, execution_);
  engine_->run(planes_of(pattern_), generation_, generation_ + generations);
}

}  // namespace accrue::life
