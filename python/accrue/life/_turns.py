import os
import threading
import weakref
from collections.abc import Callable

from accrue._errors import Error


class Turns:
    """Lets threads take turns with a universe, whose cells are rearranged while they change."""

    __slots__ = ("__weakref__", "_is_changing", "_is_torn", "lock")

    def __init__(self) -> None:
        self.lock = threading.RLock()
        self._is_changing = False
        self._is_torn = False
        _ALL.add(self)

    def require_rest(self) -> None:
        """For whoever holds the lock."""
        if self._is_torn:
            raise Error(
                "another thread was changing this universe when the process forked; "
                "fork between steps, or give the child a copy"
            )
        if self._is_changing:
            raise Error("a universe cannot be used from within its own step; take shorter steps")

    def change(self, work: Callable[[], None]) -> None:
        """Takes a turn for work that changes the cells."""
        with self.lock:
            self.require_rest()
            try:
                self._is_changing = True
                work()
            finally:
                self._is_changing = False

    def _forget_other_threads(self) -> None:
        if self.lock.acquire(blocking=False):
            self.lock.release()
        else:
            self.lock = threading.RLock()
            self._is_torn = self._is_changing


def _after_fork() -> None:
    """Only the thread that forked lives on, so another's turn would never end."""
    for turns in _ALL:
        turns._forget_other_threads()


_ALL: weakref.WeakSet[Turns] = weakref.WeakSet()
os.register_at_fork(after_in_child=_after_fork)
