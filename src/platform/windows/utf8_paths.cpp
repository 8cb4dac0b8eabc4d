// GCC 12's std::filesystem::path writes UTF-8, but reads a string in the C library's locale, which
// cannot be UTF-8 here. The linker sends the conversion that it calls to this function instead.

#include <codecvt>
#include <locale>

extern "C" std::codecvt_base::result accrue_widen_utf8(
    const void* facet, std::mbstate_t& state, const char* from, const char* from_end,
    const char*& from_next, wchar_t* to, wchar_t* to_end,
    wchar_t*& to_next) __asm__("__wrap_" ACCRUE_WIDENING_SYMBOL);

std::codecvt_base::result accrue_widen_utf8(const void* /*facet*/, std::mbstate_t& state,
                                            const char* from, const char* from_end,
                                            const char*& from_next, wchar_t* to, wchar_t* to_end,
                                            wchar_t*& to_next) {
  return std::codecvt_utf8_utf16<wchar_t>().in(state, from, from_end, from_next, to, to_end,
                                               to_next);
}
