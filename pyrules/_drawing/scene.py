"""A puzzle's picture as Prolog gives it. prolog/scene/items.pl describes the items."""

from dataclasses import dataclass
from typing import Literal

from .._bridge.findings import Findings
from .._bridge.items import Item
from .._bridge.requests import ask
from .._layout import Layout
from .._puzzle import Puzzle
from .inputs import Input, Line, Square, Tick, Wall
from .shapes import Point, middle_of, paced

Cell = tuple[int, int]


@dataclass(frozen=True)
class Ground:
    """A cell as it is printed."""

    middle: Point
    look: Literal["plain", "shade", "block"]


@dataclass(frozen=True)
class Frame:
    top: int
    left: int
    bottom: int
    right: int


@dataclass(frozen=True)
class Outline:
    cells: frozenset[Cell]


@dataclass(frozen=True)
class Cage:
    cells: frozenset[Cell]
    text: str


@dataclass(frozen=True)
class Note:
    cell: Cell
    text: str


@dataclass(frozen=True)
class Total:
    cell: Cell
    way: Literal["east", "south"]
    text: str


@dataclass(frozen=True)
class Sign:
    middle: Point
    name: str


@dataclass(frozen=True)
class Writing:
    middle: Point
    text: str
    size: float = 0.58
    colour: str = "ink"
    is_label: bool = False


@dataclass(frozen=True)
class Ring:
    middle: Point
    size: float
    colour: str
    fill: str


@dataclass(frozen=True)
class Stroke:
    points: tuple[Point, ...]
    size: float
    colour: str
    has_head: bool


@dataclass(frozen=True)
class Heading:
    side: Literal["left", "top"]
    line: int
    text: str


@dataclass(frozen=True)
class Band:
    side: Literal["left", "top"]
    first: int
    last: int
    text: str


Figure = (
    Ground | Frame | Outline | Cage | Note | Total | Sign | Writing | Ring | Stroke | Heading | Band
)


@dataclass(frozen=True)
class Scene:
    """All but the title and the clues that are listed."""

    layout: Layout
    givens: dict[int, int]
    inputs: list[Input]
    borders: list[Wall]
    """Walls that nobody fills in, as they follow from the answer."""
    figures: list[Figure]
    rules: tuple[str, ...]
    """Those of the kind, and then those of each variant."""
    drawn_clues: frozenset[int]
    """The keys of those that the figures stand for."""

    @property
    def caption(self) -> str:
        return " ".join(self.rules)


def scene_of(puzzle: Puzzle, timeout: float | None) -> Scene:
    findings = ask("picture", puzzle, timeout)
    findings.require_finished("while drawing")
    return scene_in(Layout(puzzle, findings), findings)


def scene_in(layout: Layout, findings: Findings) -> Scene:
    items = findings.items
    return Scene(
        layout,
        dict(findings.givens),
        [found for item in paced(items) if (found := _input(layout, item))],
        [border for item in paced(items) if (border := _wall(layout, item, "border"))],
        list(dict.fromkeys(figure for item in paced(items) for figure in _figures(item))),
        tuple(dict.fromkeys(str(item[1]) for item in items if item[0] == "caption" and item[1])),
        frozenset(findings.drawn or ()),
    )


def _input(layout: Layout, item: Item) -> Input | None:
    match item:
        case ("square", row, column, ("unknown", place)):
            return Square(layout, middle_of(row, column), place)
        case ("tick", row, column, x, y, sign):
            return Tick(layout, middle_of(row, column), x, y, sign)
        case ("line", [x0, y0], [x, y], ("unknown", place)):
            return Line(layout, (x0, y0), (x, y), place)
    return _wall(layout, item, "wall")


def _wall(layout: Layout, item: Item, name: str) -> Wall | None:
    match item:
        case ("wall" | "border" as own, [x0, y0], [x, y], (_, first), (_, second)) if own == name:
            return Wall(layout, (x0, y0), (x, y), first, second)
    return None


def _figures(item: Item) -> list[Figure]:
    match item:
        case ("square", row, column, "block"):
            return [Ground(middle_of(row, column), "block")]
        case ("square", row, column, str() | int() | float() as text) if text != "":
            middle = middle_of(row, column)
            return [Ground(middle, "plain"), Writing(middle, str(text))]
        case ("square" | "tick", row, column, *_):
            return [Ground(middle_of(row, column), "plain")]
        case ("shade", row, column):
            return [Ground(middle_of(row, column), "shade")]
        case ("frame", top, left, bottom, right):
            return [Frame(top, left, bottom, right)]
        case ("outline", cells):
            return [Outline(frozenset((r, c) for r, c in cells))]
        case ("cage", cells, text):
            return [Cage(frozenset((r, c) for r, c in cells), str(text))]
        case ("note", row, column, text):
            return [Note((row, column), str(text))]
        case ("total", row, column, way, text):
            return [Total((row, column), way, str(text))]
        case ("sign", [x, y], name):
            return [Sign((x, y), name)]
        case ("text", [x, y], text, size, colour):
            return [Writing((x, y), str(text), size, colour)]
        case ("label", row, column, text):
            return [Writing(middle_of(row, column), str(text), 0.5, is_label=True)]
        case ("circle", [x, y], size, colour, fill):
            return [Ring((x, y), size, colour, fill)]
        case ("path", points, size, colour, head):
            return [Stroke(tuple((x, y) for x, y in points), size, colour, head == "arrow")]
        case ("heading", side, line, text):
            return [Heading(side, line, str(text))]
        case ("band", side, first, last, text):
            return [Band(side, first, last, str(text))]
    return []
