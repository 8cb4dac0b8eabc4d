#pragma once

#include "count/storage/growing_array.hpp"
#include "io/input.hpp"
#include "runtime/job.hpp"

namespace accrue::count {

/// All of `input`, read into memory.
[[nodiscard]] GrowingArray<char> read_whole(io::Input& input, runtime::Job& job);

}  // namespace accrue::count
