"""What Prolog answers: every finding of prolog/services/, with its tag and its type."""

from typing import Any, Literal, NamedTuple

from .._errors import LimitError
from .._puzzle import DirectiveType, Trait
from .._terms import Compound, Fact, Label, Pattern, Shape, Shown, SolutionTerm, Sort, Term
from .items import Item
from .reasons import Changes, Why
from .tags import Each, Flag, Last, Records, Tagged


class Problem(NamedTuple):
    where: Term
    message: str


class Effort(NamedTuple):
    branches: int
    conflicts: int


class Description(NamedTuple):
    name: str
    title: str
    other_names: list[str]
    rules: str
    key: str
    tokens: list[str]
    directives: list[tuple[str, DirectiveType]]
    notation: list[Trait]
    usual_side: int
    sides: list[int]
    grades: list[tuple[str, list[int]]]
    options: list[str]
    attempts: int


class Function(NamedTuple):
    name: str
    sort: Sort


class Relation(NamedTuple):
    name: str
    arity: int


class Declared(NamedTuple):
    name: Compound | Shown
    low: int
    high: int
    symbols: list[Shown]


class Symbol(NamedTuple):
    """What a symbol stands for."""

    symbol: Shown
    one: str
    several: str
    sign: str


class Placed(NamedTuple):
    """A variable whose value is the place of a thing."""

    name: Compound | Shown
    words: str
    noun: str


class Called(NamedTuple):
    line: int
    words: str


class Settled(NamedTuple):
    question: int
    answers: list[Any]
    """Values; or in a rules program, a row of them for each match."""


class Instance(NamedTuple):
    """One case of a line that has `for every`."""

    line: int
    values: list[tuple[str, Shown]]
    """The name and the value of each variable."""


class Better(NamedTuple):
    objective: int | float
    solution: SolutionTerm
    broken: list[Instance]
    answers: list[Settled]


class Score(NamedTuple):
    objective: int | float
    broken: list[Instance]


class Assignment(NamedTuple):
    place: int
    value: int


class Suggestion(NamedTuple):
    place: int
    value: int
    solutions_left: int


class Deduction(NamedTuple):
    rung: int
    why: Why
    lines: list[int]
    own: Changes
    crossed: Changes
    """What is crossed off in consequence."""


class Scope(NamedTuple):
    """The variables that a rule or a clue, or one piece of it, is about."""

    label: Label
    places: list[int]


Need = tuple[list[int], list[int]]
"""A step may rest on those places' loss of those values; with none, of any value."""


class Proof(NamedTuple):
    """Why one thing that a program was asked holds, as in prolog/programs/proofs.pl."""

    claim: Compound
    line: int
    grounds: list[Compound]


class Exported(NamedTuple):
    name: str
    prolog_name: str
    low: int
    high: int
    symbols: list[Shown]


class Goals(NamedTuple):
    label: Label
    texts: list[str]


class Linked(NamedTuple):
    kind: str
    doubt: str
    """How the site's rules differ, if they do."""


class Spelt(NamedTuple):
    where: Term
    offset: int


class LeftOut(NamedTuple):
    offset: int
    message: str


class Findings(Tagged):
    """What a service proved. What it did not reach is empty, false or None."""

    seconds = 0.0

    # Any request.
    problems = Records("problem", Problem)
    efforts = Records("effort", Effort)
    stopped = Last[Literal["time", "memory"] | None]("stopped", None)

    # catalogue and declarations.
    kinds = Records("kind", Description)
    templates = Each[str]("template")
    functions = Records("function", Function)
    relations = Records("relation", Relation)

    # describe, with which check, explain and the pictures start.
    variables = Records("variable", Declared)
    shape = Last[Shape | list[Pattern]]("shape", [])
    symbols = Records("symbol", Symbol)
    clue_names = Records("called", Called)
    placed = Records("placed", Placed)

    # solve, with which check, explain and rung go on.
    engine = Last[str | None]("engine", None)
    solutions = Each[SolutionTerm]("solution")
    found = Last[int]("found", 0)
    exhausted = Flag("exhausted")
    answers = Records("answer", Settled)
    improvements = Records("better", Better)
    optimal = Flag("optimal")

    # check and conflict.
    conflicts = Each[list[Label]]("conflict")
    cases = Last[list[Instance]]("cases", [])
    redundant = Each[Label]("redundant")
    removable = Last[list[Label] | None]("removable", None)
    shared = Records("shared", Assignment)
    suggestions = Records("suggestion", Suggestion)
    all_tried = Flag("all_tried")

    # verify, which has all_tried and cases too.
    broken = Each[Label]("broken")
    scores = Records("score", Score)
    right = Last[list[int] | None]("right", None)

    # explain and hint.
    proofs = Records("proof", Proof)
    steps = Records("step", Deduction)
    end = Last[Literal["solved", "impossible", "open", "wide", "paused"] | None]("end", None)
    impossible = Flag("impossible")
    mistakes = Each[int]("mistake")
    clash = Last[list[int] | None]("clash", None)

    # walkthrough, which has the steps too.
    scopes = Records("scope", Scope)
    needs = Each[list[Need]]("needs")

    # picture and text_picture.
    items = Each[Item]("item")
    givens = Records("given", Assignment)
    drawn = Last[list[int] | None]("drawn", None)

    # generate and rung.
    facts = Each[Fact]("fact")
    clues = Each[Term]("clue")
    changed = Each[int]("changed")
    added = Last[int]("added", 0)
    minimal = Last[Literal["true", "false"] | None]("minimal", None)
    rung = Last[int | None]("rung", None)

    # Links. Reading one finds facts too, as tidy does.
    linked = Records("linked", Linked)
    spelt = Records("spelt", Spelt)
    left_out = Records("left_out", LeftOut)
    link = Last[str]("link", "")

    # export.
    exported = Records("variable", Exported)
    goals = Records("goals", Goals)
    clauses = Each[str]("clause")
    has_cost = Flag("has_cost")

    def require_finished(self, when: str) -> None:
        """Raise LimitError if a limit stopped the service; `when` ends the message."""
        if self.stopped:
            raise LimitError(f"{self.stopped} ran out {when}")
