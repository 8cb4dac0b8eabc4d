# The compiled part, from python/binding. Text enters as bytes, an enum is its number, and a dtype
# is its letter.

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from accrue._core.count import *  # noqa: F403
from accrue._core.life import *  # noqa: F403

_Array: TypeAlias = NDArray[Any]
_Bytes: TypeAlias = NDArray[np.uint8]

MAX_DIMENSIONS: int
MAX_MODULUS: int

def version() -> str: ...
def simd_targets() -> list[str]: ...
def format_named(path: bytes, formats: list[bytes], /) -> str: ...
def write_file(path: bytes, formats: list[bytes], contents: bytes, job: Job, /) -> None: ...

class Job:
    def __init__(
        self,
        threads: int,
        simd: bytes,
        max_memory: int,
        on_progress: Callable[..., object] | None,
        on_warnings: Callable[[list[str], int], None],
        /,
    ) -> None: ...
    def require_memory(self, size: int, work: bytes, /) -> None: ...

class LongRun:
    def __init__(self, checkpoint: bytes, seconds: float, /) -> None: ...

class Table:
    def __init__(self, cells: _Array, job: Job, /) -> None: ...
    def memory_size(self) -> int: ...
    def sum(self, key: object, result: str, /) -> int | float | None: ...
    def sums(self, begins: _Array, ends: _Array, result: str, job: Job, /) -> _Array: ...

_Windows: TypeAlias = Callable[[_Array, list[int], int, str, bool, int, _Array | None, Job], _Array]
"""Takes the cells, sizes, edge, result, skip_nan, ddof, out and job."""
window_sums: _Windows
window_means: _Windows
window_variances: _Windows

def rolling(
    values: _Array,
    window: int,
    statistic: int,
    min_periods: int,
    center: bool,
    closed: int,
    ddof: int,
    other: _Array | None,
    times: _Array | None,
    groups: _Array | None,
    out: _Array | None,
    job: Job,
    /,
) -> _Array: ...
def cumsum(cells: _Array, axis: int, job: Job, /) -> _Array: ...
def add_boxes(
    shape: list[int], begins: _Array, ends: _Array, values: _Array, result: str, job: Job, /
) -> _Array: ...
def nth_term(signature: list[int], initial: list[int], n: int, mod: int, job: Job, /) -> int: ...
def guess(
    terms: list[int], mod: int, spare: int, job: Job, /
) -> tuple[list[int], list[int], int] | None: ...
def read_sequence(source: bytes, is_path: bool, job: Job, /) -> tuple[list[int], int]: ...
def to_decimal(number: int, job: Job, /) -> str: ...

ANY_COPIES: int
_Masks: TypeAlias = list[tuple[_Bytes, bool]]
_Arrays: TypeAlias = tuple[NDArray[np.uint32], NDArray[np.uint32], bool]

class TileSet:
    def pieces(self, largest_square: int, /) -> list[tuple[str, _Masks, int, int, int, int]]: ...
    def depends_on_board(self) -> bool: ...
    def text(self, in_space: bool, /) -> str: ...

class Board:
    def wrapped(self, wrap: int, /) -> Board: ...

class BoardFamily:
    def first(self) -> int: ...
    def is_array(self) -> bool: ...
    def only(self) -> Board: ...

class Puzzle:
    def __init__(
        self,
        tiles: TileSet,
        board: Board,
        tatami: bool,
        fault_free: bool,
        no_horizontal_faults: bool,
        no_vertical_faults: bool,
        alike: bool,
        /,
    ) -> None: ...

class PuzzleFamily:
    def __init__(
        self,
        tiles: TileSet,
        boards: BoardFamily,
        tatami: bool,
        fault_free: bool,
        no_horizontal_faults: bool,
        no_vertical_faults: bool,
        alike: bool,
        /,
    ) -> None: ...

class Tilings:
    def __init__(self, puzzle: Puzzle, job: Job, /) -> None: ...
    def count(self) -> int: ...
    def at(self, index: int, job: Job, /) -> _Arrays: ...
    def sample(self, seed: int, job: Job, /) -> _Arrays: ...

def tiles_from_pieces(
    pieces: list[tuple[bytes, list[_Bytes], int, int, int, int]], lattice: int, /
) -> TileSet: ...
def parse_tiles(text: bytes, is_drawn: bool, lattice: int, job: Job, /) -> TileSet: ...
def orientations(shape: _Bytes, freedom: int, lattice: int, /) -> _Masks: ...
def board_from_mask(mask: _Bytes, starts_down: bool, lattice: int, /) -> Board: ...
def read_board(source: bytes, is_path: bool, lattice: int, job: Job, /) -> Board: ...
def parse_boards(text: bytes, lattice: int, wrap: int, /) -> BoardFamily: ...
def count_tilings(puzzle: Puzzle, mod: int, method: int, run: LongRun, job: Job, /) -> int: ...
def count_tilings_by(
    puzzle: Puzzle, item: bytes, mod: int, method: int, run: LongRun, job: Job, /
) -> dict[int, int]: ...
def tiling_rows(
    family: PuzzleFamily,
    item: bytes,
    is_table: bool,
    first: int,
    last: int,
    mod: int,
    method: int,
    job: Job,
    /,
) -> list[list[int]]: ...
def list_tilings(puzzle: Puzzle, limit: int, job: Job, /) -> list[_Arrays]: ...
def find_tiling(puzzle: Puzzle, seed: int, job: Job, /) -> _Arrays | None: ...
def tiling_text(
    board: Board, cells: NDArray[np.uint32], tiles: NDArray[np.uint32], as_svg: bool, job: Job, /
) -> str: ...
def prove_recurrence(
    family: PuzzleFamily, job: Job, /
) -> tuple[list[int], list[int], int, list[int], list[int], float]: ...
def strip_text(
    signature: list[int],
    initial: list[int],
    numerator: list[int],
    denominator: list[int],
    step: int,
    growth_rate: float,
    boards: bytes,
    for_oeis: bool,
    /,
) -> str: ...
