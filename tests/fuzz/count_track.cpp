#include <cstdlib>

#include "accrue/count/track.hpp"
#include "fuzz.hpp"

// A leading % stands for the signature of bigWig, which is then repeated at the end.
void accrue::fuzz(std::string_view bytes, const Execution& execution) {
  if (bytes.find("index") < 16 || bytes.starts_with('\211')) return;  // See count_index.cpp.
  const std::string signature = "\x26\xfc\x8f\x88";
  const std::string file = bytes.starts_with('%')
                               ? signature + std::string(bytes.substr(1)) + signature
                               : std::string(bytes);
  const auto track = count::Track::parse(file, {}, execution);
  std::size_t sequence = 0;
  for (const auto& [name, length] : track.sizes()) {
    const count::Signal first = track.signal({sequence, 0, length / 2});
    const count::Signal whole = track.signal({sequence++, 0, length});
    if (first.covered > first.length || whole.covered > whole.length) std::abort();
  }
}
