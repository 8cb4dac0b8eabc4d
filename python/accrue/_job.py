"""How a long job may use the machine."""

import numbers
import sys
import warnings
from collections.abc import Callable
from typing import NamedTuple, TypedDict

from accrue import _arguments as check
from accrue import _core
from accrue._errors import InputError, InputTypeError, InputWarning


class Progress(NamedTuple):
    """How far a long job has come. The `progress` function of a job is called with one.

    Parameters
    ----------
    task : str
        What is being counted, such as "generation".
    done, total : int
        How many are done, and how many there are in all. `total` is 0 if it is not known.
    states, memory : int
        The states and the bytes that the job holds now, or 0.

    Examples
    --------
    >>> import accrue
    >>> reports = []
    >>> accrue.life.parse("3o!").step(10**5, progress=reports.append)
    >>> reports[0].task, reports[0].total
    ('generation', 100000)
    """

    task: str
    """What is being counted off, such as "generation"."""
    done: int
    total: int
    """0 when it is not known."""
    states: int
    """The states held now; 0 for a job that has none."""
    memory: int
    """The bytes held now; 0 when not worth showing."""


class Options(TypedDict, total=False):
    """The keywords that every long job takes. No result depends on them.

    Parameters
    ----------
    threads : int, optional
        The most threads to use. The default is one for each core.
    progress : callable, optional
        It is called with a `Progress`, on the calling thread and up to 20 times a second. If it
        raises an exception, the job stops and the exception reaches the caller.
    max_memory : int, optional
        A job that would hold more bytes than this raises LimitError. The default is most of the
        machine's memory.
    simd : str, optional
        One of `simd_targets()`. The default is the best.

    Examples
    --------
    >>> import accrue
    >>> accrue.tile.count("domino", (8, 8), threads=1, max_memory=10**9)
    12988816
    """

    threads: int | None
    progress: Callable[[Progress], object] | None
    max_memory: float | None
    simd: str | None


def simd_targets() -> list[str]:
    """Lists the SIMD targets that this processor can run.

    Returns
    -------
    list of str
        The names that the option `simd` takes, best first. The last is always "portable".

    Examples
    --------
    >>> import accrue
    >>> accrue.simd_targets()[-1]
    'portable'
    """
    return _core.simd_targets()


def job(options: Options) -> _core.Job:
    if not options:
        return DEFAULT_JOB
    if unknown := options.keys() - Options.__optional_keys__:
        raise InputTypeError(f"unexpected keyword argument {min(unknown)!r}")
    progress, simd = options.get("progress"), options.get("simd")
    if progress is not None and not callable(progress):
        raise check.wrong_type("progress", "a function", progress)
    if simd is not None:
        check.choice(simd, "simd", simd_targets())
    threads, max_memory = options.get("threads"), options.get("max_memory")
    if isinstance(max_memory, float) and max_memory.is_integer():  # As in 4e9.
        max_memory = int(max_memory)
    return _core.Job(
        0 if threads is None else check.integer(threads, "threads", most=2**32 - 1),
        (simd or "").encode(),
        0 if max_memory is None else check.integer(max_memory, "max_memory"),
        None if progress is None else lambda *fields: progress(Progress(*fields)),
        _warn,
    )


def long_run(checkpoint: check.Path | None, checkpoint_every: float) -> _core.LongRun:
    if not isinstance(checkpoint_every, numbers.Real):
        raise check.wrong_type("checkpoint_every", "a number of seconds", checkpoint_every)
    if not checkpoint_every >= 0:
        raise InputError(f"checkpoint_every must be at least 0, not {checkpoint_every}")
    name = b"" if checkpoint is None else check.path(checkpoint, "checkpoint")
    return _core.LongRun(name, float(checkpoint_every))


def _warn(first: list[str], total: int) -> None:
    """Warns at the user's line, however deep in the package the job was started."""
    level, frame = 1, sys._getframe()
    while frame.f_back and frame.f_globals.get("__name__", "").startswith("accrue."):
        level, frame = level + 1, frame.f_back
    rest = [f"and {total - len(first):,} more warnings"] if total > len(first) else []
    for message in first + rest:
        warnings.warn(message, InputWarning, stacklevel=level)


DEFAULT_JOB = _core.Job(0, b"", 0, None, _warn)
