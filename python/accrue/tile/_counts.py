from dataclasses import dataclass, field
from typing import Literal, TypeAlias, Unpack, get_args

from accrue import _arguments as check
from accrue import _core
from accrue._errors import InputError
from accrue._job import long_run
from accrue.recurrence import Recurrence
from accrue.tile._puzzle import Board, PuzzleOptions, Question
from accrue.tile._shapes import Tiles

Method: TypeAlias = Literal["auto", "search", "sweep", "determinant"]


def _method_number(method: Method) -> int:
    return check.choice(method, "method", get_args(Method))


def count(
    tiles: Tiles,
    board: Board,
    mod: int | None = None,
    *,
    checkpoint: check.Path | None = None,
    checkpoint_every: float = 600,
    method: Method = "auto",
    **options: Unpack[PuzzleOptions],
) -> int:
    """Counts the ways to cover a board exactly with tiles.

    Parameters
    ----------
    tiles : str, list or TileSet
        The pieces, in any form that `TileSet` takes, such as "I3,L3".
    board : tuple, str, array_like or os.PathLike
        The sides, a name such as "aztec:5", a drawing, an array of bools, or a drawing's file.
    mod : int, optional
        Gives the result modulo this number, from 1 to 2**63 - 1, prime or not. The time then grows
        only with the logarithm of the long side of a box.
    checkpoint : str or os.PathLike, optional
        A file in which the count is saved, and from which the same call resumes. It stays when the
        count is done, and then holds the result.
    checkpoint_every : float
        The seconds between saves.
    method : {"auto", "search", "sweep", "determinant"}
        How to count. "auto" takes the quickest, and "search" goes on even if it would take years.
    **options
        Those of `PuzzleOptions`, such as `wrap`, `rule` and `threads`.

    Returns
    -------
    int
        The number of tilings.

    Raises
    ------
    LimitError
        If the answer would not fit in memory, or a sweep would not and a search would take months.

    Examples
    --------
    >>> from accrue import tile
    >>> tile.count("domino", (8, 8))
    12988816
    >>> tile.count("pentominoes:once", "3x20", up_to_symmetry=True)
    2
    """
    asked = Question(tiles, options)
    run = long_run(checkpoint, checkpoint_every)
    return _core.count_tilings(
        asked.on(board), check.modulus(mod), _method_number(method), run, asked.job
    )


def count_by(
    tiles: Tiles,
    board: Board,
    item: str,
    mod: int | None = None,
    *,
    checkpoint: check.Path | None = None,
    checkpoint_every: float = 600,
    method: Method = "auto",
    **options: Unpack[PuzzleOptions],
) -> dict[int, int]:
    """Counts the tilings of a board, split by how many times they use one item.

    Parameters
    ----------
    tiles : str, list or TileSet
        The pieces, in any form that `TileSet` takes, such as "I3,L3".
    board : tuple, str, array_like or os.PathLike
        The sides, a name such as "aztec:5", a drawing, an array of bools, or a drawing's file.
    item : str
        The name of an item in the list of tiles, or of one piece.
    mod : int, optional
        Gives the result modulo this number, from 1 to 2**63 - 1, prime or not.
    checkpoint : str or os.PathLike, optional
        A file in which the count is saved, and from which the same call resumes. It stays when the
        count is done, and then holds the result.
    checkpoint_every : float
        The seconds between saves.
    method : {"auto", "search", "sweep", "determinant"}
        How to count. "auto" takes the quickest, and "search" goes on even if it would take years.
    **options
        Those of `PuzzleOptions`, such as `wrap`, `rule` and `threads`.

    Returns
    -------
    dict of int to int
        For each k, the number of tilings that use the item k times. A k that no tiling has is left
        out.

    Examples
    --------
    >>> from accrue import tile
    >>> tile.count_by("monomino,domino", (2, 3), "domino")
    {0: 1, 1: 7, 2: 11, 3: 3}
    """
    asked = Question(tiles, options)
    name = check.text(item, "item")
    run = long_run(checkpoint, checkpoint_every)
    return _core.count_tilings_by(
        asked.on(board), name, check.modulus(mod), _method_number(method), run, asked.job
    )


