// On Windows, GoogleTest's regular expressions have no groups or classes. scripts/windows takes
// these two functions out of it, so that the tests' patterns mean what they do on Linux.

#include <regex>

namespace testing::internal {

bool ValidateRegex(const char* pattern) { return pattern != nullptr; }

bool MatchRegexAnywhere(const char* pattern, const char* text) {
  return std::regex_search(text, std::regex(pattern, std::regex::extended));
}

}  // namespace testing::internal
