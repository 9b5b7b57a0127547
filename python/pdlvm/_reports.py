"""What the rules have to say. Each prints as the command does, also in a notebook."""

import html
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar, overload

from ._errors import Diagnostic, Error

_Item = TypeVar("_Item")
_Ir = TypeVar("_Ir")


class Report(Sequence[_Item]):
    """A sequence of items, with a text for all of them."""

    def __init__(self, items: Iterable[_Item], text: str) -> None:
        self._items = tuple(items)
        self._text = text.rstrip("\n")

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Iterator[_Item]:
        return iter(self._items)

    @overload
    def __getitem__(self, index: int) -> _Item: ...

    @overload
    def __getitem__(self, index: slice) -> Sequence[_Item]: ...

    def __getitem__(self, index: int | slice) -> _Item | Sequence[_Item]:
        return self._items[index]

    def __repr__(self) -> str:
        return self._text

    def _repr_html_(self) -> str:
        return f"<pre>{html.escape(self._text)}</pre>"


class Explanation(Report[Diagnostic]):
    """A remark for each operation, whose notes say why each pattern does not match it."""


@dataclass(frozen=True)
class Finding(Diagnostic):
    """A warning of `check`. `example` is a function that shows the problem, or empty."""

    kind: str
    example: str = field(repr=False)


class Findings(Report[Finding]):
    """The warnings of `check`."""


@dataclass(frozen=True)
class Step:
    """One change of a run: the lines of the operations that it has removed and added.

    `pattern` is None for a fold, the removal of dead code, and an attempt that has failed.
    """

    heading: str
    pattern: str | None
    removed: tuple[str, ...]
    added: tuple[str, ...]


def read_step(text: str) -> Step:
    heading, *lines = text.rstrip("\n").split("\n")
    pattern = re.match(r"#\d+ (.*?)(?: \(.*\))? on ", heading)
    removed, added = (tuple(line[4:] for line in lines if line.startswith(sign))
                      for sign in ("  - ", "  + "))
    return Step(heading, pattern[1] if pattern else None, removed, added)


class _RunReport(Report[_Item], Generic[_Item, _Ir]):
    def __init__(self, items: Iterable[_Item], text: str, outcome: _Ir | Error) -> None:
        super().__init__(items, f"{text}{outcome}" if isinstance(outcome, Error) else text)
        self._outcome = outcome

    @property
    def result(self) -> _Ir:
        """What `apply` would give. If the run has failed, this raises its error."""
        if isinstance(self._outcome, Error):
            raise self._outcome
        return self._outcome


class Trace(_RunReport[Step, _Ir]):
    """The steps of a run, up to its end or its error."""


@dataclass(frozen=True)
class PatternCounts:
    """How often a pattern has rewritten, lost to a stronger one, or failed in its rewrite."""

    pattern: str
    rewrites: int
    lost: int
    failed: int


class Statistics(_RunReport[PatternCounts, _Ir]):
    """The counts of each pattern in a run."""
