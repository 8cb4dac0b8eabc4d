from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, TypeVar, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray

from accrue import _arguments as check
from accrue import _core
from accrue._errors import InputError
from accrue._job import job

Freedom: TypeAlias = Literal["free", "one-sided", "fixed"]
Lattice: TypeAlias = Literal["square", "triangle", "hexagon"]
Tiles: TypeAlias = "str | TileSet | Iterable[str | Tile | ArrayLike]"
_Cell = TypeVar("_Cell", bound=np.generic)


def lattice_number(lattice: Lattice) -> int:
    return check.choice(lattice, "lattice", get_args(Lattice))


def layered(shape: ArrayLike, name: str) -> NDArray[np.uint8]:
    """Rows, columns and perhaps layers, as the library takes them: with the layers first."""
    cells = check.numbers(shape, name)
    if cells.ndim != 3:
        return check.grid(cells, name, 1)[np.newaxis]
    height, width, layers = cells.shape
    rows = np.moveaxis(cells, 2, 0).reshape(layers * height, width)
    return check.grid(rows, name, 1).reshape(layers, height, width)


def unlayered(cells: NDArray[_Cell]) -> NDArray[_Cell]:
    """The reverse of `layered`."""
    return cells.reshape(cells.shape[1:]) if len(cells) == 1 else np.moveaxis(cells, 0, 2)


def _shapes(masks: list[tuple[NDArray[np.uint8], bool]]) -> list[NDArray[np.bool_]]:
    """Triangles that start down get an empty column first, since an array starts up."""
    return [
        unlayered(np.pad(cells, ((0, 0), (0, 0), (int(starts_down), 0)))).view(bool)
        for cells, starts_down in masks
    ]


def orientations(
    shape: ArrayLike, freedom: Freedom = "free", lattice: Lattice = "square"
) -> list[NDArray[np.bool_]]:
    """Lists the distinct rotations and reflections of a shape.

    Parameters
    ----------
    shape : array_like of bool
        The cells of the shape, by row, column and perhaps layer.
    freedom : {"free", "one-sided", "fixed"}
        Whether the shape may be rotated and reflected, only rotated, or neither.
    lattice : {"square", "triangle", "hexagon"}
        The shape of the cells.

    Returns
    -------
    list of ndarray
        An array of bools for each orientation.

    Examples
    --------
    >>> from accrue import tile
    >>> [each.shape for each in tile.orientations([[1, 1, 1]])]
    [(1, 3), (3, 1)]
    """
    kind = check.choice(freedom, "freedom", get_args(Freedom))
    return _shapes(_core.orientations(layered(shape, "shape"), kind, lattice_number(lattice)))


@dataclass(frozen=True, eq=False)
class Tile:
    """One piece of a tile set, described in full.

    Parameters
    ----------
    orientations : list of array_like
        The ways in which it may lie, which must all have the same number of cells.
    copies : int or (int, int), optional
        How many copies every tiling uses: an exact number, or the least and the most. By default
        there is no limit.
    name : str
        The name by which `count_by` and the drawing of a set know it.
    colours : int
        The number of colours that each copy may have.
    freedom : {"fixed", "one-sided", "free"}
        Whether the orientations may also be rotated, or rotated and reflected. On a board with
        layers, that happens in three dimensions.

    Examples
    --------
    >>> from accrue import tile
    >>> corner = tile.Tile(tile.orientations([[1, 1], [1, 0]]), copies=1)
    >>> tile.count([corner, "monomino"], (2, 2))
    4
    """

    orientations: list[NDArray[np.bool_]]
    """The ways in which it may lie, which all have the same number of cells."""
    copies: int | tuple[int, int] | None = None
    """Every tiling uses exactly this many, or between a least and a most; None for no limit."""
    name: str = ""
    colours: int = 1
    """The number of colours that each copy may have."""
    freedom: Freedom = "fixed"
    """How the orientations may also be moved. On a board with layers, they move in space."""

    def __repr__(self) -> str:
        copies = "" if self.copies is None else f", copies={self.copies}"
        colours = "" if self.colours == 1 else f", colours={self.colours}"
        return f"<Tile {self.name!r}, {len(self.orientations)} orientations{copies}{colours}>"


