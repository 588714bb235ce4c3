"""What a player fills in: squares, ticks, lines and walls.

An input's *content* is a value as it is shown, or one of its marks. It is EMPTY where an
input with marks is known to have none, and None where nothing is known.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field

from .._layout import Layout
from .._terms import Shown, Unknown
from .shapes import Path, Point, Shape, Text, fitted
from .signs import sign_shapes

EMPTY = "."
Left = Mapping[int, Set[int]]
"""The values that are still possible, by place."""


@dataclass(frozen=True, eq=False)
class Input(ABC):
    layout: Layout = field(repr=False)

    @property
    @abstractmethod
    def middle(self) -> Point: ...

    @property
    @abstractmethod
    def places(self) -> Sequence[int]: ...

    @property
    @abstractmethod
    def name(self) -> str: ...

    @property
    @abstractmethod
    def marks(self) -> Sequence[Shown]:
        """What it can have besides EMPTY; nothing, if it always has a value."""

    @abstractmethod
    def decided(self, left: Left) -> Shown | None: ...

    @abstractmethod
    def shapes(self, content: Shown, is_given: bool) -> list[Shape]: ...

    def content(self, values: Mapping[int, int]) -> Shown | None:
        if all(place in values for place in self.places):
            return self.decided({place: {values[place]} for place in self.places})
        return None


def _ink(is_given: bool) -> str:
    return "ink" if is_given else "answer"


@dataclass(frozen=True, eq=False)
class Square(Input):
    point: Point
    place: int

    @property
    def middle(self) -> Point:
        return self.point

    @property
    def places(self) -> Sequence[int]:
        return (self.place,)

    @property
    def name(self) -> str:
        return self.layout.variables[self.place].name

    @property
    def marks(self) -> Sequence[Shown]:
        symbols = self.layout.variables[self.place].symbols
        return [symbol for symbol in symbols if symbol != EMPTY] if EMPTY in symbols else ()

    def sign(self, content: Shown) -> str | None:
        return self.layout.signs(self.place).get(content)

    def decided(self, left: Left) -> Shown | None:
        values = left[self.place]
        return self.layout.variables[self.place].shown(min(values)) if len(values) == 1 else None

    def shapes(self, content: Shown, is_given: bool) -> list[Shape]:
        if sign := self.sign(content):
            return sign_shapes(sign, self.point, _ink(is_given))
        size = fitted(content, 0.85, 0.58)
        text = Text(*self.point, str(content), size, colour=_ink(is_given), bold=is_given)
        return [] if content == EMPTY else [text]


@dataclass(frozen=True, eq=False)
class Tick(Input):
    """It has its sign if two terms are equal. Each is a number, or an unknown."""

    point: Point
    x: Unknown | int
    y: Unknown | int
    sign: str

    @property
    def middle(self) -> Point:
        return self.point

    @property
    def places(self) -> Sequence[int]:
        return [term[1] for term in (self.x, self.y) if isinstance(term, tuple)]

    @property
    def ends(self) -> list[str]:
        variables = self.layout.variables
        return [
            variables[term[1]].name if isinstance(term, tuple) else f"number {term}"
            for term in (self.x, self.y)
        ]

    @property
    def share(self) -> tuple[str, str] | None:
        """If it is of a shared category: that, and the end of other ticks that it is about."""
        share = isinstance(self.x, tuple) and self.layout.variables[self.x[1]].share
        match share:
            case (category, ("value", own, value)):
                return category, f"{own}:{value}"
            case (category, ("place", position)):
                return category, f"number {position}"
        return None

    @property
    def name(self) -> str:
        if self.share and isinstance(self.y, int):
            return f"{self.share[1]} with {self.layout.variables[self.places[0]].shown(self.y)}"
        return " with ".join(self.ends)

    @property
    def marks(self) -> Sequence[Shown]:
        return (self.sign,)

    def decided(self, left: Left) -> Shown | None:
        x, y = (left[t[1]] if isinstance(t, tuple) else {t} for t in (self.x, self.y))
        return EMPTY if x.isdisjoint(y) else self.sign if len(x | y) == 1 else None

    def shapes(self, content: Shown, is_given: bool) -> list[Shape]:
        return [] if content == EMPTY else sign_shapes(self.sign, self.point, _ink(is_given))


@dataclass(frozen=True, eq=False)
class Line(Input):
    """Its content is the number of lines that run side by side."""

    start: Point
    end: Point
    place: int

    @property
    def middle(self) -> Point:
        return _between(self.start, self.end)

    @property
    def places(self) -> Sequence[int]:
        return (self.place,)

    @property
    def name(self) -> str:
        return self.layout.variables[self.place].words

    @property
    def marks(self) -> Sequence[Shown]:
        return range(1, self.layout.variables[self.place].high + 1)

    def decided(self, left: Left) -> Shown | None:
        values = left[self.place]
        return min(values) or EMPTY if len(values) == 1 else None

    def shapes(self, content: Shown, is_given: bool) -> list[Shape]:
        count = content if isinstance(content, int) else 0
        weight = 0.11 if len(self.marks) == 1 else 0.06
        is_level = self.start[1] == self.end[1]
        shifts = ((n - (count - 1) / 2) * 0.22 for n in range(count))
        line = Path((self.start, self.end), _ink(is_given), weight, rounded=True)
        return [line.moved(0, by) if is_level else line.moved(by, 0) for by in shifts]


@dataclass(frozen=True, eq=False)
class Wall(Input):
    """It stands between two cells if they show different symbols."""

    first: Point
    second: Point
    first_place: int
    second_place: int

    @property
    def middle(self) -> Point:
        return _between(self.first, self.second)

    @property
    def start(self) -> Point:
        return self.second[0] - 0.5, self.second[1] - 0.5

    @property
    def end(self) -> Point:
        return self.first[0] + 0.5, self.first[1] + 0.5

    @property
    def places(self) -> Sequence[int]:
        return self.first_place, self.second_place

    @property
    def name(self) -> str:
        first, second = (self.layout.variables[place].name for place in self.places)
        return f"the side between {first} and {second}"

    @property
    def marks(self) -> Sequence[Shown]:
        return (1,)

    def decided(self, left: Left) -> Shown | None:
        x, y = (set(map(self.layout.variables[p].shown, left[p])) for p in self.places)
        return 1 if x.isdisjoint(y) else EMPTY if len(x | y) == 1 else None

    def shapes(self, content: Shown, is_given: bool) -> list[Shape]:
        return [] if content == EMPTY else [Path((self.start, self.end), _ink(is_given), 0.09)]


def _between(a: Point, b: Point) -> Point:
    return (a[0] + b[0]) / 2, (a[1] + b[1]) / 2
