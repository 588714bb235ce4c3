"""Where on the picture a clue is printed, and what is printed at each place, in words."""

import re
from collections import defaultdict
from collections.abc import Iterator, Set

from .._terms import Label
from .inputs import Square
from .scene import Cage, Cell, Figure, Ground, Note, Scene, Sign, Total, Writing
from .shapes import Point, middle_of

_CELL = r"r(\d+)c(\d+)"
_CORNER = re.compile(rf"(top|bottom) (left|right) corner of {_CELL}")
_SPAN = re.compile(rf"{_CELL}(?:[-:]{_CELL})?")
_LINE = re.compile(r"(?:the (top|bottom|left|right) of )?\b(row|column) (\d+)")


class Citations:
    def __init__(self, scene: Scene) -> None:
        self.words: dict[Point, list[str]] = defaultdict(list)
        """What a screen reader says is printed at each point."""
        for figure in scene.figures:
            for point, words in _read_out(scene, figure):
                self.words[point].append(words)
        self._squares = {one.place: one.point for one in scene.inputs if isinstance(one, Square)}
        self._totals: dict[tuple[Cell, str], str] = {
            (f.cell, f.way): f.text for f in scene.figures if isinstance(f, Total)
        }
        self._cornered = {
            middle_of(*(min(figure.cells) if isinstance(figure, Cage) else figure.cell))
            for figure in scene.figures
            if isinstance(figure, Cage | Note)
        }
        middles = [one.middle for one in scene.inputs] or [(0, 0)]
        self._rim: dict[tuple[str, float], list[Writing]] = defaultdict(list)
        (left, right), (top, bottom) = ((min(v), max(v)) for v in zip(*middles, strict=True))
        grounds = {f.middle for f in scene.figures if isinstance(f, Ground)}
        for figure in scene.figures:
            if isinstance(figure, Writing) and figure.middle not in grounds:
                x, y = figure.middle
                sides = {"left": x < left, "right": x > right, "top": y < top, "bottom": y > bottom}
                for side in filter(sides.get, sides):
                    self._rim[side, y if side in ("left", "right") else x].append(figure)

    def rim_words(self, point: Point) -> Iterator[str]:
        """What stands round the board, in line with a point."""
        x, y = point
        for side, line in (("left", y), ("right", y), ("top", x), ("bottom", x)):
            if labels := sorted(self._rim.get((side, line), ()), key=lambda label: label.middle):
                yield f"{side} {' '.join(label.text for label in labels)}"

    def spots(self, label: Label, scope: Set[int]) -> list[Point]:
        """Where the clue that a label names is printed. `scope` has the places that it is about."""
        if label[0] == "clue":
            return []
        words = label[-1]
        if corner := _CORNER.search(words):
            down, across = corner[1] == "bottom", corner[2] == "right"
            return [(int(corner[4]) - 1 + across, int(corner[3]) - 1 + down)]
        if total := self._total(scope, words.split()):
            return [total]
        if line := _LINE.search(words):
            sides = ("left", "right") if line[2] == "row" else ("top", "bottom")
            numbers = re.findall(r"\d+", _LINE.sub("", words))
            return [
                printed.middle
                for side in ([line[1]] if line[1] else sides)
                for printed in self._rim.get((side, int(line[3]) - 0.5), ())
                if printed.text in numbers
            ]
        spans = (
            middle_of((int(r) + int(r2 or r)) / 2, (int(c) + int(c2 or c)) / 2)
            for r, c, r2, c2 in _SPAN.findall(words)
        )
        return [
            (x - 0.27, y - 0.27) if (x, y) in self._cornered else (x, y)
            for x, y in spans
            if (x, y) in self.words
        ]

    def _total(self, scope: Set[int], words: list[str]) -> Point | None:
        """The total that stands just before a run of squares, if it is among the words."""
        points = [self._squares[place] for place in scope if place in self._squares]
        if points:
            x, y = min(points)
            for way, (across, down) in (("east", (1, 0)), ("south", (0, 1))):
                cell = int(y) + 1 - down, int(x) + 1 - across
                is_run = all(py == y if across else px == x for px, py in points)
                if is_run and self._totals.get((cell, way), "") in words:
                    return x - 0.8 * across - 0.2 * down, y - 0.78 * down - 0.2 * across
        return None


def _read_out(scene: Scene, figure: Figure) -> Iterator[tuple[Point, str]]:
    match figure:
        case Writing(middle, text):
            yield middle, text
        case Sign(middle, name) if name != "point":
            meanings = (each.one for each in scene.layout.legend.values() if each.sign == name)
            yield middle, next(meanings, name.replace("_", " "))
        case Total(cell, way, text):
            yield middle_of(*cell), f"{text} {'across' if way == 'east' else 'down'}"
        case Note(cell, text):
            yield middle_of(*cell), f"marked {text}"
        case Cage(cells, text):
            for cell in cells:
                yield middle_of(*cell), f"in the {text} cage of {len(cells)}"
        case Ground(middle, "block"):
            yield middle, "black"
