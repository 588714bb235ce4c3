"""A puzzle's variables, and where each stands in a solution."""

from dataclasses import dataclass
from typing import Any

from ._bridge.requests import Findings
from ._puzzle import Puzzle, Term
from ._results import Part
from ._syntax.terms import decoded
from ._syntax.writer import written


@dataclass(frozen=True)
class Variable:
    term: Term
    """As a formal rule names it."""
    low: int
    high: int
    symbols: tuple[Any, ...]

    @property
    def name(self) -> str:
        return ":".join(self.term[1:]) if self.term[0] == "value" else written(decoded(self.term))

    def shown(self, value: int) -> Any:
        return self.symbols[value] if self.symbols else value

    def value_of(self, shown: Any) -> int | None:
        """The inverse of `shown`, if the variable can take it."""
        if self.symbols:
            spelt = [str(symbol).upper() for symbol in self.symbols]
            sign = str(shown).strip().upper()
            return spelt.index(sign) if sign in spelt else None
        return shown if type(shown) is int and self.low <= shown <= self.high else None


class Layout:
    """Variables are known by their place, from 1. In the shape, each is ("slot", place)."""

    def __init__(self, puzzle: Puzzle, findings: Findings) -> None:
        self.puzzle = puzzle
        self.variables = {
            place: Variable(_term(name), low, high, tuple(symbols))
            for place, (name, low, high, symbols) in enumerate(findings.all("variable"), 1)
        }
        self.shape = findings.last("shape")
        self.has_row = puzzle._program.fact("row") is not None

    def fact(self, place: int, value: int) -> Term:
        """The formula that says that a variable has a value."""
        term = self.variables[place].term
        if not self.puzzle.categories:
            return ("eq", term, value)
        anchor = self.variables[value].term
        return ("same", term, ("place", value)) if self.has_row else ("same", anchor, term)


def _term(name: Term) -> Term:
    if isinstance(name, tuple):
        return ("value", *name[1:]) if name[0] == ":" else name
    return ("name", str(name))


def parts(puzzle: Puzzle, labels: list[Term]) -> tuple[Part, ...]:
    """The parts of a puzzle that some labels stand for."""
    texts = {clue.line: clue.text for clue in puzzle.clues}
    return tuple(
        Part(role, texts[which], which) if role == "clue" else Part(role, which)
        for role, which in dict.fromkeys(labels)
    )
