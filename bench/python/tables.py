"""tables.py [peers] [queries]

Times the package beside OpenCV and SciPy, and beside the same queries from C++ (python_twin).
It writes its inputs in the current folder, and stops if two answers differ.
"""

import math
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

import cv2
import numpy as np
import pandas as pd
import scipy
from scipy import ndimage

import accrue

Job: TypeAlias = Callable[[], Any]
Timing: TypeAlias = tuple[float, float]
# For each title, how the twin does the same work, and the job.
Batches: TypeAlias = dict[str, tuple[str, Job]]

SIDE = 4096
WINDOW = 31
LENGTH = 50_000_000
QUERIES = 1_000_000
RANDOM = np.random.default_rng(1)


def timed(job: Job) -> Timing:
    """The best of its times in seconds, and its answer."""
    best, stop = math.inf, time.perf_counter() + 0.4
    while (start := time.perf_counter()) < stop:
        answer = job()
        best = min(best, time.perf_counter() - start)
    return best, answer


def twin(engine: str, way: str) -> Timing:
    seconds, answer = subprocess.check_output(["python_twin", engine, way]).split()
    return float(seconds), int(answer)


def race(*entrants: Callable[[], Timing], rounds: int = 3) -> list[float]:
    """They take turns, so that a busy spell of the machine slows them alike."""
    results = [[entrant() for entrant in entrants] for _ in range(rounds)]
    answers = [answer for _, answer in results[0]]
    if not np.allclose(answers, answers[0], rtol=1e-9, atol=0):
        sys.exit(f"the answers differ: {answers}")
    return [min(seconds for seconds, _ in runs) for runs in zip(*results, strict=True)]


def row(*cells: object) -> str:
    return "| " + " | ".join(f"{c:.1f}" if isinstance(c, float) else str(c) for c in cells) + " |"


def print_table(heading: list[str], rows: list[str]) -> None:
    print("", row(*heading), row(*["---"] * len(heading)), *rows, sep="\n")


def beside_peers() -> None:
    cv2.setNumThreads(1)
    small, real = RANDOM.integers(0, 256, (SIDE, SIDE), np.uint8), RANDOM.random((SIDE, SIDE))
    frame, at = pd.DataFrame(real), (2000, 3000)
    box = partial(
        cv2.boxFilter, ksize=(WINDOW,) * 2, normalize=False, borderType=cv2.BORDER_CONSTANT
    )
    windows = partial(accrue.window_sums, size=(WINDOW, WINDOW), threads=1)
    jobs: list[tuple[str, str, Job, Job]] = [
        (
            "table of bytes",
            "integral",
            lambda: cv2.integral(small, sdepth=cv2.CV_32S)[at],
            lambda: accrue.PrefixSum(small, threads=1)[: at[0], : at[1]],
        ),
        (
            "31 x 31 windows of bytes, to int32",
            "boxFilter",
            lambda: box(small, cv2.CV_32S)[at],
            lambda: windows(small, dtype=np.int32)[at],
        ),
        (
            "31 x 31 windows of doubles",
            "boxFilter",
            lambda: box(real, cv2.CV_64F)[at],
            lambda: windows(real)[at],
        ),
        (
            "the same",
            "uniform_filter",
            lambda: ndimage.uniform_filter(real, WINDOW, mode="constant")[at] * WINDOW**2,
            lambda: windows(real)[at],
        ),
        (
            "the same, of a pandas frame",
            "boxFilter",
            lambda: box(frame.to_numpy(), cv2.CV_64F)[at],
            lambda: windows(frame)[at],
        ),
    ]
    rows = []
    for work, peer, their_job, our_job in jobs:
        theirs, ours = race(partial(timed, their_job), partial(timed, our_job))
        rows.append(row(work, f"`{peer}`", 1e3 * theirs, 1e3 * ours, theirs / ours))
    print(f"NumPy {np.__version__}, SciPy {scipy.__version__}, OpenCV {cv2.__version__}")
    print_table(["Work", "Peer", "Peer, ms", "accrue, ms", "Times as fast"], rows)


