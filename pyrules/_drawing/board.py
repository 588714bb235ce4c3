"""Drawing the items that a kind lists; prolog/model/statements.pl describes them."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from .._bridge.requests import ask
from .._errors import RequestError
from .._layout import Layout
from .._puzzle import Puzzle, Term
from .marks import clue_marks
from .shapes import Path, Shape, Text, box, fitted, paced, text_width

_ARROW = (
    (0, -0.32),
    (0.22, -0.04),
    (0.06, -0.04),
    (0.06, 0.32),
    (-0.06, 0.32),
    (-0.06, -0.04),
    (-0.22, -0.04),
)
_CROWN = (
    (-0.28, 0.28),
    (-0.36, -0.2),
    (-0.15, 0.02),
    (0, -0.32),
    (0.15, 0.02),
    (0.36, -0.2),
    (0.28, 0.28),
)
_DOT = tuple(
    (0.26 * math.cos(n * math.pi / 12), 0.26 * math.sin(n * math.pi / 12)) for n in range(24)
)
_TURNS = {"N": (1, 0), "E": (0, 1), "S": (-1, 0), "W": (0, -1)}
_LONGEST_HEADING = 7.0


@dataclass(frozen=True)
class Box:
    """A square to fill: with a variable's value, or with `sign` if two terms are equal."""

    row: int
    column: int
    x: Term
    y: Term = None
    sign: str = ""

    def content(self, layout: Layout, values: Mapping[int, int]) -> Any:
        """What it shows, given some values: a value, a sign, "." for none; None if unknown."""
        x, y = (values.get(t[1]) if isinstance(t, tuple) else t for t in (self.x, self.y))
        if not self.sign:
            return None if x is None else layout.variables[self.x[1]].shown(x)
        return None if x is None or y is None else self.sign if x == y else "."


class Board:
    """A puzzle's picture, without its title and clues."""

    def __init__(self, puzzle: Puzzle, timeout: float | None) -> None:
        findings = ask("picture", puzzle, timeout)
        findings.require_finished("while drawing")
        self.layout = Layout(puzzle, findings)
        self.givens: dict[int, int] = dict(findings.all("given"))
        self.items: list[Term] = findings.each("item")
        self.caption = " ".join(str(item[1]) for item in self.items if item[0] == "caption")
        self.boxes = [
            Box(*item[1:])
            for item in paced(self.items)
            if item[0] == "tick" or (item[0] == "square" and isinstance(item[3], tuple))
        ]
        self.marks, self.drawn_lines = clue_marks(puzzle)

    def shapes(self, values: Mapping[int, int] | None = None) -> list[Shape]:
        """The empty puzzle, or with `values` the solved one."""
        layers = ("shade", "square", "tick")
        ordered = sorted(self.items, key=lambda item: (*layers, item[0]).index(item[0]))
        shapes = [shape for item in paced(ordered) for shape in self._item(item)]
        for square in paced(self.boxes):
            given = square.content(self.layout, self.givens)
            shown = given if given is not None else square.content(self.layout, values or {})
            shapes += glyph(shown, square.column - 0.5, square.row - 0.5, given is not None)
        return shapes + self.marks

    def _depth(self, side: str) -> float:
        headings = [str(item[3]) for item in self.items if item[:2] == ("heading", side)]
        return (
            min(_LONGEST_HEADING, max((text_width(text, 0.5) for text in headings), default=0))
            + 0.4
        )

    def _item(self, item: Term) -> Iterator[Shape]:
        match item:
            case ("shade", int(row), int(column)):
                yield Path(box(column - 1, row - 1, column, row), "shade")
            case ("square" | "tick" as name, int(row), int(column), content, *_):
                outline = box(column - 1, row - 1, column, row)
                yield Path(outline) if content == "block" else Path(outline, "faint", 0.02)
                if name == "square" and content != "block" and not isinstance(content, tuple):
                    yield from glyph(content, column - 0.5, row - 0.5, True)
            case ("frame", int(top), int(left), int(bottom), int(right)):
                yield Path(box(left - 1, top - 1, right, bottom), "ink", 0.07)
            case ("label", int(row), int(column), text):
                yield Text(column - 0.5, row - 0.5, str(text), fitted(text, 0.9, 0.5), bold=True)
            case ("heading", side, int(line), text):
                size = fitted(text, _LONGEST_HEADING, 0.5)
                if side == "left":
                    yield Text(-0.2, line - 0.5, str(text), size, "end")
                else:
                    yield Text(line - 0.5, -0.2, str(text), size, "start", upright=True)
            case ("band", side, int(first), int(last), text):
                yield from self._band(
                    side == "left", first - 1, last, -self._depth(side), str(text)
                )
            case ("caption", _):
                pass
            case _:
                raise RequestError(f"the kind's drawing lists {item!r}, which cannot be drawn")

    def _band(self, at_left: bool, start: int, end: int, edge: float, text: str) -> Iterator[Shape]:
        def turned(along: float, across: float) -> tuple[float, float]:
            return (across, along) if at_left else (along, across)

        yield Path(box(*turned(start, edge - 0.8), *turned(end, edge)), "shade")
        yield Path(box(*turned(start, edge - 0.8), *turned(end, 0)), "ink", 0.04)
        size = fitted(text, end - start - 0.3, 0.48)
        yield Text(*turned((start + end) / 2, edge - 0.4), text, size, bold=True, upright=at_left)


def glyph(content: Any, x: float, y: float, is_given: bool) -> list[Shape]:
    """The shapes for what a square holds."""
    colour = "ink" if is_given else "answer"
    if content in (None, "."):
        return []
    if content in _TURNS:
        cos, sin = _TURNS[content]
        return [
            Path(tuple((x + a * cos - b * sin, y + a * sin + b * cos) for a, b in _ARROW), colour)
        ]
    outline = {"#": box(-0.5, -0.5, 0.5, 0.5), "dot": _DOT, "queen": _CROWN}.get(content)
    if outline:
        return [Path(outline, colour).moved(x, y)]
    return [Text(x, y, str(content), fitted(content, 0.85, 0.58), colour=colour, bold=is_given)]
