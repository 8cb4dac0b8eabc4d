"""Each error is an `accrue.Error`, and also the built-in exception that Python would raise."""

from typing import Any, Self


class Error(Exception):
    """The base of everything that accrue raises."""


class InputError(Error, ValueError):
    """An argument or a file is malformed, or asks for something that has no meaning."""


class InputTypeError(InputError, TypeError):
    """An argument, or the dtype of an array, is of a kind that cannot be used."""


class PositionError(InputError, IndexError):
    """A subscript is out of range."""


class LimitError(Error, MemoryError):
    """The job is well formed, but passes a stated limit or the memory allowed."""

    # Dask unpickles an error by calling this, and MemoryError's own refuses a second base class.
    def __new__(cls, *args: object) -> Self:
        return Exception.__new__(cls, *args)


class SumOverflowError(Error, OverflowError):
    """A sum of integers does not fit its dtype."""


class FileError(Error, OSError):
    """A file could not be opened, read or written.

    It is also the subclass of OSError for its `errno`, such as FileNotFoundError.
    """

    def __reduce__(self) -> tuple[Any, ...]:
        return file_error, self.args


class InputWarning(UserWarning):
    """Input was accepted, but may not be what was meant."""


_FILE_ERRORS: dict[type[OSError], type[FileError]] = {OSError: FileError}


def file_error(errno: int, message: str) -> FileError:
    builtin = type(OSError(errno, message))
    if builtin not in _FILE_ERRORS:
        both = type(builtin.__name__, (FileError, builtin), {"__module__": "accrue"})
        _FILE_ERRORS.setdefault(builtin, both)
    return _FILE_ERRORS[builtin](errno, message)
