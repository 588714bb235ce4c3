"""What the services return."""

from dataclasses import dataclass
from typing import Any, Literal

from ._errors import Diagnostic

Status = Literal["unique", "multiple", "none", "solved", "timeout"]
Engine = Literal["auto", "kernel", "clpfd"]

# Lists, dicts, strings and integers, in the shape that docs/kinds.md gives for each kind.
Solution = Any


@dataclass(frozen=True)
class Answer:
    """The answer to a question; None unless it is known to be the same in all solutions."""

    question: str
    answer: str | None


@dataclass(frozen=True)
class Stats:
    """The work that a result took."""

    engine: str | None
    read_seconds: float
    solve_seconds: float
    branches: int
    conflicts: int


@dataclass(frozen=True)
class Result:
    """The outcome of a search.

    `unique`, `multiple` and `none` are proved. `solved` means that one solution was found and
    no more is known; `timeout` that nothing is.
    """

    status: Status
    solutions: tuple[Solution, ...]
    count: int | None
    """The number of solutions, where that is proved."""
    found: int
    """How many the search met: a lower bound on the count."""
    answers: tuple[Answer, ...]
    warnings: tuple[Diagnostic, ...]
    stats: Stats
    stopped: Literal["time", "memory"] | None
    """The limit that ended the work early."""
