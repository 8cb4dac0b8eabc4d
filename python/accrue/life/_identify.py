from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias, Unpack, get_args

from accrue import _arguments as check
from accrue import _core
from accrue._errors import InputError
from accrue._job import Options, job
from accrue.life._rule import Rule
from accrue.life._universe import Universe, snapshot_of

Kind: TypeAlias = Literal["unknown", "dies", "still life", "oscillator", "spaceship"]
Growth: TypeAlias = Literal["linear", "quadratic"]


@dataclass(frozen=True)
class Identity:
    """What a pattern does in the long run. What does not apply to its kind is None.

    The fields after `settles_at` take no part in comparisons.
    """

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
    apgcode: str | None = field(default=None, compare=False)
    """Of the cycle as one object. On a grid, only if it runs the same without the grid."""
    min_population: int | None = field(default=None, compare=False, repr=False)
    """With max_population, over the cycle."""
    max_population: int | None = field(default=None, compare=False, repr=False)
    heat: float | None = field(default=None, compare=False, repr=False)
    """The mean number of cells that change their state in a step of the cycle."""
    min_rule: Rule | None = field(default=None, compare=False, repr=False)
    """With max_rule, the ends of the range in which every generation is the same."""
    max_rule: Rule | None = field(default=None, compare=False, repr=False)
    growth: Growth | None = field(default=None, compare=False, repr=False)
    """How the population of an unknown pattern has grown. It is a measurement, no proof."""
    explodes_at: int | None = field(default=None, compare=False, repr=False)
    """The generation in which it was given up as an explosion."""


def identify(
    universe: Universe,
    max_generations: int = 10_000,
    *,
    keep_going: bool = False,
    **options: Unpack[Options],
) -> Identity:
    """Runs a copy until it dies or repeats. It is "unknown" if that takes over `max_generations`.

    An explosion is given up sooner, unless `keep_going`. Repeats are found by comparing cells,
    never hashes. `options` are those of `accrue.Options`.
    """
    steps = check.integer(max_generations, "max_generations")
    fields, apgcode, fewest, most, heat, min_rule, max_rule, growth, explodes_at = _core.profile(
        snapshot_of(universe), steps, bool(keep_going), job(options)
    )
    found = replace(
        _identity(fields, apgcode),
        min_rule=Rule(min_rule) if min_rule else None,
        max_rule=Rule(max_rule) if max_rule else None,
        growth=get_args(Growth)[growth - 1] if growth else None,
        explodes_at=explodes_at,
    )
    return (
        replace(found, min_population=fewest, max_population=most, heat=heat)
        if found.period
        else found
    )


def rules(
    universe: Universe,
    min_rule: str | Rule | None = None,
    max_rule: str | Rule | None = None,
    count: int = 1000,
    *,
    seed: int = 1,
    max_generations: int = 1000,
    **options: Unpack[Options],
) -> dict[Rule, Identity]:
    """The rules between two in which the cells are or become a spaceship or an oscillator.

    An end that is not given is that of `identify`. If there are more than `count` rules, `seed`
    picks which are tried. The identities go as far as `apgcode`.
    """
    tried, picker = check.integer(count, "count"), check.integer(seed, "seed")
    steps = check.integer(max_generations, "max_generations")
    if min_rule is None or max_rule is None:
        own = identify(universe, steps, **options)
        min_rule = own.min_rule if min_rule is None else min_rule
        max_rule = own.max_rule if max_rule is None else max_rule
    if min_rule is None or max_rule is None:
        raise InputError("the pattern has no range of rules of its own; give min_rule and max_rule")
    ends = Rule(min_rule)._rule, Rule(max_rule)._rule
    finds = _core.search_rules(snapshot_of(universe), *ends, tried, picker, steps, job(options))
    return {Rule(rule): _identity(fields, apgcode) for rule, fields, apgcode in finds}


def _identity(fields: "_core.IdentityFields", apgcode: str) -> Identity:
    kind, period, dx, dy, speed, settles_at = fields
    name = get_args(Kind)[kind]
    if not period:
        return Identity(name, None, None, None, None, None if name == "unknown" else settles_at)
    return Identity(name, period, dx, dy, speed or None, settles_at, apgcode or None)
