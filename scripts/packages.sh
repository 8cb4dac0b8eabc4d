# shellcheck shell=bash disable=SC2034
# The Debian packages behind each script, and the steps that the scripts share.
# All chatter goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

libraries=(
  libhwy-dev libfmt-dev zlib1g-dev libdeflate-dev libarchive-dev libcgif-dev libpng-dev
  libmd-dev libutf8proc-dev libxxhash-dev libflint-dev libgmp-dev libcli11-dev nlohmann-json3-dev
)
to_build=(g++ cmake ninja-build pkg-config "${libraries[@]}")
# The tests compare with Golly, bedtools and deepTools, and run learners' solutions in Java, Python and JavaScript.
to_test=(
  "${to_build[@]}" libgtest-dev libgmock-dev libbenchmark-dev golly bedtools tabix xz-utils zstd
  bzip2 dpkg-dev file libopenmpi-dev openmpi-bin python3-pybigwig python3-deeptools
)
command -v javac >/dev/null || to_test+=(default-jdk-headless)
command -v node >/dev/null || to_test+=(nodejs)
command -v python3 >/dev/null || to_test+=(python3)
# clang-tidy reads every source, so it needs the headers of the benchmarks' peer too.
to_lint=("${to_test[@]}" libsdsl-dev clang-format-19 clang-tidy-19 shellcheck eslint)
# CI also runs solutions in Kotlin and on PyPy, which the tests skip where those are missing.
for_ci=(ccache kotlin pypy3)
to_build_web=(cmake ninja-build libhwy-dev libfmt-dev)
to_sanitize=(clang-19 libclang-rt-19-dev)
to_bench=("${to_test[@]}" libsdsl-dev time python3-opencv python3-scipy)

# install_missing PACKAGE...
install_missing() {
  if ! command -v apt-get >/dev/null; then
    echo "This system has no apt-get, so make sure that you have the likes of: $*" >&2
    return
  fi
  local installed package missing=() as_root=()
  installed=$(dpkg-query -W -f '<${Package} ${db:Status-Status}>' "$@" 2>/dev/null || true)
  for package; do
    [[ $installed == *"<$package installed>"* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "About to install, with what they depend on: ${missing[*]}" >&2
  echo "No package will be removed; if that would be needed, apt stops and says so." >&2
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2 </dev/null
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-remove --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# build_preset PRESET FOLDER: configures and builds everything.
build_preset() {
  cmake -S "$root" --preset "$1" >&2 </dev/null
  cmake --build "$root/$2" --parallel "$(nproc)" >&2 </dev/null
}
