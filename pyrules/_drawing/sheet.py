"""Shapes in a rectangle, and rectangles put together."""

from collections.abc import Iterable
from dataclasses import dataclass

from .shapes import Shape, bounds, paced


@dataclass(frozen=True)
class Sheet:
    shapes: list[Shape]
    width: float
    height: float

    def at(self, x: float, y: float) -> list[Shape]:
        return [shape.moved(x, y) for shape in paced(self.shapes)]

    def scaled(self, zoom: float) -> "Sheet":
        shapes: list[Shape] = [shape.scaled(zoom) for shape in paced(self.shapes)]
        return Sheet(shapes, self.width * zoom, self.height * zoom)

    def zoom_into(self, width: float, height: float, most: float) -> float:
        return min(width / (self.width or 1), height / (self.height or 1), most)

    def centred(self, width: float) -> "Sheet":
        return Sheet(self.at((width - self.width) / 2, 0), width, self.height)


def framed(shapes: list[Shape], margin: float) -> Sheet:
    left, top, right, bottom = bounds(shapes)
    moved = [shape.moved(margin - left, margin - top) for shape in paced(shapes)]
    return Sheet(moved, right - left + 2 * margin, bottom - top + 2 * margin)


def stacked(sheets: Iterable[Sheet], gap: float = 0) -> Sheet:
    """One below another, at the left. Those with no height take no gap."""
    shapes: list[Shape] = []
    width, y = 0.0, 0.0
    for sheet in (sheet for sheet in sheets if sheet.height):
        shapes += sheet.at(0, y)
        width, y = max(width, sheet.width), y + sheet.height + gap
    return Sheet(shapes, width, max(y - gap, 0))


def beside(sheets: Iterable[Sheet], gap: float = 0) -> Sheet:
    """From left to right, at the top."""
    shapes: list[Shape] = []
    x, height = 0.0, 0.0
    for sheet in sheets:
        shapes += sheet.at(x, 0)
        x, height = x + sheet.width + gap, max(height, sheet.height)
    return Sheet(shapes, max(x - gap, 0), height)
