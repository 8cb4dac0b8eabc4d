#include "count/tables/track_set.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace accrue::count {
namespace {

Reference sequences_of(std::span<const Track> tracks, runtime::Job& job) {
  if (tracks.empty()) throw InputError("there must be a track");
  std::vector<Reference> parts;
  for (const Track& track : tracks) parts.emplace_back(data_of(track)).note_origins(job);
  return parts.size() == 1 ? parts.front() : joint_reference(parts, "the tracks", job);
}

}  // namespace

TrackSet::TrackSet(std::span<const Track> listed, runtime::Job& job)
    : tracks(listed), reference(sequences_of(listed, job)) {}

void TrackSet::check_labels(std::span<const std::string> labels) const {
  if (!labels.empty() && labels.size() != tracks.size()) {
    throw InputError(fmt::format("there must be a label for each track, {} in all, and not {}",
                                 tracks.size(), labels.size()));
  }
  if (std::ranges::count(labels, "") > 0) throw InputError("a track's label is empty");
}

}  // namespace accrue::count
