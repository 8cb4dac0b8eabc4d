import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray

from accrue import _arguments as check
from accrue import _core
from accrue._errors import InputError
from accrue._job import job

Freedom: TypeAlias = Literal["free", "one-sided", "fixed"]
Board: TypeAlias = tuple[int, int] | str | os.PathLike[str] | ArrayLike
Tiles: TypeAlias = "str | TileSet | Iterable[str | Tile | ArrayLike]"


def orientations(shape: ArrayLike, freedom: Freedom = "free") -> list[NDArray[np.bool_]]:
    """The distinct images of `shape`: turned and flipped, only turned, or "fixed" as it is."""
    kind = check.choice(freedom, "freedom", get_args(Freedom))
    return [mask.view(bool) for mask in _core.orientations(check.grid(shape, "shape", 1), kind)]


@dataclass(frozen=True, eq=False)
class Tile:
    """One piece of a set."""

    orientations: list[NDArray[np.bool_]]
    """The ways in which it may lie, which all have the same number of cells."""
    copies: int | None = None
    """Every tiling uses exactly this many; None for no limit."""
    name: str = ""

    def __repr__(self) -> str:
        copies = "" if self.copies is None else f", copies={self.copies}"
        return f"<Tile {self.name!r}, {len(self.orientations)} orientations{copies}>"


class TileSet:
    """The pieces that a tiling may use. It never changes, and `print` draws it.

    `tiles` is a list in words, such as "I3,L3", "pentominoes:once" or "2x3,##/#.:fixed"; or lines
    of `#` and `.` with blank lines between the pieces. Or it is a Python list of such strings, of
    `Tile`s, and of arrays of bools, which may be turned and flipped.
    """

    __slots__ = ("_source", "_tiles")

    def __init__(self, tiles: Tiles) -> None:
        self._source: str | list[Tile]
        self._tiles: _core.TileSet
        if isinstance(tiles, TileSet):
            self._source, self._tiles = tiles._source, tiles._tiles
            return
        self._source = tiles if isinstance(tiles, str) else _listed(tiles)
        if isinstance(self._source, str):
            is_drawn = "\n" in self._source.strip()
            self._tiles = _core.parse_tiles(check.text(self._source, "tiles"), is_drawn, job({}))
        else:
            self._tiles = _core.tiles_from_pieces([_piece(tile) for tile in self._source])
            self._source = self.tiles()

    def tiles(self, largest_square: int = 0) -> list[Tile]:
        """The pieces, with the members of the family "squares" up to a side of `largest_square`."""
        pieces = self._tiles.pieces(check.integer(largest_square, "largest_square"))
        return [
            Tile([mask.view(bool) for mask in masks], copies or None, name)
            for name, masks, copies in pieces
        ]

    def __str__(self) -> str:
        return self._tiles.text().rstrip()

    def __repr__(self) -> str:
        return f"TileSet({check.shown(self._source)})"

    def __reduce__(self) -> tuple[Any, ...]:
        return TileSet, (self._source,)


def _listed(tiles: Iterable[Any]) -> str | list[Tile]:
    if check.is_scalar(tiles):
        raise check.wrong_type("tiles", "a string or a list of pieces", tiles)
    items = list(tiles)
    if items and all(isinstance(item, str) and "\n" not in item.strip() for item in items):
        return ",".join(items)
    pieces = []
    for item in items:
        if isinstance(item, str | TileSet):
            named = TileSet(item)
            if named._tiles.has_squares():
                raise InputError("tiles can list 'squares' only among other names")
            pieces += named.tiles()
        elif isinstance(item, Tile):
            pieces.append(item)
        else:
            pieces.append(Tile(orientations(check.grid(item, "each of tiles", 1))))
    return pieces


def _piece(tile: Tile) -> tuple[bytes, list[NDArray[np.uint8]], int]:
    if check.is_scalar(tile.orientations):
        raise check.wrong_type("orientations", "a list of arrays", tile.orientations)
    masks = [check.grid(mask, "each of orientations", 1) for mask in tile.orientations]
    copies = 0 if tile.copies is None else check.integer(tile.copies, "copies", 1, 2**31 - 1)
    return check.text(tile.name, "name"), masks, copies


def compiled_board(board: Board, running: _core.Job) -> _core.Board:
    if isinstance(board, os.PathLike):
        return _core.read_board(check.path(board, "board"), True, running)
    if isinstance(board, str):
        sides = re.fullmatch(r"\s*(\d{1,30})\s*[xX\N{MULTIPLICATION SIGN}]\s*(\d{1,30})\s*", board)
        if not sides:
            return _core.read_board(check.text(board, "board").replace(b"/", b"\n"), False, running)
        board = int(sides[1]), int(sides[2])
    if check.is_scalar(board):
        raise check.wrong_type("board", "(height, width), a drawing or an array of bools", board)
    if check.array(board, "board").ndim == 1:
        return _core.rectangle(*check.pair(board, "board"))
    return _core.board_from_mask(check.grid(board, "board", 1))
