// apgsearch's hauls, and the two hashes that it needs.

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <md5.h>
#include <sha2.h>

#include <algorithm>

#include "accrue/life/search.hpp"
#include "accrue/version.hpp"
#include "life/search/soup_maker.hpp"

namespace accrue::life {
namespace {

const std::uint8_t* bytes_of(const char* text) {
  return reinterpret_cast<const std::uint8_t*>(text);
}

std::string md5_of(std::string_view text) {
  MD5_CTX context{};
  MD5Init(&context);
  MD5Update(&context, bytes_of(text.data()), text.size());
  std::array<std::uint8_t, MD5_DIGEST_LENGTH> digest{};
  MD5Final(digest.data(), &context);
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

}  // namespace

Sha256 sha256(std::string_view text) {
  SHA2_CTX context{};
  SHA256Init(&context);
  SHA256Update(&context, bytes_of(text.data()), text.size());
  Sha256 digest{};
  SHA256Final(digest.data(), &context);
  return digest;
}

void write_haul(std::ostream& out, const Census& census, const Search& plan) {
  const std::string& root = plan.root;
  if (std::ranges::any_of(root, [](unsigned char c) { return c < ' '; })) {
    throw InputError("a haul cannot hold a root with a line break or other control character");
  }
  out << fmt::format(
      "@VERSION accrue-{}\n@MD5 {}\n@ROOT {}\n@RULE {}\n@SYMMETRY {}\n@NUM_SOUPS {}\n"
      "@NUM_OBJECTS {}\n\n@CENSUS TABLE\n",
      version(), md5_of(root), root, plan.rule.catagolue_name(), SoupMaker(plan, sha256).name(),
      census.soups, census.objects());
  const std::vector<std::string> codes = census.ranking();
  for (const std::string& code : codes) {
    out << fmt::format("{} {}\n", code, census.entries.at(code).count);
  }
  out << "\n@SAMPLE_SOUPIDS\n";
  for (const std::string& code : codes) {
    out << fmt::format("{} {}\n", code, fmt::join(census.entries.at(code).samples, " "));
  }
  if (!census.unfinished.empty()) {
    out << fmt::format("\n@UNFINISHED_SOUPIDS\n{}\n", fmt::join(census.unfinished, "\n"));
  }
}

}  // namespace accrue::life
