// Turns the library's errors into those of accrue/_errors.py, with a remedy in Python's terms.

#include <new>

#include "accrue/error.hpp"
#include "binding.hpp"

namespace accrue::python {
namespace {

std::string_view remedy_for(Cause cause) {
  switch (cause) {
    case Cause::kOther: break;
    case Cause::kMemory: return "raise max_memory";
    case Cause::kSumOverflow: return "give floats, or a wider dtype where there is that choice";
    case Cause::kExactNumber: return "give mod for its remainder, or raise max_memory";
    case Cause::kTilingStates:
      return "try a narrower board, fewer tiles, mod for a count, or a higher max_memory";
    case Cause::kLongSearch:
      return "try a narrower board, fewer tiles or a higher max_memory, or count with "
             "method='search' all the same";
    case Cause::kAnimationFrames: return "take fewer frames by raising every";
    case Cause::kVastPattern: return "save it as a macrocell file (.mc), or use format='mc'";
    case Cause::kNotUtf8: return "convert it, or use symbols='bytes'";
    case Cause::kWordAsSymbol: return "to count words, use symbols='words'";
    case Cause::kGenomeAsText: return "open it with Genome";
    case Cause::kOtherSymbols: return "leave out symbols, or index its source again";
    case Cause::kSharedFirstWord: return "full_header=True names them by their whole headers";
    case Cause::kCountsFromOne: return "use one_based=True";
    case Cause::kIntervalOffGenome: return "skip_bad=True goes on past such intervals";
    case Cause::kNoLengths: return "give the track its sizes";
    case Cause::kBadBlocks: return "split=False takes the whole interval";
    case Cause::kValueColumn: return "choose it with value_column";
    case Cause::kFastaAsText: return "open it with Genome, or use symbols='chars'";
  }
  return "";
}

std::string with_remedy(const Error& error) {
  const std::string remedy(remedy_for(error.cause()));
  return remedy.empty() ? error.what() : error.what() + ("; " + remedy);
}

void set_error(const char* maker, const auto&... arguments) {
  const nb::object error = nb::module_::import_("accrue._errors").attr(maker)(arguments...);
  PyErr_SetObject(error.type().ptr(), error.ptr());
}

void translate(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const InputError& error) {
    set_error("InputError", with_remedy(error));
  } catch (const LimitError& error) {
    set_error(error.cause() == Cause::kSumOverflow ? "SumOverflowError" : "LimitError",
              with_remedy(error));
  } catch (const IoError& error) {
    set_error("file_error", error.code().value(), with_remedy(error));
  } catch (const Error& error) {
    set_error("Error", with_remedy(error));
  } catch (const std::bad_alloc&) {
    set_error("LimitError", "the machine has run out of memory");
  }
}

}  // namespace

void translate_errors() { nb::register_exception_translator(translate); }

}  // namespace accrue::python