def _family_name(height: int | str, step: int = 1) -> str:
    if not isinstance(height, str):
        return f"{check.integer(height, 'height', 1)}x{check.integer(step, 'step', 1)}n"
    if step != 1:
        raise InputError("step goes only with a height; a family has its own, as in '4x3n'")
    return height


def _rows(
    asked: Question,
    boards: _core.BoardFamily,
    by: str | None,
    is_table: bool,
    first: int | None,
    last: int,
    mod: int | None,
    method: Method,
) -> list[list[int]]:
    if by == "":
        raise InputError("the item to count by has no name")
    return _core.tiling_rows(
        asked.on_each(boards),
        b"" if by is None else check.text(by, "by"),
        is_table,
        boards.first() if first is None else check.integer(first, "first"),
        check.integer(last, "last"),
        check.modulus(mod),
        _method_number(method),
        asked.job,
    )


def terms(
    tiles: Tiles,
    height: int | str,
    last: int,
    step: int = 1,
    mod: int | None = None,
    *,
    first: int | None = None,
    by: str | None = None,
    method: Method = "auto",
    **options: Unpack[PuzzleOptions],
) -> list[int]:
    """Counts the tilings of each board in a family that grows.

    If only one side of a box grows, a single sweep gives all of the counts.

    Parameters
    ----------
    tiles : str, list or TileSet
        The pieces, in any form that `TileSet` takes, such as "I3,L3".
    height : int or str
        The height of a strip, whose board n has the width `step` * n. It may instead be the name of
        a family, such as "2x3xn", "2n+1x2n+1" or "hexagon:n".
    last : int
        The number of the last board, which is included.
    step : int
        The columns that a strip gains from one board to the next. It goes only with a height.
    mod : int, optional
        Gives the result modulo this number, from 1 to 2**63 - 1, prime or not.
    first : int, optional
        The number of the first board. The default is the first of the family, most often 0.
    by : str, optional
        With this item of the tiles, or with an array of boards such as "nxk", the terms are the
        rows of `triangle`, one after another.
    method : {"auto", "search", "sweep", "determinant"}
        How to count. "auto" takes the quickest, and "search" goes on even if it would take years.
    **options
        Those of `PuzzleOptions`, such as `wrap`, `rule` and `threads`.

    Returns
    -------
    list of int
        The counts for the boards from `first` to `last`.

    Examples
    --------
    >>> from accrue import tile
    >>> tile.terms("domino", height=2, last=6)
    [1, 1, 2, 3, 5, 8, 13]
    """
    asked = Question(tiles, options)
    boards = asked.boards(_family_name(height, step))
    is_table = by is not None or boards.is_array()
    rows = _rows(asked, boards, by, is_table, first, last, mod, method)
    return [term for row in rows for term in row]


def triangle(
    tiles: Tiles,
    boards: str,
    last: int,
    by: str | None = None,
    mod: int | None = None,
    *,
    first: int | None = None,
    method: Method = "auto",
    **options: Unpack[PuzzleOptions],
) -> list[list[int]]:
    """Counts tilings that depend on two numbers, and gives them row by row.

    Parameters
    ----------
    tiles : str, list or TileSet
        The pieces, in any form that `TileSet` takes, such as "I3,L3".
    boards : str
        With `by`, a family such as "2xn" or "nxn". Without it, an array of boards such as "nxk".
        Its rows are then the antidiagonals, along each of which n rises and k falls.
    last : int
        The number of the last row, which is included.
    by : str, optional
        An item of the tiles. Row n then counts the tilings of board n that use it 0, 1, 2, ...
        times, up to the most that any does.
    mod : int, optional
        Gives the results modulo this number, from 1 to 2**63 - 1, prime or not.
    first : int, optional
        The number of the first row, and in an array the least n and k. The default is most often 0.
    method : {"auto", "search", "sweep", "determinant"}
        How to count. "auto" takes the quickest, and "search" goes on even if it would take years.
    **options
        Those of `PuzzleOptions`, such as `wrap`, `rule` and `threads`.

    Returns
    -------
    list of list of int
        The rows from `first` to `last`.

    Examples
    --------
    >>> from accrue import tile
    >>> tile.triangle("monomino,domino", "2xn", 2, by="domino")
    [[1], [1, 1], [1, 4, 2]]
    >>> tile.triangle("domino", "nxk", 4, first=1)
    [[0], [1, 1], [0, 2, 0], [1, 3, 3, 1]]
    """
    asked = Question(tiles, options)
    return _rows(asked, asked.boards(boards), by, True, first, last, mod, method)


