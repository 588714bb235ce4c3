"""A puzzle that has been read."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal, NamedTuple, cast

from ._errors import Clue, Diagnostic
from ._terms import Fact, Shown, Term
from ._wording import among, listed

LOGIC_GRID = "logic-grid"
_NEXT_ON_LINE = 10**10


def clue_key(line: int, earlier: int) -> int:
    """What Prolog calls a clue: its line, unless earlier clues start on that line too."""
    return line + earlier * _NEXT_ON_LINE


def line_of(key: int) -> int:
    return key % _NEXT_ON_LINE


@dataclass(frozen=True)
class Category:
    """A category of a logic grid, as declared."""

    name: str
    values: tuple[str, ...]
    shared: bool = False
    """Whether several entities may have one value. A puzzle's first category is never shared."""


class Sizes(NamedTuple):
    usual: int
    sides: tuple[int, ...]


Trait = Literal[
    "square", "no_board", "regions", "digits", "no_zero", "runs", "equations", "signs", "program"
]
DirectiveType = Literal["number", "numbers", "rim", "cells", "words"]


@dataclass(frozen=True)
class Kind:
    """What a kind says of itself. prolog/model/description.pl explains each field."""

    name: str
    title: str
    other_names: tuple[str, ...]
    rules: str
    key: str
    tokens: tuple[str, ...]
    """How each is written, in words."""
    directives: tuple[tuple[str, DirectiveType], ...]
    notation: frozenset[Trait]
    sizes: Sizes
    grades: tuple[tuple[str, tuple[int, ...]], ...]
    """Each difficulty that can be generated, with the sides at which it can."""
    options: tuple[str, ...]
    attempts: int

    @property
    def has_board(self) -> bool:
        return "no_board" not in self.notation

    @property
    def grade_words(self) -> str:
        """Such as "easy, medium or hard (size from 6 to 9)"."""
        words = (
            grade if sides == self.sizes.sides else f"{grade} (size {among(sides)})"
            for grade, sides in self.grades
        )
        return listed(words, "or")


class Aside(NamedTuple):
    """Something that a file has beside a puzzle, such as its author, which `convert` must mind."""

    name: str
    text: str | None = None
    """As a comment, unless it is an answer or is too long for one."""


class Choice(NamedTuple):
    """An unknown function or relation, which has a variable for each case of its sets."""

    name: str
    sets: tuple[str, ...]
    among: str | None
    is_circuit: bool = False


class Ask(NamedTuple):
    form: Literal["truth", "value", "matches"]
    names: tuple[str, ...] = ()
    sets: tuple[str, ...] = ()
    """For each of its variables, the set that it is said to be in, or ""."""


@dataclass(frozen=True)
class Outline:
    """What reports need to know of a rules program."""

    sets: Mapping[str, Sequence[Shown]]
    choices: tuple[Choice, ...]
    asks: tuple[Ask, ...]
    cases: Mapping[int, str]
    """For each line that starts with `for every`, what it says of each case."""
    numbers: Mapping[str, Shown]
    """What facts give for texts such as `need(early)`, in lower case and with no spaces."""
    statements: tuple[tuple[int, str], ...]
    """The line and the text of all but the asks."""

    def with_numbers(self, text: str) -> str:
        """The text, with what the facts give in place of each such part."""

        def number(part: re.Match[str]) -> str:
            return str(self.numbers.get(re.sub(r'[\s"]', "", part[0].lower()), part[0]))

        return re.sub(r"\w+\([^()?]*\)", number, text)


class Spoken(NamedTuple):
    """A clue that is one speaker's statement."""

    speaker: tuple[str, str]
    """A category and a value."""
    words: str
    is_of_others: bool
    """Whether it is true or false whatever the speaker is."""


class Testimony(NamedTuple):
    """What it takes to explain a puzzle whose statements may be false."""

    traits: tuple[str, ...]
    """The categories of roles and of guilt."""
    honest: tuple[str, str] | None
    """The category and the value of those who tell the truth, if there are just two roles."""
    speech: Mapping[int, Spoken]
    """By the key of its clue."""


@dataclass(frozen=True)
class Program:
    """What Prolog is told about a puzzle, and where each part of it was written."""

    kind: Kind
    facts: tuple[Fact, ...]
    rule_files: tuple[tuple[str, str], ...] = ()
    """The path and the text of each."""
    lines: Mapping[int, str] = field(default_factory=dict)
    locations: Mapping[Term, tuple[int, int]] = field(default_factory=dict)
    """The line and column of each directive, row and cell."""
    assumptions: tuple[Diagnostic, ...] = ()
    """Likely readings, which are worth a look only if the puzzle does not come out."""
    source: tuple[tuple[int, str], ...] = field(default=(), compare=False)
    """The number and text of each line that was read, so that more can be read in their light."""
    asides: tuple[Aside, ...] = field(default=(), compare=False)
    options: Mapping[int, tuple[Clue, ...]] = field(default_factory=dict)
    """The lettered options of each question that has some, by its number."""
    found_categories: tuple[str, ...] = ()
    """As lines, if they were taken from the prose."""
    testimony: Testimony | None = None
    read_seconds: float = field(default=0.0, compare=False)
    outline: Outline | None = None
    origin: object = field(default=None, compare=False)
    """The Source of a rules program, which has its data."""

    def fact(self, name: str) -> Fact | None:
        """The first fact with this name, or None."""
        return next((fact for fact in self.facts if fact[0] == name), None)

    def board(self) -> list[list[Shown]] | None:
        """The rows of tokens, if a board was written."""
        match self.fact("board"):
            case (_, rows):
                return cast("list[list[Shown]]", rows)
        return None

    def recorded(self, key: str) -> str | None:
        """What the record of a set has under this key, such as its grade."""
        texts = (aside.text for aside in self.asides if aside.name == f'"{key}"')
        return next((text.partition(": ")[2] for text in texts if text), None)

    def has_aim(self) -> bool:
        """Whether there is an objective or a wish."""
        return "aim" in self.locations

    def formulas(self) -> Iterator[tuple[int, Term]]:
        """The key and the formula of each clue."""
        for fact in self.facts:
            match fact:
                case ("clue", int(key), formula):
                    yield key, formula


@dataclass(frozen=True)
class Puzzle:
    """A puzzle, as `load` and `loads` return it."""

    file: str
    line: int
    """Where it starts in its file."""
    kind: str
    title: str | None
    story: str
    """The prose before the first category, which is not read as clues."""
    categories: tuple[Category, ...]
    clues: tuple[Clue, ...]
    questions: tuple[str, ...]
    warnings: tuple[Diagnostic, ...]
    _program: Program = field(repr=False, hash=False)
    guesses: tuple[Diagnostic, ...] = ()
    """The warnings about readings that are not certain. Every result depends on them."""

    def _asked(self) -> list[str]:
        """The questions, each followed by its options."""
        options = self._program.options
        return [
            text
            for number, question in enumerate(self.questions)
            for text in (question, *(option.text for option in options.get(number, ())))
        ]

    def _clues_by_key(self) -> dict[int, Clue]:
        return {
            clue_key(line, earlier): clue
            for line, clues in groupby(self.clues, lambda clue: clue.line)
            for earlier, clue in enumerate(clues)
        }
