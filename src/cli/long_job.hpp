// What the commands that can be shared and resumed have in common.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cluster/checkpoint.hpp"

namespace accrue::cli {

/// Adds --checkpoint and --checkpoint-every, and lets all the ranks run the command.
[[nodiscard]] Command as_long_job(Command command);

/// Checks that every rank has the job of this name, and opens its checkpoint.
/// Null if none was asked for.
[[nodiscard]] std::unique_ptr<cluster::Checkpoint> begin_long_job(
    Invocation& call, const std::string& name, std::string_view former_name = {});

/// Removes the checkpoint, if there is one, once all the output is safe.
void end_long_job(Invocation& call, cluster::Checkpoint* checkpoint);

}  // namespace accrue::cli