@dataclass(frozen=True, repr=False)
class StripRecurrence(Recurrence):
    """A proven `Recurrence`, in which a(n) counts the tilings of the board numbered step * n.

    The function `recurrence` makes one, and `print` explains it.

    Parameters
    ----------
    signature, initial : list of int
        As for `accrue.recurrence.Recurrence`.
    step : int
        The greatest common divisor of the numbers of the boards that can be tiled, or 0.
    numerator, denominator : list of int
        The generating function in lowest terms, with the lowest power first.
    growth_rate : float
        The limit superior of the n-th root of a(n).
    boards : str
        The name of the family, such as "3x1n".

    Examples
    --------
    >>> from accrue import tile
    >>> strip = tile.recurrence("domino", 3)
    >>> strip.step, strip.nth(4) == tile.count("domino", (3, 8))
    (2, True)
    """

    step: int
    """The greatest common divisor of the numbers of the boards that can be tiled, or 0."""
    numerator: list[int] = field(repr=False)
    """The numerator of the generating function in lowest terms, lowest power first."""
    denominator: list[int] = field(repr=False)
    """The denominator of the generating function, which starts with 1."""
    growth_rate: float
    """The limit superior of the n-th root of a(n)."""
    boards: str
    """The family, such as "3x1n"."""

    def to_oeis(self) -> str:
        """Writes the recurrence as the lines of an OEIS entry.

        Returns
        -------
        str
            The signature, the generating function, the formula and a PARI/GP program.

        Examples
        --------
        >>> from accrue import tile
        >>> tile.recurrence("domino", 3).to_oeis().splitlines()[1]
        'G.f.: (1 - x)/(1 - 4*x + x^2).'
        """
        return self._written(for_oeis=True)

    def __str__(self) -> str:
        return self._written(for_oeis=False)

    def _written(self, for_oeis: bool) -> str:
        lists = self.signature, self.initial, self.numerator, self.denominator
        boards = check.text(self.boards, "boards")
        return _core.strip_text(*lists, self.step, self.growth_rate, boards, for_oeis).rstrip()


def recurrence(
    tiles: Tiles, height: int | str, **options: Unpack[PuzzleOptions]
) -> StripRecurrence:
    """Derives the recurrence of the tilings of a strip, and proves it over the integers.

    The time is about the square of the order, times the work of sweeping one column.

    Parameters
    ----------
    tiles : str, list or TileSet
        The pieces, in any form that `TileSet` takes, such as "I3,L3".
    height : int or str
        The height of the strip, or a family of boxes in which one side grows, such as "2x3xn".
    **options
        Those of `PuzzleOptions`, such as `wrap`, `rule` and `threads`.

    Returns
    -------
    StripRecurrence
        The shortest recurrence, with its generating function.

    Examples
    --------
    >>> from accrue import tile
    >>> tile.recurrence("trominoes", 3).signature
    [1, 2, 6, 1, 0, -1]
    """
    asked = Question(tiles, options)
    name = _family_name(height)
    proven = _core.prove_recurrence(asked.on_each(asked.boards(name)), asked.job)
    return StripRecurrence(*proven, name)
