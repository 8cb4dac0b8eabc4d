"""Exact sums and counts by prefix sums.

rolling, cumsum                     exact moving means, variances and correlations, and totals
window_sums, window_means, ...      the same for the window around each cell of any array
PrefixSum, add_boxes                sums over boxes of any array, exact for floats
accrue.life                         Larger-than-Life automata, with Golly's rules and files
accrue.count                        symbols in any range of a text, bases in any of a genome
accrue.tile                         polyomino tilings, and their proven recurrences
accrue.recurrence                   any term of a linear recurrence, and guessing one

Every long job takes the keywords of `Options`, releases the GIL, and stops on Ctrl-C.

Examples
--------
>>> import accrue
>>> accrue.PrefixSum([3, 1, 4, 1, 5])[1:4]
6
"""

from accrue import _core, count, life, recurrence, tile
from accrue._errors import (
    Error,
    FileError,
    InputError,
    InputTypeError,
    InputWarning,
    LimitError,
    PositionError,
    SumOverflowError,
)
from accrue._job import Options, Progress, simd_targets
from accrue._rolling import Rolling, rolling
from accrue._sums import PrefixSum, add_boxes
from accrue._windows import cumsum, window_means, window_sums, window_variances

__version__ = _core.version()

__all__ = [
    "Error",
    "FileError",
    "InputError",
    "InputTypeError",
    "InputWarning",
    "LimitError",
    "Options",
    "PositionError",
    "PrefixSum",
    "Progress",
    "Rolling",
    "SumOverflowError",
    "add_boxes",
    "count",
    "cumsum",
    "life",
    "recurrence",
    "rolling",
    "simd_targets",
    "tile",
    "window_means",
    "window_sums",
    "window_variances",
]

# Tracebacks and pickles then name the errors as users do.
for _name in __all__:
    if _name.endswith(("Error", "Warning")):
        globals()[_name].__module__ = __name__
