#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "accrue/execution.hpp"
#include "runtime/machine.hpp"

namespace accrue::test {

/// A suite that runs on every SIMD target that this machine has, with one thread and with several:
///
///     using Stepping = test::EveryExecution;
///     TEST_P(Stepping, AgreesWithItsTwin) { step(GetParam()); }
///     ACCRUE_ON_EVERY_EXECUTION(Stepping);
class EveryExecution : public testing::TestWithParam<Execution> {
 protected:
  // Otherwise a job that asks for three threads would get two on a machine with two cores.
  EveryExecution() { runtime::pretend_cores(4); }
  ~EveryExecution() override { runtime::pretend_cores(0); }
};

inline std::vector<Execution> every_execution() {
  std::vector<Execution> executions;
  for (const std::string& target : simd_targets()) {
    for (const unsigned threads : {1U, 3U}) executions.push_back({threads, target});
  }
  return executions;
}

inline std::string execution_name(const testing::TestParamInfo<Execution>& info) {
  std::string name = info.param.simd + "_threads_" + std::to_string(info.param.threads);
  std::ranges::replace(name, '-', '_');
  return name;
}

}  // namespace accrue::test

#define ACCRUE_ON_EVERY_EXECUTION(Suite)                                                \
  INSTANTIATE_TEST_SUITE_P(, Suite, testing::ValuesIn(accrue::test::every_execution()), \
                           accrue::test::execution_name)
