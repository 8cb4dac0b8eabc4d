import os
import re
from collections.abc import Iterable
from typing import Any, Literal, TypeAlias, cast, get_args

from numpy.typing import ArrayLike

from accrue import _arguments as check
from accrue import _core
from accrue._job import Options, job
from accrue.tile._shapes import Lattice, Tiles, TileSet, lattice_number, layered

Wrap: TypeAlias = Literal["none", "height", "width", "torus", "moebius", "klein"]
Rule: TypeAlias = Literal["tatami", "fault-free", "no-horizontal-faults", "no-vertical-faults"]
Board: TypeAlias = tuple[int, ...] | str | os.PathLike[str] | ArrayLike


class PuzzleOptions(Options, total=False):
    """The keywords that say which tilings count, together with those of `accrue.Options`.

    Parameters
    ----------
    lattice : {"square", "triangle", "hexagon"}, optional
        The shape of the cells. The default is that of the `TileSet`, or else "square". In an array
        of triangles, the first one points up.
    wrap : {"none", "height", "width", "torus", "moebius", "klein"}, optional
        Which edges are glued together. "height" glues the top to the bottom, "width" the left to
        the right, and "torus" both. "moebius" glues the left to the right upside down, and "klein"
        also glues the top to the bottom.
    rule : str or list of str, optional
        "tatami" if no four tiles may meet at a point, "fault-free" if every inner line must cut a
        tile, "no-horizontal-faults" or "no-vertical-faults" if those of one direction must, or a
        list of several.
    up_to_symmetry : bool
        Whether two tilings are the same if a symmetry of the board and the tiles maps one to the
        other.

    Examples
    --------
    >>> from accrue import tile
    >>> tile.count("domino", (2, 2), wrap="torus")
    8
    """

    lattice: Lattice | None
    wrap: Wrap | None
    rule: Rule | Iterable[Rule] | None
    up_to_symmetry: bool


class Question:
    """All of a puzzle but its board."""

    def __init__(self, tiles: Tiles, options: PuzzleOptions) -> None:
        rest: dict[str, Any] = dict(options)
        self.tiles = TileSet(tiles, rest.pop("lattice", None))
        self.lattice = lattice_number(self.tiles.lattice)
        self.wrap = check.choice(rest.pop("wrap", None) or "none", "wrap", get_args(Wrap))
        rule = rest.pop("rule", None) or []
        listed = [rule] if isinstance(rule, str) or check.is_scalar(rule) else rule
        chosen = {check.choice(each, "rule", get_args(Rule)) for each in listed}
        alike = bool(rest.pop("up_to_symmetry", False))
        self.rules = 0 in chosen, 1 in chosen, 2 in chosen, 3 in chosen, alike
        self.options = cast(Options, rest)
        self.job = job(self.options)

    def on(self, board: Board) -> _core.Puzzle:
        return _core.Puzzle(self.tiles._tiles, self._board(board).wrapped(self.wrap), *self.rules)

    def boards(self, name: str) -> _core.BoardFamily:
        return _core.parse_boards(check.text(name, "board"), self.lattice, self.wrap)

    def on_each(self, boards: _core.BoardFamily) -> _core.PuzzleFamily:
        return _core.PuzzleFamily(self.tiles._tiles, boards, *self.rules)

    def _board(self, board: Board) -> _core.Board:
        if isinstance(board, os.PathLike):
            return _core.read_board(check.path(board, "board"), True, self.lattice, self.job)
        if isinstance(board, str):
            if re.match(r"\s*(\w+\s*:|[\dnk(][^\n]*[xX\N{MULTIPLICATION SIGN}])", board):
                return self.boards(board).only()
            return _core.read_board(check.text(board, "board"), False, self.lattice, self.job)
        if check.is_scalar(board):
            wanted = "(height, width), a drawing or an array of bools"
            raise check.wrong_type("board", wanted, board)
        if check.array(board, "board").ndim == 1:
            return self.boards("x".join(map(str, check.lengths(board, "board")))).only()
        return _core.board_from_mask(layered(board, "board"), False, self.lattice)
