"""moving.py [counts] [keys] [images]

Times rolling and window statistics beside pandas, polars, bottleneck and OpenCV, in one run and
with the result's allocation. It stops if an answer is far from its peer's, except by count, where
the data is such that the peers are far from right.
"""

import os
import sys
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

os.environ["POLARS_MAX_THREADS"] = "1"

import bottleneck
import cv2
import numpy as np
import pandas as pd
import polars as pl

import accrue

Job: TypeAlias = Callable[[], Any]

ROWS = 10**7
WINDOWS = (2, 20, 1000, 100_000)
random = np.random.default_rng(1)
SERIES: dict[str, Job] = {
    "normal": lambda: random.normal(size=ROWS),
    "prices": lambda: np.round(1e4 + random.normal(size=ROWS).cumsum() / 10, 2),
    "integers": lambda: random.integers(0, 1000, ROWS).astype(float),
    "10% NaN": lambda: np.where(random.random(ROWS) < 0.1, np.nan, random.normal(size=ROWS)),
    "sixty orders": lambda: random.normal(size=ROWS) * 10 ** random.uniform(-30, 30, ROWS),
}


def milliseconds(job: Job) -> float:
    """The best of the runs that 0.3 seconds allow, or of three unless they are long."""
    times: list[float] = []
    while sum(times) < (0.8 if len(times) < 3 else 0.3):
        start = time.perf_counter()
        job()
        times.append(time.perf_counter() - start)
    return 1e3 * min(times)


def print_row(*cells: object) -> None:
    shown = (f"{cell:.3g}" if isinstance(cell, float) else str(cell) for cell in cells)
    print(f"| {' | '.join(shown)} |", flush=True)


def print_heading(*names: str) -> None:
    print()
    print_row(*names)
    print_row(*["---"] * len(names))


def race(title: str, ours: Job, peer: str, theirs: Job) -> None:
    found, expected = (np.sort(np.ravel(job())) for job in (ours, theirs))
    if not np.allclose(found, expected, 1e-4, 1 if found.dtype.kind == "u" else 1e-4, True):
        sys.exit(f"the answers differ for {title}")
    took, peer_took = milliseconds(ours), milliseconds(theirs)
    print_row(title, peer, peer_took, took, peer_took / took)


def count_jobs(statistic: str, x: Any, y: Any, window: int) -> dict[str, Job]:
    pair = [y] if statistic in ("cov", "corr") else []
    jobs: dict[str, Job] = {
        name: partial(
            getattr(accrue.rolling(x, window, min_periods=2, threads=n), statistic), *pair
        )
        for name, n in (("one", 1), ("two", 2))
    }
    windows = pd.Series(x).rolling(window, min_periods=2)
    jobs["pandas"] = partial(getattr(windows, statistic), *map(pd.Series, pair))
    frame = pl.DataFrame({"x": x, "y": y}, nan_to_null=True)
    if pair:
        column = getattr(pl, f"rolling_{statistic}")("x", "y", window_size=window, min_samples=2)
    else:
        column = getattr(pl.col("x"), f"rolling_{statistic}")(window, min_samples=2)
        jobs["bottleneck"] = partial(getattr(bottleneck, f"move_{statistic}"), x, window, 2)
    return jobs | {"polars": partial(frame.select, column)}


def by_count(statistics: tuple[str, ...] = ("mean", "std", "cov", "corr")) -> None:
    print_heading(
        "Statistic",
        "accrue, ms",
        "Times pandas or polars",
        "Worst",
        "Times bottleneck",
        "On two threads",
    )
    pairs = {name: (make(), make()) for name, make in SERIES.items()}
    for statistic in statistics:
        runs = {
            f"{name}, window {window}": {
                who: milliseconds(job) for who, job in count_jobs(statistic, *pair, window).items()
            }
            for name, pair in pairs.items()
            # The peers are so slow on pairs that only the two ends are timed.
            for window in (WINDOWS if statistic in ("mean", "std") else (WINDOWS[0], WINDOWS[-1]))
        }
        gains = {case: min(run["pandas"], run["polars"]) / run["one"] for case, run in runs.items()}
        worst = min(gains, key=gains.__getitem__)
        inexact = [
            [run["bottleneck"] / run[ours] for run in runs.values() if "bottleneck" in run]
            for ours in ("one", "two")
        ]
        print_row(
            statistic,
            typical([run["one"] for run in runs.values()]),
            typical(list(gains.values())),
            f"{gains[worst]:.2g} ({worst})",
            *(f"{typical(all_):.2g}, at worst {min(all_):.2g}" if all_ else "" for all_ in inexact),
        )


