#include <cstdlib>

#include "fuzz.hpp"
#include "io/files/checkpoint_file.hpp"

void accrue::fuzz(std::string_view bytes, const Execution& /*execution*/) {
  const std::string packed = io::CheckpointContents::unpacked(bytes).packed();
  if (io::CheckpointContents::unpacked(packed).packed() != packed) std::abort();
}
