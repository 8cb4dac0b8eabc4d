import secrets
from collections.abc import Iterator
from typing import Unpack

import numpy as np
from numpy.typing import NDArray

from accrue import _arguments as check
from accrue import _core
from accrue._errors import InputError, PositionError
from accrue._job import Options, job
from accrue.tile._shapes import Board, Tiles, TileSet, compiled_board


class Tiling:
    """One way to cover a board, from `Tilings` or `sample`. In Jupyter it shows as a picture."""

    __slots__ = ("_cells",)

    def __init__(self, cells: NDArray[np.uint32]) -> None:
        self._cells = cells

    @property
    def cells(self) -> NDArray[np.uint32]:
        """The tile on each cell, or 0 for a gap. Tiles count from 1 in reading order."""
        return self._cells.copy()

    def to_svg(self) -> str:
        """A picture in which tiles of one shape share a colour."""
        return self._written(as_svg=True)

    def _written(self, as_svg: bool) -> str:
        cells = check.integers(self._cells, "cells")
        if cells.ndim != 2:
            raise InputError(f"cells must have 2 dimensions, not {cells.ndim}")
        check.require_within(cells, "cells", cells.size)
        return _core.tiling_text(np.require(cells, np.uint32, ["C", "A"]), as_svg, job({}))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Tiling):
            return NotImplemented
        return np.array_equal(self._cells, other._cells)

    def __hash__(self) -> int:
        return hash(self._cells.tobytes())

    def __str__(self) -> str:
        return self._written(as_svg=False).rstrip()

    def __repr__(self) -> str:
        height, width = self._cells.shape
        return f"<Tiling of {height} x {width} with {self._cells.max(initial=0):,} tiles>"

    def _repr_svg_(self) -> str:
        return self.to_svg()


class Tilings:
    """All the tilings of a board, numbered from 0 without being listed.

    Takes the time of one `count`, and about sqrt(cells) times its memory. `options` also apply to
    subscripts and iteration. It never changes, so threads may share it.
    """

    __slots__ = ("_count", "_options", "_shape", "_tilings")

    def __init__(self, tiles: Tiles, board: Board, **options: Unpack[Options]) -> None:
        running = job(options)
        compiled = compiled_board(board, running)
        self._options = options
        self._shape = compiled.height(), compiled.width()
        self._tilings = _core.Tilings(TileSet(tiles)._tiles, compiled, running)
        self._count = self._tilings.count()

    @property
    def count(self) -> int:
        """How many there are. `len` gives the same, but only below 2**63."""
        return self._count

    def sample(self, seed: int | None = None, **options: Unpack[Options]) -> Tiling:
        """An exactly uniform one. A seed gives the same on every machine."""
        fixed = secrets.randbits(64) if seed is None else check.integer(seed, "seed")
        return Tiling(self._tilings.sample(fixed, job(self._options | options)))

    def __getitem__(self, index: int) -> Tiling:
        """On a large board, this takes the time of one more `count`."""
        at = check.big_integer(index, "index")
        if not -self._count <= at < self._count:
            raise PositionError(
                f"index {check.shown(at)} is outside the {check.shown(self._count)} tilings"
            )
        return Tiling(self._tilings.at(at % self._count, job(self._options)))

    def __iter__(self) -> Iterator[Tiling]:
        return map(self.__getitem__, range(self._count))

    def __len__(self) -> int:
        return self._count

    def __bool__(self) -> bool:
        return self._count > 0

    def __repr__(self) -> str:
        return f"<Tilings of {self._shape[0]} x {self._shape[1]}: {check.shown(self._count)}>"


def sample(
    tiles: Tiles, board: Board, seed: int | None = None, **options: Unpack[Options]
) -> Tiling:
    """An exactly uniform tiling. For several, make one `Tilings` and sample that."""
    return Tilings(tiles, board, **options).sample(seed)
