"""Makes the benchmark's arrays, and times the peers on them as sums_timer times accrue.

peers.py make
peers.py FILE integral|boxFilter|uniform_filter
"""

import math
import sys
import time
from collections.abc import Callable

import cv2
import numpy as np
from scipy import ndimage

SHAPE = (4096, 4096)
WINDOW = 31


def make_arrays() -> None:
    random = np.random.default_rng(1)
    random.integers(0, 256, SHAPE, np.uint8).tofile("bytes")
    uniform = random.random(SHAPE)
    uniform.tofile("uniform")
    np.where(random.random(SHAPE) < 1e-4, np.nan, uniform).tofile("gaps")
    random.standard_normal(SHAPE).tofile("normal")
    np.ldexp(uniform - 0.5, random.integers(-1074, 1010, SHAPE)).tofile("everything")


def print_best_time(job: Callable[[], float]) -> None:
    best = math.inf
    stop = time.perf_counter() + 2
    while (start := time.perf_counter()) < stop:
        answer = job()
        best = min(best, time.perf_counter() - start)
    print(f"{1000 * best:.1f} {answer:.10g}")


def time_peer(name: str, peer: str) -> None:
    cv2.setNumThreads(1)
    is_bytes = name == "bytes"
    cells = np.fromfile(name, np.uint8 if is_bytes else np.float64).reshape(SHAPE)
    depth = cv2.CV_32S if is_bytes else cv2.CV_64F
    jobs: dict[str, Callable[[], float]] = {
        "integral": lambda: cv2.integral(cells, sdepth=depth)[2000, 3000],
        "boxFilter": lambda: cv2.boxFilter(
            cells, depth, (WINDOW, WINDOW), normalize=False, borderType=cv2.BORDER_CONSTANT
        )[2000, 3000],
        "uniform_filter": lambda: (
            ndimage.uniform_filter(cells, WINDOW, mode="constant")[2000, 3000] * WINDOW**2
        ),
    }
    print_best_time(jobs[peer])


if __name__ == "__main__":
    if sys.argv[1] == "make":
        make_arrays()
    else:
        time_peer(sys.argv[1], sys.argv[2])
