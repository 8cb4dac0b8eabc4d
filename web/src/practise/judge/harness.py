"""Runs a script again and again in one interpreter, each time as if it were a new process."""

import atexit
import builtins
import contextlib
import gc
import linecache
import os
import sys
import traceback
from types import CodeType

SOLUTION = "main.py"
DRIVER = "driver.py"
INPUT = "input.txt"

OUTPUT_COPIES = {1: os.dup(1), 2: os.dup(2)}
RECURSION_LIMIT = sys.getrecursionlimit()
BUILTINS = dict(vars(builtins))
PATH = list(sys.path)


def compiled(path: str) -> CodeType:
    with open(path, "rb") as source:
        return compile(source.read(), path, "exec")


def complaint() -> str | None:
    """What is wrong with the syntax of the solution."""
    linecache.clearcache()
    try:
        compiled(SOLUTION)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return "".join(traceback.format_exception_only(error))
    return None


def open_streams() -> None:
    """By their numbers, since solutions use open(0) and os.write(1), and may have closed them."""
    for number, copy in OUTPUT_COPIES.items():
        os.dup2(copy, number)
    with contextlib.suppress(OSError):
        os.close(0)
    os.open(INPUT, os.O_RDONLY)
    sys.stdin, sys.stdout, sys.stderr = (
        os.fdopen(number, mode, closefd=False) for number, mode in enumerate("rww")
    )


def status_of(script: str, names: dict[str, object]) -> int:
    try:
        exec(compiled(script), names)
    except SystemExit as ending:
        if ending.code is None or isinstance(ending.code, int):
            return (ending.code or 0) % 256
        print(ending.code, file=sys.stderr)
        return 1
    except BaseException as error:
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != SOLUTION:
            frames = frames.tb_next
        sys.setrecursionlimit(RECURSION_LIMIT)
        traceback.print_exception(type(error), error, frames)
        return 1
    return 0


def run(is_function: bool) -> int:
    """Gives the exit status."""
    open_streams()
    streams = [sys.stdout, sys.stderr]
    sys.argv = [DRIVER, SOLUTION] if is_function else [SOLUTION]
    names: dict[str, object] = {"__name__": "__main__", "__file__": sys.argv[0]}
    status = status_of(sys.argv[0], names)

    atexit._run_exitfuncs()
    for stream in [sys.stdout, *streams]:
        with contextlib.suppress(OSError, ValueError):
            stream.flush()
    names.clear()
    # A file that the solution left open must not close its number during the next run.
    gc.collect()
    gc.enable()
    vars(builtins).update(BUILTINS)
    sys.setrecursionlimit(RECURSION_LIMIT)
    sys.path[:] = PATH
    return status


# The real one would end the interpreter, which takes seconds to start.
vars(os)["_exit"] = sys.exit
gc.freeze()
