"""What every picture is made of. The unit is a square, or on a page a point; y runs down."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from .._deadline import in_time
from .._wording import width

Item = TypeVar("Item")
Point = tuple[float, float]
# A page to play has its own shades of some of these, for the dark.
COLOURS = {"ink": "#1c1c22", "paper": "#ffffff", "faint": "#9a9aa4", "shade": "#e9e9ee"}
COLOURS |= {"answer": "#1d4f9c", "tint": "#9db7e0", "grey": "#c9c9d1", "muted": "#5c5c68"}
COLOURS |= {"black": "#1c1c22", "white": "#ffffff", "green": "#58b368", "purple": "#c9a0e8"}
COLOURS |= {"red": "#e8837c", "orange": "#f2b866", "blue": "#7fbcec"}


@dataclass(frozen=True)
class Path:
    """A line through the points; with no weight, the area within them."""

    points: tuple[Point, ...]
    colour: str = "ink"
    weight: float = 0
    dashed: bool = False
    rounded: bool = False

    @property
    def dashes(self) -> list[float]:
        """The lengths of a dash and of a gap."""
        return [3 * self.weight, 2 * self.weight] if self.dashed else []

    def moved(self, dx: float, dy: float) -> "Path":
        return replace(self, points=tuple((x + dx, y + dy) for x, y in self.points))

    def scaled(self, zoom: float) -> "Path":
        points = tuple((x * zoom, y * zoom) for x, y in self.points)
        return replace(self, points=points, weight=self.weight * zoom)


@dataclass(frozen=True)
class Circle:
    """A line round a point; with no weight, the area within it."""

    x: float
    y: float
    radius: float
    colour: str = "ink"
    weight: float = 0

    def moved(self, dx: float, dy: float) -> "Circle":
        return replace(self, x=self.x + dx, y=self.y + dy)

    def scaled(self, zoom: float) -> "Circle":
        x, y, radius, weight = (n * zoom for n in (self.x, self.y, self.radius, self.weight))
        return Circle(x, y, radius, self.colour, weight)

    @property
    def points(self) -> tuple[Point, Point]:
        x, y, radius = self.x, self.y, self.radius
        return (x - radius, y - radius), (x + radius, y + radius)


@dataclass(frozen=True)
class Text:
    """Text whose middle is at the height y. Upright text reads upwards."""

    x: float
    y: float
    text: str
    size: float
    anchor: Literal["start", "middle", "end"] = "middle"
    colour: str = "ink"
    bold: bool = False
    upright: bool = False

    def moved(self, dx: float, dy: float) -> "Text":
        return replace(self, x=self.x + dx, y=self.y + dy)

    def scaled(self, zoom: float) -> "Text":
        return replace(self, x=self.x * zoom, y=self.y * zoom, size=self.size * zoom)

    @property
    def points(self) -> tuple[Point, Point]:
        length = text_width(self.text, self.size)
        back = length * {"start": 0, "middle": 0.5, "end": 1}[self.anchor]
        half = self.size * 0.6
        if self.upright:
            return (self.x - half, self.y + back - length), (self.x + half, self.y + back)
        return (self.x - back, self.y - half), (self.x - back + length, self.y + half)


Shape = Path | Circle | Text


def paced(items: Iterable[Item]) -> Iterator[Item]:
    """For a loop over all that a picture holds, which may outlast the time."""
    return in_time(items, "while drawing")


def text_width(text: str, size: float) -> float:
    """A generous estimate, since the font is not known."""
    broad = sum(letter.isupper() or letter in "mw" for letter in text)
    return size * (0.54 * width(text) + 0.2 * broad)


def fitted(text: object, room: float, size: float) -> float:
    """The size, or a smaller one at which the text fits."""
    return min(size, room / max(text_width(str(text), 1), 0.1))


def middle_of(row: float, column: float) -> Point:
    return column - 0.5, row - 0.5


def box(left: float, top: float, right: float, bottom: float) -> tuple[Point, ...]:
    return (left, top), (right, top), (right, bottom), (left, bottom), (left, top)


def bounds(shapes: Sequence[Shape]) -> tuple[float, float, float, float]:
    points = [(0.0, 0.0), *(point for shape in paced(shapes) for point in shape.points)]
    xs, ys = [x for x, _ in points], [y for _, y in points]
    return min(xs), min(ys), max(xs), max(ys)
