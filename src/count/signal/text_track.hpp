#pragma once

#include <optional>

#include "count/signal/track_data.hpp"

namespace accrue::count {

/// Reads bedGraph or wiggle, or a mixture, as `Track::read` does.
[[nodiscard]] TrackData read_text_track(io::Input input, std::optional<Reference> known,
                                        std::size_t value_column, runtime::Job& job);

/// Whether `input`, none of which has been read, starts as one does.
[[nodiscard]] bool looks_like_text_track(io::Input& input);

}  // namespace accrue::count
