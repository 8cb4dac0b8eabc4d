"""Runs a script again and again in one interpreter, each time as if it were a new process."""

import array
import atexit
import builtins
import contextlib
import ctypes
import errno
import functools
import gc
import linecache
import os
import struct
import sys
import traceback
from collections.abc import Callable
from types import CodeType, ModuleType
from typing import Any, NoReturn, Self

SOLUTION = "main.py"
DRIVER = "driver.py"
INPUT = "/dev/stdin"
UNSUPPORTED = -1
WIDE_CODES = str.maketrans("lLnNP", "qQqQQ")

OUTPUT_COPIES = {1: os.dup(1), 2: os.dup(2)}
RECURSION_LIMIT = sys.getrecursionlimit()
BUILTINS = dict(vars(builtins))
PATH = list(sys.path)
MOST_DIGITS = sys.get_int_max_str_digits()
FOLDER = os.getcwd()


@functools.cache
def compiled(path: str) -> CodeType:
    with open(path, "rb") as source:
        return compile(source.read(), path, "exec")


def complaint() -> str | None:
    """What is wrong with the syntax of the solution."""
    linecache.clearcache()
    compiled.cache_clear()
    try:
        compiled(SOLUTION)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return "".join(traceback.format_exception_only(error))
    return None


def open_streams(announce: Callable[[str], bool]) -> None:
    """By their numbers, since solutions use open(0) and os.write(1), and may have closed them."""
    for number, copy in OUTPUT_COPIES.items():
        os.dup2(copy, number)
    with contextlib.suppress(OSError):
        os.close(0)
    os.open(INPUT, os.O_RDONLY)
    stdout = os.fdopen(1, "w", buffering=8192, closefd=False)
    stdin, stderr = os.fdopen(0, closefd=False), os.fdopen(2, "w", buffering=1, closefd=False)
    for name, stream in {"stdin": stdin, "stdout": stdout, "stderr": stderr}.items():
        vars(sys)[name] = vars(sys)[f"__{name}__"] = stream
    write = stdout.write
    is_wanted = True

    def write_and_announce(text: str) -> int:
        nonlocal is_wanted
        length = write(text)
        if is_wanted and not announce(text):
            is_wanted = False
            del vars(stdout)["write"]
        return length

    vars(stdout)["write"] = write_and_announce


def exit_at_once(status: int) -> NoReturn:
    """For os._exit, which would end the interpreter. What has not been flushed is lost."""
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), 1)
    sys.exit(status)


def is_lack_of_browser(error: BaseException) -> bool:
    if isinstance(error, ImportError):
        package = (error.name or "").partition(".")[0]
        is_missing = isinstance(error, ModuleNotFoundError) and package not in sys.modules
        return is_missing and package in {*sys.stdlib_module_names, "numpy", "scipy"}
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSYS, errno.ENOTSUP)
    if isinstance(error, AttributeError):
        return getattr(error.obj, "__name__", None) == "signal"
    # A size has 32 bits here, so a long range has no length, and sys.maxsize is no count.
    if isinstance(error, OverflowError | ValueError):
        return any(sign in str(error) for sign in ("to C ssize_t", "<= sys.maxsize"))
    signs = ("can't start new thread", "Stack overflow", "stack size not supported", "stack switch")
    return isinstance(error, RuntimeError) and any(sign in str(error) for sign in signs)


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
        return UNSUPPORTED if is_lack_of_browser(error) else 1
    return 0


def run(is_function: bool, announce: Callable[[str], bool]) -> int:
    """Gives the exit status. `announce` is shown what is printed, until it returns false."""
    open_streams(announce)
    streams = [sys.stdout, sys.stderr]
    sys.argv = [DRIVER, SOLUTION] if is_function else [SOLUTION]
    sys.modules["__main__"] = ModuleType("__main__")
    names = vars(sys.modules["__main__"])
    names["__file__"] = sys.argv[0]
    status = status_of(sys.argv[0], names)

    atexit._run_exitfuncs()
    for stream in [sys.stdout, *streams]:
        with contextlib.suppress(OSError, ValueError):
            stream.flush()
    names.clear()
    # These modules remember what a run did with them.
    if "fileinput" in sys.modules:
        sys.modules["fileinput"].close()
    if decimal := sys.modules.get("decimal"):
        decimal.setcontext(decimal.Context())
    # A file that the solution left open must not close its number during the next run.
    gc.collect()
    gc.enable()
    vars(builtins).update(BUILTINS)
    sys.setrecursionlimit(RECURSION_LIMIT)
    sys.set_int_max_str_digits(MOST_DIGITS)
    sys.path[:] = PATH
    os.chdir(FOLDER)
    return status


def widened(layout: str | bytes) -> str:
    """The same C types as at a judge, unless `layout` asks for standard sizes."""
    text = layout.decode() if isinstance(layout, bytes) else layout
    return text if text.startswith(tuple("<>=!")) else text.translate(WIDE_CODES)


class WideArray(array.array):  # type: ignore[type-arg]
    def __new__(cls, code: str, *items: Any) -> Self:
        return super().__new__(cls, widened(code), *items)


class WideStruct(struct.Struct):
    def __init__(self, layout: str | bytes) -> None:
        super().__init__(widened(layout))


def widen_c_types() -> None:
    """A long, a size and a pointer have 64 bits at a judge, and only 32 in WebAssembly."""

    def wide(function: Callable[..., object]) -> Callable[..., object]:
        return lambda layout, *rest, **named: function(widened(layout), *rest, **named)

    for name in ["calcsize", "pack", "pack_into", "unpack", "unpack_from", "iter_unpack"]:
        vars(struct)[name] = wide(vars(struct)[name])
    vars(struct).update(Struct=WideStruct)
    vars(array).update(array=WideArray)
    vars(ctypes).update(c_long=ctypes.c_int64, c_ssize_t=ctypes.c_int64)
    vars(ctypes).update(c_ulong=ctypes.c_uint64, c_size_t=ctypes.c_uint64)


def pose_as_judge() -> None:
    """Solutions ask for the system to choose their input, and take sys.maxsize for infinity."""
    system = os.uname_result(("Linux", *os.uname()[1:]))
    vars(os).update(_exit=exit_at_once, uname=lambda: system)
    vars(sys).update(platform="linux", maxsize=2**63 - 1)
    widen_c_types()
    # The input becomes a file there. Common templates leave out the first slash.
    os.remove(INPUT)
    os.symlink("/dev", "dev")
    os.mkdir("/dev/fd")
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        os.symlink(f"/dev/{name}", f"/dev/fd/{number}")
    # Emscripten's links in /proc/self/fd cannot be opened.
    os.rename("/proc/self", "/proc/unused")
    for process in ["self", os.getpid()]:
        os.symlink("/dev", f"/proc/{process}")


pose_as_judge()
gc.freeze()
