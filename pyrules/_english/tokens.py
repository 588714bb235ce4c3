"""The pieces that a sentence is cut into."""

from dataclasses import dataclass, field
from typing import Any

from .._syntax.text import Refusal
from .words import Word

PROPERTIES = frozenset(["VALUE", "SUPERLATIVE", "PLACE", "ORDINAL", "FROM"])
RELATIONS = frozenset(
    ["DIRECTION", "COMPARATIVE", "MULTIPLE", "NEXT_TO", "_BETWEEN", "_AWAY", "_WITHIN"]
)


@dataclass(eq=False)
class Token:
    """A terminal of english.lark, with the description that comes before it."""

    terminal: str
    words: list[Word]
    meaning: Any = None
    gap: list[Word] = field(default_factory=list)
    after: list[Word] = field(default_factory=list)
    """The description that follows, up to the next token."""
    index: int = 0

    @property
    def start(self) -> int:
        return self.words[0].start

    @property
    def end(self) -> int:
        return self.words[-1].end

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)


def refusal(where: Token | Word, message: str) -> Refusal:
    return Refusal(message, where.start, where.end)


def texts(words: list[Word]) -> list[str]:
    return [word.text for word in words]
