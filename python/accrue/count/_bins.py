"""The bins of a matrix."""

from typing import Literal

from accrue import _arguments as check
from accrue import _core
from accrue._errors import InputError
from accrue.count._intervals import TableOptions

_POINTS = ("TSS", "TES", "center")
_STATISTICS = ("mean", "median", "min", "max", "std", "sum")


class MatrixOptions(TableOptions, total=False):
    """The keywords that cut each region into bins, besides those of `TableOptions`.

    Parameters
    ----------
    before, after : int
        The bases upstream and downstream. By default they are 500 and 1500, or 0 with `body`.
    body : int
        Each region is scaled to this length, between its flanks. Without it they meet at `point`.
    point : {"TSS", "TES", "center"}
        The start of the region on its strand, which is the default, or its end or middle.
    bin_size : int
        The bases in a bin, 10 by default. It must divide the three lengths.
    statistic : {"mean", "median", "min", "max", "std", "sum"}
        What a bin holds. As in deepTools, std divides by n.
    missing_as_zero : bool
        A base with no value counts as 0. Otherwise it is left out, and a bin of such bases is NaN.
    """

    before: int
    after: int
    body: int | None
    point: Literal["TSS", "TES", "center"]
    bin_size: int
    statistic: Literal["mean", "median", "min", "max", "std", "sum"]
    missing_as_zero: bool


def take_bins(options: MatrixOptions) -> _core.Bins:
    """Takes their keywords out of `options`."""
    body = options.pop("body", None)
    if body is not None and "point" in options:
        raise InputError("a region that is scaled to body has no point")
    return _core.bins_from(
        check.integer(options.pop("before", 500 if body is None else 0), "before"),
        check.integer(options.pop("after", 1500 if body is None else 0), "after"),
        0 if body is None else check.integer(body, "body", 1),
        check.choice(options.pop("point", "TSS"), "point", _POINTS),
        check.integer(options.pop("bin_size", 10), "bin_size", 1),
        check.choice(options.pop("statistic", "mean"), "statistic", _STATISTICS),
        bool(options.pop("missing_as_zero", False)),
    )
