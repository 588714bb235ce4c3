"""Words as lines, paragraphs and tables. The unit is the point."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from .shapes import Path, Shape, Text, box, paced, text_width
from .sheet import Sheet, stacked

Measure = Callable[[str, float, bool], float]
"""The width of a text at a size, bold or not."""

_LEADING = 1.32
# A longer paragraph is cut into pieces, so that each fits on a page.
_LINES_KEPT_TOGETHER = 12
_MARKER = re.compile(r"(\d+[.)]|•)\s+")


def estimate(text: str, size: float, bold: bool) -> float:
    """For where the font is not known."""
    return text_width(text, size) * (1 if bold else 0.94)


@dataclass(frozen=True)
class Type:
    measure: Measure
    size: float
    bold: bool = False
    colour: str = "ink"

    def width(self, text: str) -> float:
        return self.measure(text, self.size, self.bold)

    def text(self, text: str, x: float, y: float) -> Text:
        return Text(x, y, text, self.size, "start", self.colour, self.bold)

    def lines(self, text: str, room: float) -> Iterator[str]:
        """A word is broken only if it is longer than a line."""
        line = ""
        for word in re.findall(r"\S+ *", re.sub(r"\s", " ", text)):
            for piece in [word] if self.width(word.rstrip()) <= room else word:
                if line and self.width((line + piece).rstrip()) > room:
                    yield line.rstrip()
                    line = ""
                line += piece
        yield line.rstrip()

    def shortened(self, text: str, room: float) -> str:
        if self.width(text) <= room:
            return text
        return next(self.lines(text, room - self.width("…"))) + "…"

    def block(self, text: str, width: float) -> Sheet:
        return stacked(self._pieces("", text, 0, width))

    def paragraphs(self, texts: Sequence[str], width: float) -> list[Sheet]:
        """Each has a gap below it. Numbers and bullets hang at the left."""
        markers = [found[1] if (found := _MARKER.match(text)) else "" for text in texts]
        indent = max((self.width(f"{marker}  ") for marker in markers if marker), default=0)
        sheets = []
        for marker, text in paced(zip(markers, texts, strict=True)):
            *pieces, last = self._pieces(marker, text[len(marker) :], indent * bool(marker), width)
            sheets += [*pieces, Sheet(last.shapes, width, last.height + 0.4 * self.size)]
        return sheets

    def _pieces(self, marker: str, text: str, indent: float, width: float) -> Iterator[Sheet]:
        lines, step = list(self.lines(text, width - indent)), self.size * _LEADING
        for start in range(0, len(lines), _LINES_KEPT_TOGETHER):
            own = lines[start : start + _LINES_KEPT_TOGETHER]
            shapes: list[Shape] = [self.text(marker, 0, step / 2)] if marker and not start else []
            shapes += [self.text(line, indent, (n + 0.5) * step) for n, line in enumerate(own)]
            yield Sheet(shapes, width, len(own) * step)


def table(rows: Sequence[Sequence[str]], measure: Measure, size: float) -> Sheet:
    """The first row is the heading. It is as wide as its words need."""
    body, heading = Type(measure, size, colour="answer"), Type(measure, size, bold=True)
    widths = [max(map(heading.width, column)) + 1.2 * size for column in zip(*rows, strict=True)]
    *edges, width = accumulate(widths, initial=0.0)
    step = 1.75 * size
    shapes: list[Shape] = [Path(box(0, 0, width, step), "shade")]
    for n, row in enumerate(paced(rows)):
        font = body if n else heading
        fields = zip(row, edges, strict=True)
        shapes += [font.text(field, x + 0.6 * size, (n + 0.5) * step) for field, x in fields]
        shapes.append(Path(((0, n * step), (width, n * step)), "faint", 0.4))
    shapes.append(Path(box(0, 0, width, len(rows) * step), "ink", 0.8))
    return Sheet(shapes, width, len(rows) * step)