def table_jobs() -> tuple[Job, Batches]:
    cells = RANDOM.integers(0, 256, (SIDE, SIDE), np.uint8)
    begins, ends = np.sort(RANDOM.integers(0, SIDE + 1, (2, QUERIES, 2)), axis=0)
    for name, array in ("cells", cells), ("begins", begins), ("ends", ends):
        array.tofile(name)
    table, boxes = accrue.PrefixSum(cells), np.hstack([begins, ends]).tolist()

    def singly() -> float:
        for top, left, bottom, right in boxes:
            last = table[top:bottom, left:right]
        return last

    return singly, {"`PrefixSum.sums`": ("batch", lambda: table.sums(begins, ends, threads=1)[-1])}


def index_jobs() -> tuple[Job, Batches]:
    letters = RANDOM.integers(97, 123, LENGTH, np.uint8)
    begins, ends = np.sort(RANDOM.integers(0, LENGTH + 1, (2, QUERIES)), axis=0)
    symbols = letters[:QUERIES].copy()
    letters.tofile("letters")
    np.column_stack([symbols, begins, ends]).astype("<i8").tofile("queries")
    index = accrue.count.Index(letters)
    queries = list(zip(symbols.tobytes().decode(), begins.tolist(), ends.tolist(), strict=True))

    def singly() -> Any:
        for symbol, begin, end in queries:
            last = index.count(symbol, begin, end)
        return last

    return singly, {
        "`Index.count`": ("batch", lambda: index.count(symbols, begins, ends, threads=1)[-1])
    }


def genome_jobs() -> tuple[Job, Batches]:
    bases = RANDOM.choice(np.frombuffer(b"ACGT", np.uint8), (10, LENGTH // 10))
    fasta = (b">chr%d\n%s\n" % (number, each.tobytes()) for number, each in enumerate(bases))
    Path("genome.fa").write_bytes(b"".join(fasta))
    sequences = RANDOM.integers(0, 10, QUERIES)
    begins, ends = np.sort(RANDOM.integers(0, LENGTH // 10 + 1, (2, QUERIES)), axis=0)
    np.column_stack([sequences, begins, ends]).tofile("regions")
    genome = accrue.count.Genome("genome.fa")
    names = np.array(genome.names, object)[sequences]
    categorical = pd.Series(names, dtype="category")
    regions = list(zip(names, begins.tolist(), ends.tolist(), strict=True))

    def singly() -> Any:
        for name, begin, end in regions:
            last = genome.composition(name, begin, end)
        return last["cpg"]

    def batch(names: Any, columns: list[str] | None = None) -> Any:
        return genome.composition(names, begins, ends, columns=columns, threads=1)["cpg"][-1]

    counts = ["length", "A", "C", "G", "T", "N", "other", "cpg"]
    return singly, {
        "`Genome.composition`, eight counts": ("batch", partial(batch, categorical, counts)),
        "all twelve columns": ("columns", partial(batch, categorical)),
        "the same, with names as strings": ("columns", partial(batch, names)),
    }


def beside_cpp() -> None:
    single_rows, batch_rows = [], []
    for engine, call, make_jobs in [
        ("table", "`table[a:b, c:d]`", table_jobs),
        ("index", "`Index.count`", index_jobs),
        ("genome", "`Genome.composition`", genome_jobs),
    ]:
        singly, batches = make_jobs()
        seconds = race(partial(twin, engine, "single"), partial(timed, singly), rounds=2)
        cpp, python = (round(1e9 * each / QUERIES) for each in seconds)
        single_rows.append(row(call, cpp, python, python - cpp))
        for name, (way, job) in batches.items():
            native, took = race(partial(twin, engine, way), partial(timed, job), rounds=5)
            batch_rows.append(row(name, 1e3 * native, 1e3 * took, f"{took / native - 1:+.0%}"))
    print_table(["One query", "C++, ns", "Python, ns", "More, ns"], single_rows)
    print_table(["A batch of a million", "C++, ms", "Python, ms", "More"], batch_rows)


if __name__ == "__main__":
    for table in sys.argv[1:] or ["peers", "queries"]:
        {"peers": beside_peers, "queries": beside_cpp}[table]()
