// bigWig (Kent and others, 2010) is a header, a B+ tree of the sequences' names, deflated blocks of
// rows, and an R-tree of the blocks. Its zoom levels are rounded, and are never read.
#pragma once

#include <cstdint>
#include <iosfwd>

#include "count/storage/binary_file.hpp"
#include "count/track/track_data.hpp"

namespace accrue::count {

inline constexpr std::uint32_t kBigWigSignature = 0x888FFC26;
inline constexpr std::uint32_t kNameTreeSignature = 0x78CA8C91;
inline constexpr std::uint32_t kBlockTreeSignature = 0x2468ACE0;

/// How a block gives the places of its rows: both ends, starts alone, or none.
enum SectionKind : std::uint8_t { kBedGraph = 1, kVariableStep, kFixedStep };

/// Reads the header and the names. Throws InputError if the file is cut short or they are damaged.
[[nodiscard]] TrackData open_bigwig(io::Input input, runtime::Job& job);

/// As the public `write_bigwig`.
void send_bigwig(std::ostream& out, const TrackData& track, runtime::Job& job);

}  // namespace accrue::count
