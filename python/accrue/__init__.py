"""Exact sums and counts by prefix sums.

PrefixSum, window_sums, add_boxes   sums over boxes and windows of any array, exact for floats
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
from accrue._sums import PrefixSum, add_boxes, window_sums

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
    "SumOverflowError",
    "add_boxes",
    "count",
    "life",
    "recurrence",
    "simd_targets",
    "tile",
    "window_sums",
]

# Tracebacks and pickles then name the errors as users do.
for _name in __all__:
    if _name.endswith(("Error", "Warning")):
        globals()[_name].__module__ = __name__
