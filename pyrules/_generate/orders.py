"""What a generator is asked for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from math import prod, sqrt
from pathlib import Path
from typing import Literal

from .._errors import RequestError
from .._puzzle import LOGIC_GRID, Category, Kind, Puzzle
from .._results import GRADES, Grade
from .._wording import among, listed
from .themes import USUAL_SIZE, Row, Theme, any_theme, scale

_CHOICES = {
    "difficulty": (None, *GRADES),
    "style": ("english", "formal"),
    "clues": (None, "few", "many"),
    "symmetry": (None, "rotate", "mirror"),
}
LIMITS: dict[str, Sequence[int]] = {
    "level": range(1, 21),
    "categories": range(1, 11),
    "values": range(2, 16),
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
        limits = LIMITS | dict.fromkeys(("rows", "columns"), kind.sizes.sides)
        for name, allowed in limits.items():
            if (value := getattr(self, name)) is not None and value not in allowed:
                name = "the size" if name == "rows" and self.rows == self.columns else name
                fault = f"{name} must be {among(allowed)} for {kind.name} puzzles, not {value}"
                raise RequestError(fault)
        if "square" in kind.notation and len(set(self.size(kind))) > 1:
            raise RequestError(f"a {kind.name} puzzle is square")
        # Other rules, relations, words or pictures may well give other grades.
        if self.difficulty and not (self.like or self.relations or self.words or self.picture):
            self._check_difficulty(kind)

    def grades(self, kind: Kind) -> list[str]:
        """The difficulties that the kind reaches at this size."""
        side = round(sqrt(prod(self.size(kind))))
        side = min(kind.sizes.sides, key=lambda own: abs(own - side))
        return [grade for grade, sides in kind.grades if side in sides]

    def _check_difficulty(self, kind: Kind) -> None:
        if self.difficulty in (met := self.grades(kind)):
            return
        size = f" of {self.size_text(kind)}" * bool(self.size_text(kind))
        remedy = f"they can be {listed(met, 'or')}" if met else "ask for no difficulty"
        if sides := dict(kind.grades).get(self.difficulty or ""):
            remedy += f", or {self.difficulty} at a size {'of ' * (len(sides) < 3)}{among(sides)}"
        raise RequestError(f"{kind.name} puzzles{size} cannot be made {self.difficulty}; {remedy}")

    def _check_like(self, like: Puzzle, kind: Kind) -> None:
        if like.kind != kind.name:
            raise RequestError(f"{like.file} is a {like.kind} puzzle, and no {kind.name}")
        if like.categories:
            raise RequestError("a logic grid's categories are kept by `theme`, and not by `like`")
        if self.rows or self.columns:
            raise RequestError(f"the size is that of {like.file}; give no other")

    def size(self, kind: Kind) -> tuple[int, int]:
        """Rows and columns; for a logic grid, those of its table."""
        if kind.name == LOGIC_GRID:
            values, categories = self.theme.usual if self.theme else USUAL_SIZE
            return self.values or values, self.categories or categories
        if self.picture:
            return len(self.picture), max(map(len, self.picture))
        rows = self.rows or self.columns or kind.sizes.usual
        return rows, self.columns or rows

    def size_text(self, kind: Kind) -> str | None:
        if not self.like:
            has_size = kind.name == LOGIC_GRID or "rows" in kind.options
            return "x".join(map(str, self.size(kind))) if has_size else None
        if board := self.like._program.board():
            return f"{len(board)}x{len(board[0])}"
        size = self.like._program.fact("size")
        return "x".join(map(str, size[1:])) if size else None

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
