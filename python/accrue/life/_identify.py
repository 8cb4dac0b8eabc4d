from dataclasses import dataclass
from typing import Literal, TypeAlias, Unpack, get_args

from accrue import _arguments as check
from accrue._job import Options, job
from accrue.life._universe import Universe, snapshot_of

Kind: TypeAlias = Literal["unknown", "dies", "still life", "oscillator", "spaceship"]


@dataclass(frozen=True)
class Identity:
    """What a pattern does in the long run. What does not apply to its kind is None."""

    kind: Kind
    period: int | None
    """The least number of steps after which the cells repeat, perhaps moved."""
    dx: int | None
    """With dy, the move in one period. On a torus, the shortest move that fits."""
    dy: int | None
    speed: str | None
    """A spaceship's, such as "c/4 diagonal"."""
    settles_at: int | None
    """The first generation inside the cycle, or the first empty one."""


def identify(
    universe: Universe, max_generations: int = 10_000, **options: Unpack[Options]
) -> Identity:
    """Runs a copy until it dies or repeats. It is "unknown" if that takes over `max_generations`.

    Repeats are found by comparing cells, never hashes. `options` are those of `accrue.Options`.
    """
    most = check.integer(max_generations, "max_generations")
    kind, period, dx, dy, speed, settles_at = snapshot_of(universe).identify(most, job(options))
    name = get_args(Kind)[kind]
    if not period:
        return Identity(name, None, None, None, None, None if name == "unknown" else settles_at)
    return Identity(name, period, dx, dy, speed or None, settles_at)
