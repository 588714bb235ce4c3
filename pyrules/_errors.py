"""The exceptions, and the located messages that they carry."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Diagnostic:
    """A message about a place in a file. Lines and columns count from 1."""

    file: str
    line: int
    column: int
    message: str
    source: str = ""
    """The text of the line."""
    width: int = 1
    """How many characters the message is about."""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.message}"


@dataclass(frozen=True)
class Clue:
    """A clue as written, and in formal syntax as it was read."""

    line: int
    text: str
    reading: str


class PyrulesError(Exception):
    """The base of every exception that pyrules raises."""


class InvalidPuzzleError(PyrulesError):
    """A puzzle cannot be read. `errors` holds all its faults, in the order of the file."""

    _found_categories: tuple[str, ...] = ()
    """As lines, if they were taken from the prose."""

    def __init__(
        self,
        errors: Iterable[Diagnostic],
        kind: str | None = None,
        title: str | None = None,
        clues: Iterable[Clue] = (),
    ) -> None:
        self.errors = tuple(sorted(errors, key=lambda e: (e.file, e.line, e.column)))
        self.kind = kind
        self.title = title
        self.clues = tuple(clues)
        """Those that could be read."""
        super().__init__(self.errors, kind, title, self.clues)

    def __str__(self) -> str:
        return "\n".join(map(str, self.errors))


class LimitError(PyrulesError):
    """Time or memory ran out where there is no result that could say so."""


class SetupError(PyrulesError):
    """SWI-Prolog, or an optional package, is missing or unusable."""


class RequestError(PyrulesError, ValueError):
    """An option is out of range, or asks for what cannot be done."""
