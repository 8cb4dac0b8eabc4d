#include "cli/wording.hpp"

#include <string_view>

#include "io/files/job_files.hpp"
#include "io/files/unpack.hpp"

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
    case Cause::kLongSearch:
      return "try a narrower board, fewer tiles or a higher --max-memory, or count with --method "
             "search all the same";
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

Words words_for(const platform::FileError& error) {
  switch (static_cast<std::errc>(error.code().value())) {
    case std::errc::no_such_file_or_directory: return Words("system.missing", error.name());
    case std::errc::permission_denied: return Words("system.forbidden", error.name());
    case std::errc::is_a_directory: return Words("system.folder", error.name());
    case std::errc::not_a_directory: return Words("system.no-folder", error.name());
    case std::errc::no_space_on_device: return Words("system.full", error.name());
    default: return Words("system.other", error.name(), error.code().value());
  }
}

/// The library speaks English, so the kind of its error picks the message.
std::optional<Words> words_for(const Error& error) {
  if (const auto* translated = dynamic_cast<const practice::Translated*>(&error))
    return translated->words;
  if (const auto* failed = dynamic_cast<const platform::FileError*>(&error))
    return words_for(*failed);
  if (dynamic_cast<const LimitError*>(&error) != nullptr) return Words("system.memory");
  if (dynamic_cast<const io::DamagedData*>(&error) != nullptr) return Words("system.damaged");
  if (dynamic_cast<const io::BadOutputName*>(&error) != nullptr) return Words("system.output");
  return std::nullopt;
}

}  // namespace

std::string worded(const Error& error, Language language) {
  if (const auto words = language != Language::kEnglish ? words_for(error) : std::nullopt)
    return words->in(language);
  const std::string remedy(remedy_for(error.cause()));
  return remedy.empty() ? error.what() : error.what() + ("; " + remedy);
}

}  // namespace accrue::cli
