from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias, Unpack

from accrue import _arguments as check
from accrue import _core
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
    """Runs a copy of a universe until it dies or repeats.

    Repeats are found by comparing cells, never hashes.

    Parameters
    ----------
    universe : Universe
        The pattern to start from. It is left as it is.
    max_generations : int
        The kind is "unknown" if it neither dies nor repeats within this many steps.
    keep_going : bool
        Whether to run even a pattern that explodes for that long.
    **options
        Those of `accrue.Options`, such as `threads` and `progress`.

    Returns
    -------
    Identity
        Its kind, period and speed, and the measurements of its cycle.

    Examples
    --------
    >>> from accrue import life
    >>> glider = life.parse("bo$2bo$3o!")
    >>> found = life.identify(glider)
    >>> found.kind, found.period, found.speed, found.apgcode
    ('spaceship', 4, 'c/4 diagonal', 'xq4_153')
    """
    steps = check.integer(max_generations, "max_generations")
    return _identity(_core.identify(snapshot_of(universe), steps, bool(keep_going), job(options)))


class RuleFinds(dict[Rule, Identity]):
    """What `rules` has found: a dict from each rule to the pattern's identity in it.

    Attributes
    ----------
    tried : int
        The number of rules that were tried.
    free_counts : int
        There are 2 to this power rules between the two ends.
    """

    tried: int = 0
    free_counts: int = 0


def rules(
    universe: Universe,
    min_rule: str | Rule | None = None,
    max_rule: str | Rule | None = None,
    count: int = 1000,
    *,
    seed: int = 1,
    max_generations: int = 1000,
    **options: Unpack[Options],
) -> RuleFinds:
    """Finds the rules in which a pattern is, or becomes, a spaceship or an oscillator.

    Parameters
    ----------
    universe : Universe
        The pattern to start from. It is left as it is.
    min_rule, max_rule : str or Rule, optional
        Every rule that is tried has all the counts of the first, and none that the second lacks.
        The defaults are those that `identify` finds.
    count : int
        The most rules to try.
    seed : int
        Picks the rules, if there are more than `count`.
    max_generations : int
        The steps after which a rule is given up.
    **options
        Those of `accrue.Options`, such as `threads` and `progress`.

    Returns
    -------
    RuleFinds
        The finds, in the order tried. The fields of an identity go as far as `apgcode`. If the
        search is stopped, as by Ctrl-C, the exception has those so far as its attribute `finds`.

    Examples
    --------
    >>> from accrue import life
    >>> glider = life.parse("bo$2bo$3o!")
    >>> list(life.rules(glider, "B3/S2", "B3/S23"))
    [Rule('R1,C2,S2-3,B3,NM')]
    """
    tried, picker = check.integer(count, "count"), check.integer(seed, "seed")
    steps = check.integer(max_generations, "max_generations")
    least, most = (None if end is None else Rule(end)._rule for end in (min_rule, max_rule))
    start, running = snapshot_of(universe), job(options)
    found: dict[str, Any] = {}
    try:
        _core.search_rules(start, least, most, tried, picker, steps, found, running)
    except BaseException as stop:
        vars(stop)["finds"] = _rule_finds(found)
        raise
    return _rule_finds(found)


def _rule_finds(found: dict[str, Any]) -> RuleFinds:
    listed = found.get("finds", {})
    finds = RuleFinds({Rule(rule): _identity(fields) for rule, fields in listed.items()})
    finds.tried, finds.free_counts = found.get("tried", 0), found.get("free_counts", 0)
    return finds


def _identity(fields: dict[str, Any]) -> Identity:
    for end in ("min_rule", "max_rule"):
        fields[end] = fields[end] and Rule(fields[end])
    return Identity(**fields)
