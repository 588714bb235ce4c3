"""What has been read of a puzzle so far."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import takewhile

from .. import _limits
from .._errors import Clue, Diagnostic, LimitError
from .._puzzle import Category, Testimony, clue_key
from .._terms import Fact, NumericFact, Sort, Term
from .directives import Directive
from .formulas import Aim, Formula, Objective
from .text import Level, Refusal, Remark, Statement
from .writer import written


@dataclass
class Ledger:
    """Collects facts and faults, so that all of the faults can be shown together."""

    file: str
    templates: tuple[str, ...] = ()
    deadline: float | None = None
    """When reading must end, by `time.monotonic`."""
    functions: Mapping[str, Sort] = field(default_factory=dict)
    story: str = ""
    categories: tuple[Category, ...] = ()
    facts: list[Fact] = field(default_factory=list)
    clues: list[Clue] = field(default_factory=list)
    questions: list[str] = field(default_factory=list)
    options: dict[int, tuple[Clue, ...]] = field(default_factory=dict)
    testimony: Testimony | None = None
    found_categories: tuple[str, ...] = ()
    locations: dict[Term, tuple[int, int]] = field(default_factory=dict)
    errors: list[Diagnostic] = field(default_factory=list)
    refused: set[Statement] = field(default_factory=set)
    warnings: list[Diagnostic] = field(default_factory=list)
    guesses: list[Diagnostic] = field(default_factory=list)
    assumptions: list[Diagnostic] = field(default_factory=list)

    def complain(self, statement: Statement, refusal: Refusal) -> None:
        fault = statement.diagnostic(self.file, refusal.message, refusal.start, refusal.end)
        self.errors.append(fault)
        self.refused.add(statement)

    @contextmanager
    def reading(self, statement: Statement) -> Iterator[None]:
        """Record a refusal of this statement, and go on to the next."""
        self.seconds_left()
        try:
            yield
        except Refusal as refusal:
            self.complain(statement, refusal)

    def seconds_left(self) -> float | None:
        """Raises LimitError if there are none."""
        left = None if self.deadline is None else self.deadline - time.monotonic()
        if left is not None and left <= 0:
            raise LimitError("time ran out while the puzzle was being read")
        return left

    def remark(self, statement: Statement, remarks: list[Remark]) -> None:
        for message, start, end, level in dict.fromkeys(remarks):
            note = statement.diagnostic(self.file, message, start, end)
            (self.assumptions if level is Level.ASSUMPTION else self.warnings).append(note)
            if level is Level.GUESS:
                self.guesses.append(note)

    def add_clue(self, statement: Statement, formula: Formula, term: Term) -> int:
        """Returns its key."""
        if isinstance(formula, Aim):
            self.add_aim(statement, isinstance(formula, Objective))
        earlier = takewhile(lambda clue: clue.line == statement.line, reversed(self.clues))
        key = clue_key(statement.line, len(list(earlier)))
        self.facts.append(("clue", key, term))
        self.clues.append(Clue(statement.line, statement.text, written(formula)))
        return key

    def add_aim(self, statement: Statement, is_objective: bool) -> None:
        self.locations.setdefault("aim", (statement.line, 1))
        if not is_objective:
            return
        line, _ = self.locations.setdefault("objective", (statement.line, 1))
        if line != statement.line:
            message = f"line {line} has an objective already; add the two up, with a weight on each"
            self.complain(statement, Refusal(message))

    def add_directive(self, directive: Directive, *arguments: int) -> None:
        """Add the fact of a directive that may be given only once."""
        name, statement = directive.name, directive.statement
        if name in self.locations:
            line, _ = self.locations[name]
            raise Refusal(f"`{name}` was given on line {line} already; remove one")
        self.locations[name] = statement.line, statement.pieces[0][2] + 1
        fact: NumericFact = (name, *arguments)
        self.facts.append(fact)

    def has_room_for(self, statements: list[Statement]) -> bool:
        if len(statements) > _limits.CLUES:
            refusal = Refusal(f"a puzzle may have at most {_limits.CLUES:,} clues")
            self.complain(statements[_limits.CLUES], refusal)
        return len(statements) <= _limits.CLUES
