"""What the services return."""

from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from ._errors import Diagnostic
from ._puzzle import Puzzle

Status = Literal["unique", "multiple", "none", "optimal", "solved", "timeout"]
Engine = Literal["auto", "kernel", "sat", "clpfd"]

# Lists, dicts, strings and integers, in the shape that docs/kinds.md gives for each kind.
Solution = Any


@dataclass(frozen=True)
class Answer:
    """The answer to a question; None unless it is known to be the same in all solutions."""

    question: str
    answer: str | None
    value: bool | int | str | tuple[tuple[int | str, ...], ...] | None = None
    """The answer to an `ask` as data: a truth, a value, or a row for each match."""


@dataclass(frozen=True)
class Stats:
    """The work that a result took."""

    engine: str | None
    read_seconds: float
    solve_seconds: float
    branches: int
    conflicts: int


@dataclass(frozen=True)
class Part:
    """A clue, a given or a rule of the kind."""

    role: Literal["clue", "given", "rule"]
    text: str
    """The clue as written, the given's variable or site, or the rule's name."""
    line: int | None = None
    _words: str | None = field(default=None, repr=False, compare=False)
    """For a clue on the board, which counts as a given: "the 3 at r2c4"."""
    instances: tuple[str, ...] = ()
    """For a line that has `for every`: the cases of it that are meant."""


@dataclass(frozen=True)
class Result:
    """The outcome of a search.

    `unique`, `multiple`, `none` and `optimal` are proved. `solved` means that one solution was
    found and no more is known; `timeout` that nothing is. With an objective or wishes, only the
    best solutions count, and a `solved` one is the best so far.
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
    _puzzle: Puzzle = field(repr=False, compare=False)
    objective: int | float | None = None
    broken: tuple[Part, ...] = ()
    """The wishes that the first solution does not grant."""

    @property
    def guesses(self) -> tuple[Diagnostic, ...]:
        """The warnings about readings that are not certain. The status depends on them."""
        return self._puzzle.guesses


Grade = Literal["easy", "medium", "hard", "expert"]
GRADES: tuple[Grade, ...] = get_args(Grade)


@dataclass(frozen=True)
class Check:
    """What `check` proved. A field is None where it does not apply, or time ran out first."""

    result: Result
    redundant: tuple[Part, ...] | None = None
    """Each clue or given that could go, taken alone."""
    removable: tuple[Part, ...] | None = None
    """Some that can go together, after which no more can."""
    conflict: tuple[Part, ...] | None = None
    """A minimal set that cannot hold together."""
    differences: tuple[str, ...] | None = None
    """The variables in which the two solutions differ."""
    shared: tuple[str, ...] | None = None
    """What all solutions have in common, as formal rules."""
    suggestion: str | None = None
    """A rule that the first solution keeps and the second breaks."""
    settles: bool = False
    """Whether the suggestion makes the puzzle unique."""
    so_far: tuple[str, ...] = ()
    """If time ran out: the redundant parts or shared facts that had been proved."""
    sentence: str | None = None
    """The suggestion in English, for a logic grid that reads it back as the same."""


@dataclass(frozen=True)
class Step:
    """One deduction. What it removes follows from what was left, the rules and its clues."""

    text: str
    technique: str
    rung: int
    clues: tuple[int, ...]
    removes: tuple[tuple[str, int | str], ...]
    crosses: tuple[tuple[str, str], ...] = ()
    """In a logic grid with no row: the values that it parts, outside the first category."""
    _keys: tuple[int, ...] = field(default=(), repr=False, compare=False)


@dataclass(frozen=True)
class Explanation:
    """The steps from the empty board, as far as logic or the time goes."""

    result: Result
    steps: tuple[Step, ...]
    complete: bool
    """Whether the steps go as far as logic can."""
    grade: Grade | None
    """From the hardest rung; None unless the steps lead to a unique solution."""


@dataclass(frozen=True)
class Grading:
    """How hard a puzzle is. The counts are of the steps found, even if time ran out."""

    result: Result
    grade: Grade | None
    techniques: tuple[tuple[str, int], ...]
    by_propagation: bool | None
    """Whether single clues, single rules and singles are enough."""
    score: float | None = None
    """From 0 to under 100, with 25 for each grade; None without a grade."""


@dataclass(frozen=True)
class Hint:
    """Help for a player: mistakes if there are any, else the way to the next placement."""

    status: Literal["mistake", "step", "finished", "open", "none", "timeout"]
    nudge: str
    mistakes: tuple[str, ...] = ()
    steps: tuple[Step, ...] = ()


@dataclass(frozen=True)
class Verdict:
    """The judgement of an answer."""

    correct: bool | None
    """None if time ran out."""
    broken: tuple[Part, ...]
    faults: tuple[str, ...]
    """What is missing from the answer, or unreadable in it."""
    cells: int
    right_cells: int
    """All if it is correct; else those that agree with one solution."""
    objective: int | float | None = None
    """That of an answer which keeps the rules. Whether it is the best is not judged."""
    broken_wishes: tuple[Part, ...] = ()
    readable: bool = True
    """False if no one final answer was found. It is then not correct."""
