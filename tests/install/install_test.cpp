#include <gmock/gmock.h>

#include "support/scratch.hpp"

namespace accrue {
namespace {

/// A tree that was installed in one place and then moved to `moved`.
class Installed : public testing::Test {
 protected:
  void SetUp() override { run("cmake --install \"$build\" --prefix first && mv first moved"); }

  std::string run(const std::string& command) {
    // A user's build finds the same compiler and libraries as ours did.
    const auto outcome = scratch_.run("build='" ACCRUE_BINARY_DIR "' source='" ACCRUE_SOURCE_DIR
                                      "'\n"
                                      "export CXX='" ACCRUE_CXX "' LDFLAGS='" ACCRUE_LDFLAGS
                                      "'\n"
                                      "export CMAKE_PREFIX_PATH='" ACCRUE_PREFIX_PATH
                                      "' PKG_CONFIG_PATH='" ACCRUE_PREFIX_PATH
                                      "/lib/pkgconfig'\n"
                                      "cmake() { '" ACCRUE_CMAKE "' \"$@\"; }\n" +
                                      command);
    EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
    return outcome.out;
  }

  void build_consumer(const std::string& options) {
    run(R"(cmake -G Ninja -S "$source/tests/install/consumer" -B app -DCMAKE_PREFIX_PATH="$PWD/moved" )"
        R"(-DEXAMPLES="$source/examples" )" +
        options + " && cmake --build app");
  }

 private:
  test::Scratch scratch_;
};

TEST_F(Installed, FindPackageLinksEveryEngine) {
  build_consumer("");
  run("app/prefix && app/life && app/count && app/tile");
}

TEST_F(Installed, PrefixNeedsNoOtherLibrary) {
  build_consumer("-DONLY=prefix -DCMAKE_DISABLE_FIND_PACKAGE_hwy=ON");
  run("app/prefix");
}

TEST_F(Installed, AComponentLinksOnlyWhatItNeeds) {
  for (const auto& [engine, needless] :
       {std::pair<std::string, std::string>{"life", "flint|gmp|utf8proc"},
        {"sums", "flint|gmp|png|libz|archive"},
        {"count", "flint|gmp|png|cgif"},
        {"tile", "png|cgif|utf8proc"}}) {
    run("rm -rf app");
    build_consumer("-DONLY=" + engine +
                   (engine == "tile" ? "" : " -DCMAKE_DISABLE_FIND_PACKAGE_FLINT=ON"));
    EXPECT_THAT(run("app/" + engine + " && readelf -d app/" + engine + " | grep NEEDED"),
                testing::AllOf(testing::HasSubstr("libhwy"),
                               testing::Not(testing::ContainsRegex(needless))));
  }
}

TEST_F(Installed, TheProgramFindsItsLibrariesAndNoneIsForNetworks) {
  EXPECT_THAT(run(R"(LD_DEBUG=files moved/bin/accrue tile recurrence --tiles domino --board 2xn \
                       -o result.txt.gz 2>&1)"),
              testing::AllOf(testing::HasSubstr("libflint"), testing::HasSubstr("libarchive"),
                             testing::Not(testing::ContainsRegex("libhts|libcurl"))));
}

TEST_F(Installed, TheProgramsPackageNeedsNoHeaders) {
  if (!test::is_installed("dpkg-shlibdeps") || !std::string_view(ACCRUE_PREFIX_PATH).empty()) {
    GTEST_SKIP() << "this build is not against Debian's packages";
  }
  EXPECT_THAT(
      run(R"(cpack --config "$build/CPackConfig.cmake" >&2 && dpkg-deb -f accrue_*.deb Depends)"),
      testing::AllOf(testing::HasSubstr("libflint"), testing::Not(testing::HasSubstr("-dev"))));
  EXPECT_THAT(run("dpkg-deb -c libaccrue-dev_*.deb"), testing::HasSubstr("/libaccrue.a"));
}

TEST_F(Installed, PkgConfigLinksEveryEngine) {
  run(R"sh(export PKG_CONFIG_PATH=$(dirname "$(find "$PWD/moved" -name accrue.pc)"):$PKG_CONFIG_PATH
         for engine in life count tile; do
           $CXX -std=c++20 "$source/examples/$engine.cpp" $(pkg-config --cflags --libs accrue) $LDFLAGS &&
             LD_LIBRARY_PATH=$CMAKE_PREFIX_PATH/lib ./a.out || exit 1
         done)sh");
}

TEST_F(Installed, TheProgramComesWithItsManPageAndCompletion) {
  EXPECT_EQ(run("echo 6 | moved/bin/accrue solve trominoes"), "170\n");
  EXPECT_THAT(run("cat moved/share/man/man1/accrue.1"),
              testing::HasSubstr("\\-\\-max\\-generations N"));
  const auto complete = [&](const std::string& words) {
    return run("source moved/share/bash-completion/completions/accrue; COMP_WORDS=(" + words +
               R"sh()
                COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                _accrue accrue "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[*]}")sh");
  };
  EXPECT_EQ(complete("accrue li"), "life\n");
  EXPECT_EQ(complete("accrue solve life --qu"), "--quiet\n");
  EXPECT_EQ(complete("accrue life run x.rle --so"), "--soup\n");
  EXPECT_EQ(complete("accrue count text --symbols ''"), "chars bytes words\n");
}

}  // namespace
}  // namespace accrue
