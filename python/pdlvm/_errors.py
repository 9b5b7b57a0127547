"""Diagnostics, and the exceptions that carry them."""

from dataclasses import dataclass, field
from typing import Any

from ._library import decode, quick


@dataclass(frozen=True)
class Position:
    """A place in a file. Lines and columns count from 1, and a column of 0 is not known."""

    file: str
    line: int
    column: int

    def __str__(self) -> str:
        return ":".join(str(part) for part in (self.file, self.line, self.column) if part)


@dataclass(frozen=True)
class Note:
    """A further remark on a diagnostic."""

    message: str
    position: Position | None


@dataclass(frozen=True)
class Diagnostic:
    """An error, a warning or a remark. `text` is all of it, as the command would print it."""

    message: str
    position: Position | None
    notes: tuple[Note, ...]
    text: str = field(repr=False)

    def __str__(self) -> str:
        return self.text.rstrip("\n")


class Error(Exception):
    """Bad patterns or IR, or a run that has failed."""

    def __init__(self, diagnostic: Diagnostic) -> None:
        super().__init__(diagnostic)
        self.message = diagnostic.message
        self.position = diagnostic.position
        self.notes = diagnostic.notes


class ExpiredError(RuntimeError):
    """An operation, a block or a value is used after its hook has returned, or it is erased."""


def read_position(given: Any) -> Position | None:
    is_known = given.line or given.file.size
    return Position(decode(given.file), given.line, given.column) if is_known else None


def read_diagnostic(error: int) -> Diagnostic:
    notes = tuple(Note(decode(quick.pdlvmErrorGetNoteMessage(error, i)),
                       read_position(quick.pdlvmErrorGetNotePosition(error, i)))
                  for i in range(quick.pdlvmErrorGetNumNotes(error)))
    return Diagnostic(decode(quick.pdlvmErrorGetMessage(error)),
                      read_position(quick.pdlvmErrorGetPosition(error)), notes,
                      decode(quick.pdlvmErrorGetText(error)))


def take_error(error: int) -> Error:
    """Takes over a PdlvmError."""
    diagnostic = read_diagnostic(error)
    quick.pdlvmErrorDestroy(error)
    return Error(diagnostic)


def raise_if(error: int | None) -> None:
    if error is not None:
        raise take_error(error)


def make_error(message: str, position: Position | None) -> Error:
    prefix = f"{position}: " if position else ""
    return Error(Diagnostic(message, position, (), f"{prefix}error: {message}"))
