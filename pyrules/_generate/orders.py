"""What a generator is asked for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Literal

from .._errors import RequestError
from .._puzzle import Category, Kind, Puzzle
from .._results import Grade
from .._wording import listed
from .themes import Row, Theme, any_theme, scale

_CHOICES = {
    "difficulty": (None, "easy", "medium", "hard", "expert"),
    "style": ("english", "formal"),
    "clues": (None, "few", "many"),
    "symmetry": (None, "rotate", "mirror"),
}
_CLASSIC_LEVEL = 5
_OF_ANY_KIND = ("kind", "difficulty", "clues", "like", "rule_files", "folder")


@dataclass(frozen=True, kw_only=True)
class Order:
    """The options of `generate`; docs/generating.md describes each."""

    kind: str
    difficulty: Grade | None = None
    clues: Literal["few", "many"] | None = None
    rows: int | None = None
    columns: int | None = None
    symmetry: Literal["rotate", "mirror"] | None = None
    unique: bool = True
    categories: int | None = None
    values: int | None = None
    level: int | None = None
    style: Literal["english", "formal"] = "english"
    theme: Theme | None = None
    words: Sequence[str] = ()
    picture: Sequence[str] = ()
    like: Puzzle | None = None
    rule_files: tuple[tuple[str, str], ...] = ()
    folder: str | None = None
    """Where the puzzle will be kept, if not beside its rule files."""

    def check(self, kind: Kind) -> None:
        """Refuse what cannot be asked of this kind."""
        if self.like:
            self._check_like(self.like, kind)
        elif not kind.options:
            raise RequestError(f"a {kind.name} puzzle has no rules of its own to generate from")
        for name, value in vars(self).items():
            applies = name in _OF_ANY_KIND or name in kind.options
            if not applies and value not in (getattr(Order, name), []):
                raise RequestError(f"the option `{name}` does not apply to {kind.name} puzzles")
            if name in _CHOICES and value not in _CHOICES[name]:
                raise RequestError(f"{name} must be {listed(filter(None, _CHOICES[name]), 'or')}")
        if self.difficulty and not self.unique:
            raise RequestError("only a unique puzzle has a difficulty")
        limits = {"level": (1, 20), "categories": (1, 10), "values": (2, 15)}
        limits |= dict.fromkeys(("rows", "columns"), (kind.sizes.least, kind.sizes.greatest))
        for name, (low, high) in limits.items():
            if getattr(self, name) is not None and getattr(self, name) not in range(low, high + 1):
                raise RequestError(f"{name} must be from {low} to {high} for {kind.name} puzzles")
        if "square" in kind.notation and len(set(self.size(kind))) > 1:
            raise RequestError(f"a {kind.name} puzzle is square")

    def _check_like(self, like: Puzzle, kind: Kind) -> None:
        if like.kind != kind.name:
            raise RequestError(f"{like.file} is a {like.kind} puzzle, and no {kind.name}")
        if like.categories:
            raise RequestError("a logic grid's categories are kept by `theme`, and not by `like`")
        if self.rows or self.columns:
            raise RequestError(f"the size is that of {like.file}; give no other")

    def size(self, kind: Kind) -> tuple[int, int]:
        if self.picture:
            return len(self.picture), max(map(len, self.picture))
        rows = self.rows or self.columns or kind.sizes.usual
        return rows, self.columns or rows

    def cells(self) -> list[list[int]]:
        """The picture as 0s and 1s."""
        width = max(map(len, self.picture), default=0)
        return [[int(mark not in " ._0-") for mark in row.ljust(width)] for row in self.picture]

    def word_list(self) -> list[str]:
        words = sorted({word.upper() for word in self.words or _usual_words()})
        if unfit := [word for word in words if not word.isalpha()]:
            raise RequestError(f'"{unfit[0]}" is not a word of letters alone')
        return words

    def drawn_theme(self, seed: int) -> Theme:
        """The theme of one puzzle, with just its categories and values."""
        salt = f"{seed} {self.difficulty}"
        # Levels and users' own clues speak of positions, and one category has nothing else.
        needs_row = bool(self.relations or self.rule_files or self.categories == 1)
        whole = self.theme or any_theme(self.categories, self.values, needs_row, salt)
        theme = whole.drawn(self.categories, self.values, salt)
        if not theme.row and (needs_row or len(theme.categories) == 1):
            theme = replace(theme, row=Row(), story="" if theme.is_told else theme.story)
        if self.style == "formal":
            return replace(theme, title=None, categories=tuple(map(_unspaced, theme.categories)))
        return theme

    @property
    def relations(self) -> int:
        """The level, or 0 for the clues of a magazine."""
        is_classic = self.style == "formal" and not self.theme
        return self.level or (_CLASSIC_LEVEL if is_classic else 0)


def _unspaced(category: Category) -> Category:
    """Formal rules are easier to read with no quotes, but an amount needs its spaces."""
    name, *values = (re.sub(r"\s+", "-", text) for text in (category.name, *category.values))
    return Category(name, category.values if scale(category) else tuple(values))


@cache
def _usual_words() -> list[str]:
    return (Path(__file__).parent / "words.txt").read_text(encoding="utf-8").split()
