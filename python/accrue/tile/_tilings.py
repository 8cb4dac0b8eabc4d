import secrets
from collections.abc import Iterator
from typing import TypeAlias, Unpack

import numpy as np
from numpy.typing import NDArray

from accrue import _arguments as check
from accrue import _core
from accrue._errors import PositionError
from accrue._job import Options, job
from accrue.tile._puzzle import Board, PuzzleOptions, Question
from accrue.tile._shapes import Tiles, unlayered

_Arrays: TypeAlias = tuple[NDArray[np.uint32], NDArray[np.uint32], bool]


class Tiling:
    """One way to cover a board, as this module gives it. In Jupyter it shows as a picture."""

    __slots__ = ("_cells", "_lattice", "_starts_down", "_tiles", "_wrap")

    def __init__(self, arrays: _Arrays, asked: Question) -> None:
        self._cells, self._tiles, self._starts_down = arrays
        self._lattice, self._wrap = asked.lattice, asked.wrap

    @property
    def cells(self) -> NDArray[np.uint32]:
        """The tile on each cell, or 0 for a gap, by row, column and perhaps layer.

        Tiles count from 1 in reading order.
        """
        return unlayered(self._cells).copy()

    @property
    def pieces(self) -> NDArray[np.uint32]:
        """For tile k, entry k - 1 is its place in `TileSet.tiles()`."""
        return self._tiles[:, 0].copy()

    @property
    def colours(self) -> NDArray[np.uint32]:
        """Likewise its colour, from 1, or 0 for a piece that has none."""
        return self._tiles[:, 2].copy()

    def to_svg(self) -> str:
        """A picture in which tiles of one shape share a colour."""
        return self._written(as_svg=True)

    def _written(self, as_svg: bool) -> str:
        mask = (self._cells > 0).view(np.uint8)
        board = _core.board_from_mask(mask, self._starts_down, self._lattice).wrapped(self._wrap)
        return _core.tiling_text(board, self._cells, self._tiles, as_svg, job({}))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Tiling):
            return NotImplemented
        return np.array_equal(self._cells, other._cells) and np.array_equal(
            self.colours, other.colours
        )

    def __hash__(self) -> int:
        return hash(self._cells.tobytes())

    def __str__(self) -> str:
        return self._written(as_svg=False).rstrip()

    def __repr__(self) -> str:
        sides = " x ".join(map(str, unlayered(self._cells).shape))
        return f"<Tiling of {sides} with {len(self._tiles):,} tiles>"

    def _repr_svg_(self) -> str:
        return self.to_svg()


class Tilings:
    """All the tilings of a board, numbered from 0 without being listed.

    Takes the time of one sweep, and about sqrt(cells) times its memory. `options` also apply to
    subscripts and iteration. `up_to_symmetry` affects only `sample`, which then makes each class
    as likely as any other. It never changes, so threads may share it.
    """

    __slots__ = ("_asked", "_count", "_tilings")

    def __init__(self, tiles: Tiles, board: Board, **options: Unpack[PuzzleOptions]) -> None:
        self._asked = Question(tiles, options)
        self._tilings = _core.Tilings(self._asked.on(board), self._asked.job)
        self._count = self._tilings.count()

    @property
    def count(self) -> int:
        """How many there are. `len` gives the same, but only below 2**63."""
        return self._count

    def sample(self, seed: int | None = None, **options: Unpack[Options]) -> Tiling:
        """An exactly uniform one. A seed gives the same on every machine."""
        fixed = secrets.randbits(64) if seed is None else check.integer(seed, "seed")
        return Tiling(self._tilings.sample(fixed, job(self._asked.options | options)), self._asked)

    def __getitem__(self, index: int) -> Tiling:
        """On a large board, this takes the time of one more sweep."""
        at = check.big_integer(index, "index")
        if not -self._count <= at < self._count:
            raise PositionError(
                f"index {check.shown(at)} is outside the {check.shown(self._count)} tilings"
            )
        return Tiling(self._tilings.at(at % self._count, job(self._asked.options)), self._asked)

    def __iter__(self) -> Iterator[Tiling]:
        return map(self.__getitem__, range(self._count))

    def __len__(self) -> int:
        return self._count

    def __bool__(self) -> bool:
        return self._count > 0

    def __repr__(self) -> str:
        return f"<Tilings: {check.shown(self._count)}>"


def sample(
    tiles: Tiles, board: Board, seed: int | None = None, **options: Unpack[PuzzleOptions]
) -> Tiling:
    """An exactly uniform tiling. For several, make one `Tilings` and sample that."""
    return Tilings(tiles, board, **options).sample(seed)


def list_tilings(
    tiles: Tiles, board: Board, limit: int | None = None, **options: Unpack[PuzzleOptions]
) -> list[Tiling]:
    """Every tiling, or one of each class up to symmetry, but no more than `limit`."""
    asked = Question(tiles, options)
    most = check.UINT64_MAX if limit is None else check.integer(limit, "limit", 1)
    return [Tiling(each, asked) for each in _core.list_tilings(asked.on(board), most, asked.job)]


def find(
    tiles: Tiles, board: Board, seed: int = 0, **options: Unpack[PuzzleOptions]
) -> Tiling | None:
    """Some tiling, or None if it is certain that there is none.

    It backtracks, so it reaches boards that are far too large to count, but its time has no bound.
    """
    asked = Question(tiles, options)
    found = _core.find_tiling(asked.on(board), check.integer(seed, "seed"), asked.job)
    return None if found is None else Tiling(found, asked)