class TileSet:
    """The pieces that a tiling may use. A set never changes, and `print` draws it.

    Parameters
    ----------
    tiles : str, list or TileSet
        A string is a list in words, such as "I3,L3", "pentominoes:once" or "2x3,##/#.:fixed". It
        may instead hold drawings in lines of `#` and `.`, with blank lines between the pieces. A
        Python list may hold such strings, `Tile` objects, and arrays of bools, which may be rotated
        and reflected.
    lattice : {"square", "triangle", "hexagon"}, optional
        The shape of the cells. It is "square" unless `tiles` is a `TileSet` of another lattice.

    Examples
    --------
    >>> from accrue import tile
    >>> pieces = tile.TileSet("I3,L3")
    >>> tile.count(pieces, (3, 3))
    10
    """

    __slots__ = ("_lattice", "_source", "_tiles")

    def __init__(self, tiles: Tiles, lattice: Lattice | None = None) -> None:
        self._lattice: Lattice
        self._source: str | list[Tile]
        self._tiles: _core.TileSet
        if isinstance(tiles, TileSet):
            if lattice not in (None, tiles.lattice):
                raise InputError(f"tiles are of the {tiles.lattice} lattice, not of {lattice!r}")
            self._lattice, self._source, self._tiles = tiles._lattice, tiles._source, tiles._tiles
            return
        self._lattice = "square" if lattice is None else lattice
        number = lattice_number(self._lattice)
        self._source = tiles if isinstance(tiles, str) else _listed(tiles, self._lattice)
        if isinstance(self._source, str):
            text, is_drawn = check.text(self._source, "tiles"), "\n" in self._source.strip()
            self._tiles = _core.parse_tiles(text, is_drawn, number, job({}))
        else:
            self._tiles = _core.tiles_from_pieces([_piece(tile) for tile in self._source], number)
            self._source = self.tiles()

    @property
    def lattice(self) -> Lattice:
        """The shape of the cells."""
        return self._lattice

    def tiles(self, largest_square: int = 0) -> list[Tile]:
        """Lists the pieces of the set.

        Parameters
        ----------
        largest_square : int
            A family such as "squares" or "bars" has a piece of every size. Those up to this side
            are listed.

        Returns
        -------
        list of Tile
            The pieces, in the order that `Tiling.pieces` refers to.

        Examples
        --------
        >>> from accrue import tile
        >>> [piece.name for piece in tile.TileSet("I3,L3").tiles()]
        ['I3', 'L3']
        """
        pieces = self._tiles.pieces(check.integer(largest_square, "largest_square"))
        return [
            Tile(_shapes(masks), _copies(least, most), name, colours, get_args(Freedom)[freedom])
            for name, masks, least, most, colours, freedom in pieces
        ]

    def to_text(self, in_space: bool = False) -> str:
        """Draws every orientation of every piece as text.

        Parameters
        ----------
        in_space : bool
            Whether to draw the orientations that the pieces have on a board with layers.

        Returns
        -------
        str
            The text that `accrue tile show` prints.

        Examples
        --------
        >>> from accrue import tile
        >>> tile.TileSet("L3").to_text().splitlines()[0]
        'L3: 4 orientations'
        """
        return self._tiles.text(bool(in_space))

    def __str__(self) -> str:
        return self.to_text().rstrip()

    def __repr__(self) -> str:
        lattice = "" if self._lattice == "square" else f", {self._lattice!r}"
        return f"TileSet({check.shown(self._source)}{lattice})"

    def __reduce__(self) -> tuple[Any, ...]:
        return TileSet, (self._source, self._lattice)


def _listed(tiles: Iterable[Any], lattice: Lattice) -> str | list[Tile]:
    if check.is_scalar(tiles):
        raise check.wrong_type("tiles", "a string or a list of pieces", tiles)
    items = list(tiles)
    if items and all(isinstance(item, str) and "\n" not in item.strip() for item in items):
        return ",".join(items)
    pieces = []
    for item in items:
        if isinstance(item, str | TileSet):
            named = TileSet(item, lattice)
            if named._tiles.depends_on_board():
                raise InputError("a family such as 'squares' can be listed only among other names")
            pieces += named.tiles()
        elif isinstance(item, Tile):
            pieces.append(item)
        else:
            pieces.append(Tile(_shapes([(layered(item, "each of tiles"), False)]), freedom="free"))
    return pieces


def _copies(least: int, most: int) -> int | tuple[int, int] | None:
    return None if most == _core.ANY_COPIES else most if least == most else (least, most)


def _piece(tile: Tile) -> tuple[bytes, list[NDArray[np.uint8]], int, int, int, int]:
    if check.is_scalar(tile.orientations):
        raise check.wrong_type("orientations", "a list of arrays", tile.orientations)
    masks = [layered(mask, "each of orientations") for mask in tile.orientations]
    limit = _core.ANY_COPIES - 1
    if tile.copies is None:
        least, most = 0, _core.ANY_COPIES
    elif check.is_scalar(tile.copies):
        least = most = check.integer(tile.copies, "copies", 0, limit)
    else:
        least, most = check.pair(tile.copies, "copies", 0, limit)
    colours = check.integer(tile.colours, "colours", 1, limit)
    freedom = check.choice(tile.freedom, "freedom", get_args(Freedom))
    return check.text(tile.name, "name"), masks, least, most, colours, freedom
