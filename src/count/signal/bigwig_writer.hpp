#pragma once

#include <iosfwd>

#include "count/signal/track_data.hpp"

namespace accrue::count {

/// As the public `write_bigwig`.
void send_bigwig(std::ostream& out, const TrackData& track, runtime::Job& job);

}  // namespace accrue::count
