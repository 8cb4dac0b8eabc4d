"""Runs every pattern of some of Golly's folders in accrue and in bgolly, and compares the times.

Each pattern gets a short run, of up to 2^8 generations, and a long one: the most generations, of
2^8, 2^10, ... 2^30, that the quicker of bgolly's engines takes in half a second. A time is that of
the whole process on the processor, and the best of a few runs. The populations must agree.
"""

import argparse
import json
import os
import signal
import statistics
import subprocess
import sys
import tempfile
import threading
from dataclasses import asdict, dataclass
from pathlib import Path

SHORT_RUN = 2**8
LONGEST_RUN = 2**30
LONG_RUN_SECONDS = 0.5
PATIENCE_SECONDS = 5.0


@dataclass
class PeerRun:
    generations: int
    engine: str
    seconds: float
    population: int = 0


def timed(command: list[str], limit: float, runs: int = 3) -> tuple[float, str]:
    """The seconds, which are infinite past the limit, and what the command printed."""
    best, spent, printed = float("inf"), 0.0, ""
    while runs > 0 and spent < 0.4:
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as process:
            timer = threading.Timer(1.5 * limit, os.kill, (process.pid, signal.SIGKILL))
            timer.start()
            assert process.stdout is not None
            printed = process.stdout.read()
            timer.cancel()
            _, process.returncode, usage = os.wait4(process.pid, 0)
        seconds = usage.ru_utime + usage.ru_stime
        if process.returncode != 0 or seconds > limit:
            break
        best, spent, runs = min(best, seconds), spent + seconds, runs - 1
    return best, printed


def accrue(path: Path, generations: int, *options: str) -> list[str]:
    return ["accrue", "life", "run", str(path), "-g", str(generations), "--json", *options]


def bgolly(path: Path, run: PeerRun, *options: str) -> list[str]:
    steps = str(run.generations)
    return ["bgolly", "-a", run.engine, "-m", steps, "-i", steps, *options, str(path)]


def engines_for(rule: str) -> list[str]:
    if rule.startswith("R"):
        return ["Larger than Life"]
    return ["QuickLife", "HashLife"] if rule.startswith(("B", "MAP")) else ["Generations"]


def peer_population(path: Path, rule: str, run: PeerRun) -> int:
    if ":" not in rule and run.engine != "Larger than Life":
        last = subprocess.run(bgolly(path, run), capture_output=True, text=True, check=True)
        return int(last.stdout.split()[-1].replace(",", ""))
    # There bgolly would count the cells of every generation.
    with tempfile.NamedTemporaryFile(suffix=".rle") as end:
        subprocess.run(
            bgolly(path, run, "-q", "-q", "-o", end.name), capture_output=True, check=True
        )
        return int(json.loads(subprocess.check_output(accrue(Path(end.name), 0)))["population"])


def peer_runs(path: Path, rule: str) -> list[PeerRun]:
    """The short run and the long one, or none if these engines do not read the file."""
    found: list[PeerRun] = []
    engines = engines_for(rule)
    generations = 4
    while generations <= LONGEST_RUN and engines:
        tries = [PeerRun(generations, engine, 0) for engine in engines]
        for run in tries:
            limit = LONG_RUN_SECONDS if found else PATIENCE_SECONDS
            repeats = 3 if generations == SHORT_RUN else 1
            run.seconds, _ = timed(bgolly(path, run, "-q", "-q"), limit, repeats)
        best = min(tries, key=lambda run: run.seconds)
        if best.seconds < float("inf"):
            found.append(best)
        engines = [run.engine for run in tries if run.seconds < LONG_RUN_SECONDS / 2]
        generations *= 4
    if not found:
        return []
    runs = [[run for run in found if run.generations <= SHORT_RUN][-1], found[-1]]
    for run in runs:
        run.population = peer_population(path, rule, run)
    return runs


def our_seconds(path: Path, run: PeerRun, limit: float, *options: str) -> float:
    seconds, printed = timed(accrue(path, run.generations, "--threads", "1", *options), limit)
    if seconds < float("inf") and int(json.loads(printed)["population"]) != run.population:
        sys.exit(f"the populations of {path} differ in generation {run.generations}")
    return min(seconds, limit)


def print_ratios(title: str, ratios: dict[str, float], worst: int) -> None:
    mean = statistics.geometric_mean(ratios.values())
    print(f"\n{title}: {mean:.2f} in the geometric mean of {len(ratios)} runs. The worst:\n")
    print("| Pattern | Generations | Engine | bgolly s | accrue s | Ratio |\n" + "| --- " * 6 + "|")
    for row in sorted(ratios, key=ratios.__getitem__)[:worst]:
        print(f"| {row} | {ratios[row]:.2f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path, help="or single patterns")
    parser.add_argument("--worst", type=int, default=5, help="how many rows to print")
    parser.add_argument("--forced", action="store_true", help="time each --algorithm too")
    parser.add_argument("--simd", help="accrue's SIMD target")
    parser.add_argument("--keep", type=Path, help="a file that keeps the runs' lengths and answers")
    options = parser.parse_args()
    simd = ["--simd", options.simd] if options.simd else []
    kept = json.loads(options.keep.read_text()) if options.keep and options.keep.exists() else {}

    ratios: dict[str, dict[str, float]] = {}
    paths = [path for top in options.folders for path in [top, *top.rglob("*")] if path.is_file()]
    for path in sorted(paths):
        start = subprocess.run(accrue(path, 0), capture_output=True, text=True, check=False)
        if start.returncode != 0:
            print(f"Not read: {path.name}")
            continue
        rule = json.loads(start.stdout)["rule"]
        if str(path) not in kept:
            kept[str(path)] = [asdict(run) for run in peer_runs(path, rule)]
            if options.keep:
                options.keep.write_text(json.dumps(kept))
        for length, fields in zip(("Short", "Long"), kept[str(path)], strict=False):
            run = PeerRun(**fields)
            run.seconds, _ = timed(bgolly(path, run, "-q", "-q"), PATIENCE_SECONDS)
            ours = our_seconds(path, run, PATIENCE_SECONDS, *simd)
            row = f"{path.name} | {run.generations} | {run.engine} | {run.seconds:.4f} | {ours:.4f}"
            for title in (f"{length} runs", "All runs"):
                ratios.setdefault(f"{title}, bgolly over accrue", {})[row] = run.seconds / ours
            if options.forced and ":" not in rule:
                better = min(
                    our_seconds(path, run, ours, *simd, "--algorithm", name)
                    for name in ("plain", "hashlife")
                )
                ratios.setdefault("The best of the three algorithms over auto", {})[row] = (
                    better / ours
                )
    for title, found in ratios.items():
        print_ratios(title, found, options.worst)


if __name__ == "__main__":
    main()
