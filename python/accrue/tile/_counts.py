from dataclasses import dataclass, field
from typing import Unpack

from accrue import _arguments as check
from accrue import _core
from accrue._job import Options, job
from accrue.recurrence import Recurrence
from accrue.tile._shapes import Board, Tiles, TileSet, compiled_board


def count(tiles: Tiles, board: Board, mod: int | None = None, **options: Unpack[Options]) -> int:
    """The number of ways to cover `board` exactly; `accrue.tile` says what tiles and boards are.

    `mod`, if given, is any number from 1 to 2**63 - 1. The long side of a rectangle then costs
    only its logarithm. Raises LimitError if the work or the answer would not fit in memory.
    """
    running = job(options)
    return _core.count_tilings(
        TileSet(tiles)._tiles, compiled_board(board, running), check.modulus(mod), running
    )


def terms(
    tiles: Tiles,
    height: int,
    last: int,
    step: int = 1,
    mod: int | None = None,
    **options: Unpack[Options],
) -> list[int]:
    """a(0), ..., a(`last`) from one sweep, where a(n) counts the tilings of height x step * n."""
    return _core.tiling_terms(
        TileSet(tiles)._tiles,
        check.integer(height, "height", 1),
        check.integer(last, "last"),
        check.integer(step, "step", 1),
        check.modulus(mod),
        job(options),
    )


@dataclass(frozen=True, repr=False)
class StripRecurrence(Recurrence):
    """The proven recurrence of a(n), the tilings of height x step * n. `print` explains it."""

    step: int
    """The greatest common divisor of the widths that can be tiled; 0 if none can."""
    numerator: list[int] = field(repr=False)
    """Of the generating function in lowest terms, lowest power first."""
    denominator: list[int] = field(repr=False)
    """Likewise. It starts with 1."""
    growth_rate: float
    """The limit superior of the n-th root of a(n)."""

    def to_oeis(self) -> str:
        """The signature, the generating function and a PARI/GP program, as the OEIS words them."""
        return self._written(for_oeis=True)

    def __str__(self) -> str:
        return self._written(for_oeis=False)

    def _written(self, for_oeis: bool) -> str:
        lists = self.signature, self.initial, self.numerator, self.denominator
        return _core.strip_text(*lists, self.step, self.growth_rate, for_oeis).rstrip()


def recurrence(tiles: Tiles, height: int, **options: Unpack[Options]) -> StripRecurrence:
    """Derives the recurrence of a strip from the shapes, and proves it over the integers.

    Time is about the square of its order times the work of sweeping one column.
    """
    rows = check.integer(height, "height", 1)
    return StripRecurrence(*_core.prove_recurrence(TileSet(tiles)._tiles, rows, job(options)))
