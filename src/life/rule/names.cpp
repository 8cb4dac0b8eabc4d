#include "life/rule/names.hpp"

#include <string>
#include <utility>

#include "io/text.hpp"

namespace accrue::life {
namespace {

struct NamedRule {
  /// Its names, each with only its letters and digits.
  std::string_view names;
  std::string_view notation;
};

// The totalistic rules that Golly's help and menu name.
constexpr NamedRule kNamedRules[] = {
    {"life conway conways conwayslife gameoflife conwaysgameoflife", "b3/s23"},
    {"highlife", "b36/s23"},
    {"daynight dayandnight", "b3678/s34678"},
    {"34life", "b34/s34"},
    {"antilife", "b0123478/s01234678"},
    {"lifewithoutdeath", "b3/s012345678"},
    {"plowworld", "b378/s012345678"},
    {"diamoeba", "b35678/s5678"},
    {"longlife", "b345/s5"},
    {"seeds", "b2/s"},
    {"serviettes persianrug", "b234/s"},
    {"replicator", "b1357/s1357"},
    {"fredkin", "b1357/s02468"},
    {"morley", "b368/s245"},
    {"banners", "2367/3457/5"},
    {"bloomerang", "234/34678/24"},
    {"briansbrain", "/2/3"},
    {"caterpillars", "124567/378/4"},
    {"cooties", "23/2/8"},
    {"fireworks", "2/13/21"},
    {"frogs", "12/34/3"},
    {"lava", "12345/45678/8"},
    {"lines", "012345/458/3"},
    {"starwars", "345/2/4"},
    {"sticks", "3456/2/6"},
    {"transers", "345/26/5"},
    {"xtasy", "1456/2356/16"},
    {"bosco boscos boscosrule", "r5,c0,m1,s34..58,b34..45,nm"},
    {"bugsmovie", "r10,c0,m1,s123..212,b123..170,nm"},
    {"globe", "r8,c0,m0,s163..223,b74..252,nm"},
    {"gnarl", "r1,c0,m1,s1..1,b1..1,nn"},
    {"majority", "r4,c0,m1,s41..81,b41..81,nm"},
    {"majorly", "r7,c0,m1,s113..225,b113..225,nm"},
    {"modernart", "r10,c255,m1,s2..3,b3..3,nm"},
    {"waffle", "r7,c0,m1,s100..200,b75..170,nm"},
};

}  // namespace

std::string_view notation_for(std::string_view text) {
  std::string name(text);
  std::erase_if(name, [](char c) { return !io::is_digit(c) && (c < 'a' || c > 'z'); });
  for (auto [names, notation] : kNamedRules) {
    while (!names.empty()) {
      if (io::take_word(names) == name) return notation;
    }
  }
  return text;
}

int take_marking_suffix(std::string_view& text) {
  using Suffix = std::pair<std::string_view, int>;
  for (const auto& [suffix, states] : {Suffix{"history", 7}, Suffix{"super", 26}}) {
    if (text.size() > suffix.size() && text.ends_with(suffix)) {
      text.remove_suffix(suffix.size());
      return states;
    }
  }
  return 0;
}

}  // namespace accrue::life
