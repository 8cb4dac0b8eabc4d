"""The reads of which a coverage is made."""

from typing import Literal

from accrue import _arguments as check
from accrue import _core
from accrue._job import Options
from accrue.count._intervals import Listed, TableOptions, take_intervals


class CoverageOptions(Options, total=False):
    """The keywords that say how reads are counted, besides those of `accrue.Options`.

    Parameters
    ----------
    part : {"span", "blocks", "5'", "3'"}
        What a read covers: all of it, which is the default, the blocks of BED12, or one end.
    strand : {"both", "+", "-"}
        The reads that count.
    scale : float
        Every depth is multiplied by this.
    zeros : bool
        A base that no read covers has the value 0. Otherwise it has no value.
    one_based, feature
        As in `TableOptions`.
    skip_bad : bool
        A read that is not inside a sequence gets a warning and is left out, and is no error.
    """

    part: Literal["span", "blocks", "5'", "3'"]
    strand: Literal["both", "+", "-"]
    scale: float
    zeros: bool
    one_based: bool
    feature: str | None
    skip_bad: bool


def take_reads(reads: Listed, options: CoverageOptions) -> tuple[_core.Intervals, _core.Counting]:
    """Takes their keywords out of `options`, and leaves those of the job."""
    records: TableOptions = {
        "one_based": options.pop("one_based", False),
        "feature": options.pop("feature", None),
        "skip_bad": options.pop("skip_bad", False),
    }
    return take_intervals(reads, records), _core.counting_from(
        check.choice(options.pop("part", "span"), "part", ("span", "blocks", "5'", "3'")),
        check.choice(options.pop("strand", "both"), "strand", ("both", "+", "-")),
        float(check.real(options.pop("scale", 1.0), "scale")),
        bool(options.pop("zeros", False)),
    )
