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
    """One way to cover a board. `print` shows it as text, and Jupyter as a picture.

    You do not make one yourself, but get it from `sample`, `find`, `list_tilings` or `Tilings`.

    Examples
    --------
    >>> from accrue import tile
    >>> tile.find("domino", (1, 4)).cells
    array([[1, 1, 2, 2]], dtype=uint32)
    """

    __slots__ = ("_cells", "_lattice", "_starts_down", "_tiles", "_wrap")

    def __init__(self, arrays: _Arrays, asked: Question) -> None:
        self._cells, self._tiles, self._starts_down = arrays
        self._lattice, self._wrap = asked.lattice, asked.wrap

    @property
    def cells(self) -> NDArray[np.uint32]:
        """The number of the tile on each cell, by row, column and perhaps layer.

        Tiles are numbered from 1 in reading order, and a gap is 0.
        """
        return unlayered(self._cells).copy()

    @property
    def pieces(self) -> NDArray[np.uint32]:
        """Which piece each tile is. Entry k - 1 is the index in `TileSet.tiles()` for tile k."""
        return self._tiles[:, 0].copy()

    @property
    def colours(self) -> NDArray[np.uint32]:
        """Entry k - 1 is the colour of tile k, from 1, or 0 if its piece has no colours."""
        return self._tiles[:, 2].copy()

    def to_svg(self) -> str:
        """Draws a picture, in which tiles of one shape share a colour.

        Returns
        -------
        str
            The text of an SVG file.

        Examples
        --------
        >>> from accrue import tile
        >>> "<svg" in tile.find("domino", (2, 2)).to_svg()
        True
        """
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
    """All the tilings of a board, as a sequence that is numbered from 0 but never listed.

    Making it takes the time of one sweep over the board, and about sqrt(cells) times the memory of
    that sweep. It never changes, so threads may share it.

    Parameters
    ----------
    tiles : str, list or TileSet
        The pieces, in any form that `TileSet` takes, such as "I3,L3".
    board : tuple, str, array_like or os.PathLike
        The sides, a name such as "aztec:5", a drawing, an array of bools, or a drawing's file.
    **options
        Those of `PuzzleOptions`. They also apply to subscripts and iteration. `up_to_symmetry`
        affects only `sample`, which then makes each class as likely as any other.

    Examples
    --------
    >>> from accrue import tile
    >>> tilings = tile.Tilings("L3", (2, 3))
    >>> tilings.count, tilings[0]
    (2, <Tiling of 2 x 3 with 2 tiles>)
    """

    __slots__ = ("_asked", "_count", "_tilings")

    def __init__(self, tiles: Tiles, board: Board, **options: Unpack[PuzzleOptions]) -> None:
        self._asked = Question(tiles, options)
        self._tilings = _core.Tilings(self._asked.on(board), self._asked.job)
        self._count = self._tilings.count()

    @property
    def count(self) -> int:
        """The number of tilings. `len` gives the same, but only below 2**63."""
        return self._count

    def sample(self, seed: int | None = None, **options: Unpack[Options]) -> Tiling:
        """Picks one of the tilings, exactly uniformly at random.

        Parameters
        ----------
        seed : int, optional
            The same seed gives the same tiling on every machine. By default it is random.
        **options
            Those of `accrue.Options`, such as `threads` and `progress`.

        Returns
        -------
        Tiling
            The tiling that was picked.

        Raises
        ------
        InputError
            If the board has no tiling.

        Examples
        --------
        >>> from accrue import tile
        >>> tile.Tilings("domino", (8, 8)).sample(seed=1)
        <Tiling of 8 x 8 with 32 tiles>
        """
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
    """Picks one tiling of a board, exactly uniformly at random.

    If you want several, it is quicker to make one `Tilings` and sample that.

    Parameters
    ----------
    tiles : str, list or TileSet
        The pieces, in any form that `TileSet` takes, such as "I3,L3".
    board : tuple, str, array_like or os.PathLike
        The sides, a name such as "aztec:5", a drawing, an array of bools, or a drawing's file.
    seed : int, optional
        The same seed gives the same tiling on every machine. By default it is random.
    **options
        Those of `PuzzleOptions`, such as `wrap`, `rule` and `threads`.

    Returns
    -------
    Tiling
        The tiling that was picked.

    Raises
    ------
    InputError
        If the board has no tiling.

    Examples
    --------
    >>> from accrue import tile
    >>> print(tile.sample("trominoes", (3, 6), seed=1))
    1 1 1 2 3 3
    4 4 5 2 3 6
    4 5 5 2 6 6
    """
    return Tilings(tiles, board, **options).sample(seed)


def list_tilings(
    tiles: Tiles, board: Board, limit: int | None = None, **options: Unpack[PuzzleOptions]
) -> list[Tiling]:
    """Lists every tiling of a board, or one of each class up to symmetry.

    Parameters
    ----------
    tiles : str, list or TileSet
        The pieces, in any form that `TileSet` takes, such as "I3,L3".
    board : tuple, str, array_like or os.PathLike
        The sides, a name such as "aztec:5", a drawing, an array of bools, or a drawing's file.
    limit : int, optional
        The most tilings to list. By default there is no limit.
    **options
        Those of `PuzzleOptions`, such as `wrap`, `rule` and `threads`.

    Returns
    -------
    list of Tiling
        The tilings. The list is empty if there is none.

    Examples
    --------
    >>> from accrue import tile
    >>> len(tile.list_tilings("domino", (2, 3)))
    3
    """
    asked = Question(tiles, options)
    most = check.UINT64_MAX if limit is None else check.integer(limit, "limit", 1)
    return [Tiling(each, asked) for each in _core.list_tilings(asked.on(board), most, asked.job)]


def find(
    tiles: Tiles, board: Board, seed: int = 0, **options: Unpack[PuzzleOptions]
) -> Tiling | None:
    """Searches for some tiling of a board, without counting.

    It backtracks, so it reaches boards that are far too large to count, but its time has no bound.

    Parameters
    ----------
    tiles : str, list or TileSet
        The pieces, in any form that `TileSet` takes, such as "I3,L3".
    board : tuple, str, array_like or os.PathLike
        The sides, a name such as "aztec:5", a drawing, an array of bools, or a drawing's file.
    seed : int
        Another seed may find another tiling.
    **options
        Those of `PuzzleOptions`, such as `wrap`, `rule` and `threads`.

    Returns
    -------
    Tiling or None
        A tiling, or None if it is certain that there is none.

    Examples
    --------
    >>> from accrue import tile
    >>> tile.find("L3", (60, 61))
    <Tiling of 60 x 61 with 1,220 tiles>
    >>> tile.find("L3", (3, 3)) is None
    True
    """
    asked = Question(tiles, options)
    found = _core.find_tiling(asked.on(board), check.integer(seed, "seed"), asked.job)
    return None if found is None else Tiling(found, asked)
