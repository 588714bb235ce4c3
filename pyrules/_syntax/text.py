"""Lines and statements, which remember where they were written."""

import re
import unicodedata
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from .._errors import Diagnostic

_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_SPACES = re.compile("[\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\x0b\x0c\x85]")
# Surrogates break Prolog, controls could drive a terminal, and rules.lark uses U+E000..U+E002.
_UNUSABLE = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\ud800-\udfff\ue000-\ue002\ufffe\uffff]")
_PLAIN = str.maketrans("‘’‚′´“”„″‐‑‒–—−", "'''''\"\"\"\"------")


class Line(NamedTuple):
    number: int
    text: str


class Span(NamedTuple):
    """Offsets into a statement."""

    start: int
    end: int


class Refusal(Exception):
    """A statement cannot be read. `start` and `end` are offsets into it."""

    def __init__(self, message: str, start: int = 0, end: int | None = None) -> None:
        super().__init__(message)
        self.message, self.start, self.end = message, start, end


class Level(Enum):
    ASSUMPTION = auto()
    """A fixed reading, which is shown only if the puzzle does not come out."""
    NOTE = auto()
    GUESS = auto()
    """A reading that the verdict depends on, and that `strict` refuses."""


class Remark(NamedTuple):
    """Something that the writer should know about a reading."""

    message: str
    start: int
    end: int
    level: Level = Level.GUESS


@dataclass(frozen=True)
class Statement:
    """Text from one or more lines."""

    text: str
    pieces: tuple[tuple[int, Line, int], ...]
    """For each line: where its part starts in the text, the line, and where in the line."""
    marked: bool = False
    """Whether it had a number or a bullet."""
    goes_on: bool = False
    """Whether it follows another sentence of its paragraph."""

    @classmethod
    def of(
        cls, line: Line, start: int = 0, end: int | None = None, marked: bool = False
    ) -> "Statement":
        part = line.text[start:end]
        return cls(part.strip(), ((0, line, start + len(part) - len(part.lstrip())),), marked)

    @property
    def line(self) -> int:
        return self.pieces[0][1].number

    def joined(self, other: "Statement") -> "Statement":
        offset = len(self.text) + 1
        later = tuple((start + offset, line, column) for start, line, column in other.pieces)
        return Statement(f"{self.text} {other.text}", self.pieces + later, self.marked)

    def part(self, start: int, end: int) -> "Statement":
        """A stretch of the text, as a statement of its own."""
        first = max(offset for offset, _, _ in self.pieces if offset <= start)
        pieces = tuple(
            (max(offset - start, 0), line, column + max(start - offset, 0))
            for offset, line, column in self.pieces
            if first <= offset < end
        )
        return Statement(self.text[start:end], pieces, self.marked and not start, start > 0)

    def diagnostic(
        self, file: str, message: str, start: int = 0, end: int | None = None
    ) -> Diagnostic:
        offset, line, column = next(p for p in reversed(self.pieces) if p[0] <= max(start, 0))
        column += start - offset
        width = min((len(self.text) if end is None else end) - start, len(line.text) - column)
        return Diagnostic(file, line.number, column + 1, message, line.text, max(width, 1))


def clean(text: str) -> str:
    """Undo what editors do to a line without the writer seeing it."""
    if text.isascii() and text.isprintable():
        return text
    text = _SPACES.sub(" ", _INVISIBLE.sub("", text))
    return unicodedata.normalize("NFC", _UNUSABLE.sub("\ufffd", text))


def straight(text: str) -> str:
    """Plain quotes and dashes, at the same offsets."""
    return text if text.isascii() else text.translate(_PLAIN)


def fold(text: str) -> str:
    """The form in which text is compared, at the same offsets."""
    if text.isascii():
        return text.lower()
    return "".join(letter.lower()[0] for letter in straight(text)).replace("ς", "σ")


def quoted(text: str) -> str:
    """Text in quotes, as the grammars read it."""
    return '"' + re.sub('["“”„″]', lambda quote: quote[0] * 2, text) + '"'


def unquoted(text: str) -> str:
    """The inverse of `quoted`; also takes backticks."""
    return text[1:-1] if text[0] == "`" else re.sub('(["“”„″])\\1', r"\1", text[1:-1])
