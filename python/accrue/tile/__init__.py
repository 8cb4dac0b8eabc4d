"""Exact counts of polyomino tilings, and the proven recurrences of strips.

>>> count("domino", (8, 8))
12988816
>>> recurrence("trominoes", 3).signature
[1, 2, 6, 1, 0, -1]

Tiles are whatever `TileSet` takes. A board is a shape (height, width) or "HxW"; a drawing, with
`#` for a cell and `.` for none; an array of bools; or the `pathlib.Path` of a drawing. Time and
memory are exponential in its short side. `options` are those of `accrue.Options`.
"""

from accrue.tile._counts import StripRecurrence, count, recurrence, terms
from accrue.tile._shapes import Tile, TileSet, orientations
from accrue.tile._tilings import Tiling, Tilings, sample

__all__ = [
    "StripRecurrence",
    "Tile",
    "TileSet",
    "Tiling",
    "Tilings",
    "count",
    "orientations",
    "recurrence",
    "sample",
    "terms",
]
