"""Exact counts of tilings, and the proven recurrences of boards that grow.

>>> count("domino", (8, 8))
12988816
>>> count("lozenge", "hexagon:3", lattice="triangle")
980
>>> recurrence("trominoes", 3).signature
[1, 2, 6, 1, 0, -1]

The tiles may be given in any form that `TileSet` takes. A board is one of these:

- its sides, as (height, width) or (height, width, layers);
- a name, such as "8x10", "2x3x4" or "aztec:5";
- a drawing, with `#` for a cell and `.` for a gap, or the `pathlib.Path` of a file that holds one;
- an array of bools.

Time grows exponentially with the short side of the board, except for dominoes and lozenges on a
plane, a cylinder or a torus. Every function that takes a board also takes the keywords of
`PuzzleOptions`.
"""

from accrue.tile._counts import StripRecurrence, count, count_by, recurrence, terms, triangle
from accrue.tile._puzzle import PuzzleOptions
from accrue.tile._shapes import Tile, TileSet, orientations
from accrue.tile._tilings import Tiling, Tilings, find, list_tilings, sample

__all__ = [
    "PuzzleOptions",
    "StripRecurrence",
    "Tile",
    "TileSet",
    "Tiling",
    "Tilings",
    "count",
    "count_by",
    "find",
    "list_tilings",
    "orientations",
    "recurrence",
    "sample",
    "terms",
    "triangle",
]