def typical(figures: list[float]) -> float:
    return float(np.exp(np.log(figures).mean()))


def by_keys() -> None:
    print_heading("Work", "Peer", "Peer, ms", "accrue, ms", "Times as fast")
    times = random.exponential(1e9, ROWS).cumsum().astype("M8[ns]")
    series = pd.Series(SERIES["normal"](), times)
    frame = pd.DataFrame({"id": random.integers(0, 10_000, ROWS), "v": series.to_numpy()})

    def ours(data: Any, window: Any, statistic: str, by: str | None = None) -> Any:
        found = getattr(accrue.rolling(data, window, by=by, threads=1), statistic)()
        return found["v"] if by else found

    for statistic in "mean", "std":
        for span in "2s", "20s", "1000s", "100000s":
            theirs = getattr(series.rolling(span), statistic)
            race(f"{statistic} of {span}", partial(ours, series, span, statistic), "pandas", theirs)
    race(
        "mean of 20 rows in 10,000 groups",
        partial(ours, frame, 20, "mean", "id"),
        "pandas",
        lambda: frame.groupby("id")["v"].rolling(20).mean(),
    )


def of_images() -> None:
    print_heading("Work", "Peer", "Peer, ms", "accrue, ms", "Times as fast")
    cv2.setNumThreads(1)
    normal = random.normal(size=(3000, 4000))
    odd = normal.copy()
    odd[1500, 2000] = 1e-300
    bump = np.exp(-(np.arange(-1500, 1500)[:, None] ** 2 + np.arange(-2000, 2000) ** 2) / 12500)
    colours = random.integers(0, 256, (3000, 4000, 3), np.uint8)
    grey = colours[..., 0].copy()
    for title, cells, size, dtype in [
        ("normal doubles", normal, 31, "f8"),
        ("the same, with one 1e-300", odd, 31, "f8"),
        ("a bump that falls to 1e-217", bump, 31, "f8"),
        ("normal float32", normal.astype("f4"), 31, "f8"),
        ("RGB bytes", colours, 15, "i4"),
        ("RGB float32", colours / np.float32(255), 15, "f8"),
        ("480 x 640 bytes", grey[:480, :640].copy(), 5, "i4"),
    ]:
        depth = cv2.CV_64F if dtype == "f8" else cv2.CV_32S
        race(
            f"sums of {title}, {size} x {size}",
            partial(accrue.window_sums, cells, size, "zero", dtype, axes=(0, 1), threads=1),
            "`boxFilter`",
            partial(
                cv2.boxFilter,
                cells,
                depth,
                (size, size),
                normalize=False,
                borderType=cv2.BORDER_CONSTANT,
            ),
        )
    for title, cells in ("bytes", grey), ("RGB", colours), ("float32", normal.astype("f4")):
        for size in 5, 31:
            race(
                f"blur of {title}, {size} x {size}",
                partial(
                    accrue.window_means, cells, size, axes=(0, 1), dtype=cells.dtype, threads=1
                ),
                "`blur`",
                partial(cv2.blur, cells, (size, size), borderType=cv2.BORDER_REFLECT),
            )
    short = normal[0, :200]
    race(
        "1000 calls on 200 values",
        lambda: deque((accrue.window_sums(short, 5) for _ in range(1000)), 1)[0][2:-2],
        "`move_sum`",
        lambda: deque((bottleneck.move_sum(short, 5) for _ in range(1000)), 1)[0][4:],
    )


if __name__ == "__main__":
    tables: dict[str, Job] = {"counts": by_count, "keys": by_keys, "images": of_images}
    for table in sys.argv[1:] or tables:
        tables[table]()
