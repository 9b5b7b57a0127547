"""What handles belong to, and how long each may be used."""

import threading
import weakref
from typing import Any, NoReturn

from ._errors import Error, ExpiredError
from ._library import Owner, quick


class Context(Owner):
    """Each run has its own, which a type or an attribute that outlives the run keeps alive."""

    def __init__(self, source: str = "") -> None:
        super().__init__(quick.pdlvmContextRelease, quick.pdlvmContextCreate())
        # The text of the run's IR, which holds the data of its resources.
        self.source = source
        # How deep each attribute is nested that has been built of others, by its handle.
        self.depths: dict[int, int] = {}


class Call:
    """One call of a hook. Its operations may be used only during it, and only by its thread."""

    __slots__ = "context", "failure", "handle", "is_rewrite", "thread"

    def __init__(self, context: Context, handle: int, is_rewrite: bool) -> None:
        self.context = context
        # A change that was refused may be half done, so the run ends even if the hook goes on.
        self.failure: Error | None = None
        self.handle = handle
        self.is_rewrite = is_rewrite
        self.thread: int | None = threading.get_ident()

    def check(self) -> None:
        if self.thread is None:
            raise ExpiredError("this was given to a hook that has returned")
        if self.thread != threading.get_ident():
            raise ExpiredError("this belongs to a hook on another thread")

    def __reduce__(self) -> NoReturn:
        raise TypeError("what a hook is given cannot be copied in depth, or pickled")


class _Running(threading.local):
    call: Call | None = None


running = _Running()


# For what is made outside a hook. It lasts while any of that does.
_shared: weakref.WeakValueDictionary[None, Context] = weakref.WeakValueDictionary()


def get_current_context() -> Context:
    if running.call:
        return running.call.context
    return _shared.get(None) or _shared.setdefault(None, Context())


class Opaque:
    """Only the package makes these, so that each holds a true handle."""

    __slots__ = ()

    def __init__(self, *arguments: Any, **options: Any) -> None:
        raise TypeError(f"a {type(self).__name__} cannot be made directly")


class Interned(Opaque):
    """A type or an attribute. It never changes, and can be kept and used in any run."""

    _context: Context
    _handle: int

    @property
    def text(self) -> str:
        """In MLIR's syntax."""
        raise NotImplementedError

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Interned):
            return isinstance(other, str) and self.text == other
        if self._context is other._context:
            return self._handle == other._handle
        return type(self) is type(other) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __copy__(self) -> Any:
        return self

    def __deepcopy__(self, memo: Any) -> Any:
        return self

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.text}>"
