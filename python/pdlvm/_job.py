"""Calls into the library that call back into Python."""

import sys
from collections.abc import Callable
from typing import Any

from ._errors import raise_if
from ._library import WRITE, quick


class Job:
    """Keeps the first exception of its callbacks, to raise it once the library has returned."""

    def __init__(self) -> None:
        if sys.is_finalizing():
            raise RuntimeError("pdlvm cannot run while Python is exiting")
        self._exception: list[BaseException | None] = [None]
        self.has_raised = False
        self._user_data: list[tuple[Any, ...]] = []

    def bind(self, callback: Callable[[Any], object] | None = None) -> int:
        """Gives the user data for a callback of bridge.c. It lasts as long as this."""
        self._user_data.append((callback, self._exception))
        return id(self._user_data[-1])

    def finish(self, error: int | None) -> None:
        """Takes what a function of the library has returned."""
        if self._exception[0] is None:
            return raise_if(error)
        quick.pdlvmErrorDestroy(error)
        self.has_raised = True
        try:
            raise self._exception[0]
        finally:
            # Its traceback refers to this.
            self._exception[0] = None


def collect(function: Any, *arguments: Any) -> bytes:
    """What a function whose last parameters are a writer and its user data writes."""
    job = Job()
    pieces: list[bytes] = []
    job.finish(function(*arguments, WRITE, job.bind(pieces.append)))
    return b"".join(pieces)
