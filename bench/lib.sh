# shellcheck shell=bash
# What the comparison scripts share. Sourcing this moves to a scratch folder that is removed on
# exit, and puts the built program and benchmarks on the PATH.

set -euo pipefail
export LC_ALL=C
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
PATH=$root/build:$root/build/bench:$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# measure RUNS COMMAND...: sets $seconds (the best wall time) and $megabytes (the peak resident
# memory), and leaves the command's standard output in the file `output`.
measure() {
  local runs=$1 start best=0 took
  shift
  /usr/bin/time -f %M -o memory "$@" >output &&
    megabytes=$(calc "$(tail -n 1 memory) / 1024" 1)
  for ((; runs > 0; runs--)); do
    rm -f output
    start=${EPOCHREALTIME/./}
    "$@" >output
    took=$((${EPOCHREALTIME/./} - start))
    if ((best == 0 || took < best)); then best=$took; fi
  done
  seconds=$(calc "$best / 1e6" 5)
}

# measure_once COMMAND...: the same from a single run, for slow commands. It also sets
# $processor_seconds, the time of all its threads and processes.
measure_once() {
  local start=${EPOCHREALTIME/./} kilobytes user system
  /usr/bin/time -f '%M %U %S' -o memory "$@" >output
  local took=$((${EPOCHREALTIME/./} - start))
  read -r kilobytes user system < <(tail -n 1 memory)
  # shellcheck disable=SC2034  # The callers read these.
  seconds=$(calc "$took / 1e6" 4) megabytes=$(calc "$kilobytes / 1024" 1) \
    processor_seconds=$(calc "$user + $system" 2)
}

# calc EXPRESSION [DECIMALS]
calc() { awk "BEGIN { printf \"%.${2:-1}f\", $1 }"; }

# agree WHAT OURS THEIRS: stops the run unless the two answers are the same and not empty.
agree() {
  if [[ -z $2 || $2 != "$3" ]]; then
    echo "the answers differ on $1: '$2' and '$3'" >&2
    exit 1
  fi
}

# row CELL... and heading CELL... print lines of a Markdown table.
row() { printf '|' && printf ' %s |' "$@" && echo; }
heading() { echo && row "$@" && row "${@/*/---}"; }

# has_simd NAME
has_simd() { accrue info --simd "$1" >/dev/null 2>&1; }
