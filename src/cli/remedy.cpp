#include "cli/remedy.hpp"

#include <string_view>

namespace accrue::cli {
namespace {

std::string_view remedy_for(Cause cause) {
  switch (cause) {
    case Cause::kOther:
    case Cause::kSumOverflow: break;
    case Cause::kMemory: return "raise --max-memory";
    case Cause::kExactNumber: return "use --mod for its remainder, or raise --max-memory";
    case Cause::kTilingStates:
      return "try a narrower board, fewer tiles, --mod for a count, or a higher --max-memory";
    case Cause::kAnimationFrames: return "take fewer frames with --every";
    case Cause::kVastPattern: return "write a macrocell file, whose name ends in .mc";
    case Cause::kNotUtf8: return "convert it, or use --symbols bytes";
    case Cause::kWordAsSymbol: return "to count words, use --symbols words";
    case Cause::kGenomeAsText: return "use `count bases`, or index its source again with --symbols";
    case Cause::kOtherSymbols: return "leave out --symbols, or index its source again";
    case Cause::kSharedFirstWord: return "-fullHeader names them by their whole headers";
    case Cause::kCountsFromOne: return "use --one-based";
    case Cause::kIntervalOffGenome: return "--skip-bad goes on past such intervals";
    case Cause::kNoLengths: return "give the lengths with --sizes";
    case Cause::kBadBlocks: return "--no-split takes the whole interval";
    case Cause::kValueColumn: return "choose it with --value-column";
    case Cause::kFastaAsText: return "use `count bases`, or --symbols chars to read it as text";
  }
  return "";
}

}  // namespace

std::string with_remedy(const Error& error) {
  const std::string remedy(remedy_for(error.cause()));
  return remedy.empty() ? error.what() : error.what() + ("; " + remedy);
}

}  // namespace accrue::cli
