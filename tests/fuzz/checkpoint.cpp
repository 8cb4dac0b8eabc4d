#include <cstdlib>

#include "cluster/checkpoint_file.hpp"
#include "fuzz.hpp"

void accrue::fuzz(std::string_view bytes, const Execution& /*execution*/) {
  const std::string packed = cluster::CheckpointContents::unpacked(bytes).packed();
  if (cluster::CheckpointContents::unpacked(packed).packed() != packed) std::abort();
}
