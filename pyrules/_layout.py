"""A puzzle's variables, and where each stands in a solution."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

from ._bridge.findings import Findings, Instance
from ._puzzle import Puzzle
from ._results import Part
from ._syntax.terms import decoded
from ._syntax.text import fold
from ._syntax.writer import name_of, written
from ._terms import Compound, Label, Shape, Shown, Term


@dataclass(frozen=True)
class Variable:
    term: Compound
    """As a formal rule names it."""
    low: int
    high: int
    symbols: tuple[Shown, ...]

    @property
    def name(self) -> str:
        return (
            ":".join(self.entry)
            if self.term[0] in ("value", "pair")
            else written(decoded(self.term))
        )

    @property
    def entry(self) -> tuple[str, str]:
        """Its category and its value, in a logic grid."""
        category, value = [*self.term][1:3]
        return str(category), str(value)

    @property
    def partners(self) -> str | None:
        """If it pairs a value with a category other than the first, as on a printed grid: that."""
        return str(self.term[-1]) if self.term[0] == "pair" else None

    @property
    def share(self) -> tuple[str, Term] | None:
        """If it is of a shared category: that, and the value or the position whose share it is."""
        match self.term:
            case ("share", ("literal", str(category)), entity):
                return category, entity
        return None

    @property
    def cell(self) -> tuple[int, int] | None:
        """Its row and column, if it is at a cell."""
        match self.term:
            case ("cell", int(row), int(column)):
                return row, column
        return None

    @property
    def side(self) -> tuple[str, int, int] | None:
        """Which side of which row and column, if it is at the side of a cell."""
        match self.term:
            case ("top" | "bottom" | "left" | "right" as side, [("cell", int(row), int(column))]):
                return side, row, column
        return None

    @property
    def words(self) -> str:
        """Its name in a sentence."""
        match self.term:
            case ("edge", [*cells]):
                return "-".join(written(decoded(cell)) for cell in cells)
            case (side, [cell]):
                return f"the {side} of {written(decoded(cell))}"
        return self.name

    def shown(self, value: int) -> Shown:
        return self.symbols[value] if self.symbols else value

    def value_of(self, shown: object) -> int | None:
        """The inverse of `shown`, if the variable can take it."""
        if self.symbols:
            spelt = [str(symbol).upper() for symbol in self.symbols]
            sign = str(shown).strip().upper()
            return spelt.index(sign) if sign in spelt else None
        return shown if type(shown) is int and self.low <= shown <= self.high else None


class Layout:
    """Variables are known by their place, from 1. In the shape, each is ("unknown", place)."""

    def __init__(self, puzzle: Puzzle, findings: Findings) -> None:
        self.puzzle = puzzle
        self.variables = {
            place: Variable(_term(name), low, high, tuple(symbols))
            for place, (name, low, high, symbols) in enumerate(findings.variables, 1)
        }
        shape = findings.shape
        self.shape: Shape = shape if isinstance(shape, tuple) else ("rows", shape)
        named = self.shape[1] if self.shape[0] == "named" else []
        self.truths = {entry[1][1] for _, _, entry in named if entry[0] == "truth"}
        """The places of a program's chosen relations."""
        self.has_row = puzzle._program.fact("row") is not None
        # A user's own N and S are no arrows.
        is_worded = puzzle.categories or puzzle._program.outline
        self.legend = {} if is_worded else {each.symbol: each for each in findings.symbols}
        self.placed = {_term(each.name): each for each in findings.placed}
        self.clue_names = dict(findings.clue_names)
        self._signs: dict[object, dict[Shown, str]] = {}

    def signs(self, place: int) -> dict[Shown, str]:
        """The sign for each of a variable's values that is drawn as one."""
        variable = self.variables[place]
        key = variable.low, variable.high, variable.symbols
        if key not in self._signs:
            self._signs[key] = {
                shown: meaning.sign
                for shown, meaning in self.legend.items()
                if variable.value_of(shown) is not None
                and meaning.sign != "text"
                # A number may be a clue too, which `none` only puts in words.
                and (meaning.sign != "none" or (variable.symbols and shown != "."))
            }
        return self._signs[key]

    def empty(self, place: int) -> Shown | None:
        """The symbol that leaves its cell empty, if the variable has one besides a dot."""
        return next((shown for shown, sign in self.signs(place).items() if sign == "none"), None)

    def fact_text(self, place: int, value: int) -> str:
        """That fact, as a formal rule."""
        variable = self.variables[place]
        if variable.cell and str(symbol := variable.shown(value)).isalpha():
            return f"{variable.name} = {symbol}"
        if self.puzzle._program.outline is None:
            return written(decoded(self.fact(place, value)))
        if place in self.truths:
            return variable.name if value else f"not {variable.name}"
        shown = variable.shown(value)
        return f"{variable.name} = {shown if isinstance(shown, int) else name_of(shown)}"

    def fact(self, place: int, value: int) -> tuple[str, Term, Term]:
        """The formula that says that a variable has a value."""
        term = self.variables[place].term
        if not self.puzzle.categories:
            return ("eq", term, value)
        if share := self.variables[place].share:
            shown = self.variables[place].shown(value)
            return ("eq", term, ("shared", ("literal", share[0]), ("literal", shown)))
        anchor = self.variables[value].term
        return ("same", term, ("place", value)) if self.has_row else ("same", anchor, term)


def _term(name: Compound | Shown) -> Compound:
    match name:
        case (":", category, value):
            return ("value", category, value)
        case ("share", category, int(position)):
            return ("share", ("literal", category), ("place", position))
        case ("share", category, (":", *entry)):
            return ("share", ("literal", category), ("value", *entry))
    return name if isinstance(name, tuple) else ("name", str(name))


def parts(puzzle: Puzzle, labels: list[Label]) -> tuple[Part, ...]:
    """The parts of a puzzle that some labels stand for."""
    clues = puzzle._clues_by_key()

    def part(label: Label) -> Part:
        match label:
            case ("clue", key):
                return Part("clue", clues[key].text, clues[key].line)
            case ("sited", site, words):
                return Part("given", site, _words=words)
        return Part("given" if label[0] == "given" else "rule", label[1])

    return tuple(map(part, dict.fromkeys(labels)))


def instance_parts(puzzle: Puzzle, instances: list[Instance]) -> tuple[Part, ...]:
    """The clues that some instances belong to."""
    return with_instances(puzzle, parts(puzzle, [("clue", n) for n, _ in instances]), instances)


def with_instances(
    puzzle: Puzzle, some: tuple[Part, ...], instances: list[Instance]
) -> tuple[Part, ...]:
    """The parts, each with those of the instances that are its own."""
    texts: dict[int | None, list[str]] = defaultdict(list)
    if outline := puzzle._program.outline:
        for line, values in instances:
            if values:
                texts[line].append(outline.with_numbers(substituted(outline.cases[line], values)))
    return tuple(replace(part, instances=tuple(texts[part.line])) for part in some)


def substituted(text: str, values: Iterable[tuple[str, Shown]]) -> str:
    """A program's text with values in place of some variables."""
    known = {name: str(v) if isinstance(v, int) else name_of(v) for name, v in values}
    return re.sub(r'"[^"]*"|\?\w+', lambda found: known.get(fold(found[0]), found[0]), text)
