from dataclasses import dataclass, field
from typing import Unpack

from accrue import _arguments as check
from accrue import _core
from accrue._errors import InputError
from accrue._job import long_run
from accrue.recurrence import Recurrence
from accrue.tile._puzzle import Board, PuzzleOptions, Question
from accrue.tile._shapes import Tiles


def count(
    tiles: Tiles,
    board: Board,
    mod: int | None = None,
    *,
    checkpoint: check.Path | None = None,
    checkpoint_every: float = 600,
    **options: Unpack[PuzzleOptions],
) -> int:
    """The number of ways to cover `board` exactly; `accrue.tile` says what tiles and boards are.

    `mod`, if given, is any number from 1 to 2**63 - 1. The long side of a box then costs
    only its logarithm. Raises LimitError if the work or the answer would not fit in memory.
    """
    asked = Question(tiles, options)
    run = long_run(checkpoint, checkpoint_every)
    return _core.count_tilings(asked.on(board), check.modulus(mod), run, asked.job)


def count_by(
    tiles: Tiles,
    board: Board,
    item: str,
    mod: int | None = None,
    *,
    checkpoint: check.Path | None = None,
    checkpoint_every: float = 600,
    **options: Unpack[PuzzleOptions],
) -> dict[int, int]:
    """For each k, the tilings that use the item or piece of that name k times, if any do."""
    asked = Question(tiles, options)
    name = check.text(item, "item")
    run = long_run(checkpoint, checkpoint_every)
    return _core.count_tilings_by(asked.on(board), name, check.modulus(mod), run, asked.job)


def _family_name(height: int | str, step: int = 1) -> str:
    if not isinstance(height, str):
        return f"{check.integer(height, 'height', 1)}x{check.integer(step, 'step', 1)}n"
    if step != 1:
        raise InputError("step goes only with a height; a family has its own, as in '4x3n'")
    return height


def terms(
    tiles: Tiles,
    height: int | str,
    last: int,
    step: int = 1,
    mod: int | None = None,
    *,
    first: int | None = None,
    **options: Unpack[PuzzleOptions],
) -> list[int]:
    """a(`first`), ..., a(`last`), where a(n) counts the tilings of height x step * n.

    `height` may be a family instead, such as "2x3xn", "2n+1x2n+1" or "hexagon:n". `first` is by
    default its first board, most often 0. If one side of a box grows, one sweep gives them all.
    """
    asked = Question(tiles, options)
    boards = asked.boards(_family_name(height, step))
    start = boards.first() if first is None else check.integer(first, "first")
    return _core.tiling_terms(
        asked.on_each(boards), start, check.integer(last, "last"), check.modulus(mod), asked.job
    )


@dataclass(frozen=True, repr=False)
class StripRecurrence(Recurrence):
    """The proven recurrence of a(n), the tilings of board step * n. `print` explains it."""

    step: int
    """The greatest common divisor of the numbers of the boards that can be tiled, or 0."""
    numerator: list[int] = field(repr=False)
    """Of the generating function in lowest terms, lowest power first."""
    denominator: list[int] = field(repr=False)
    """Likewise. It starts with 1."""
    growth_rate: float
    """The limit superior of the n-th root of a(n)."""
    boards: str
    """The family, such as "3x1n"."""

    def to_oeis(self) -> str:
        """The signature, the generating function and a PARI/GP program, as the OEIS words them."""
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
    """Derives the recurrence of a strip from the shapes, and proves it over the integers.

    `height` may be a family of boxes in which one side grows, such as "2x3xn". Time is about the
    square of the order times the work of sweeping one column.
    """
    asked = Question(tiles, options)
    name = _family_name(height)
    proven = _core.prove_recurrence(asked.on_each(asked.boards(name)), asked.job)
    return StripRecurrence(*proven, name)
