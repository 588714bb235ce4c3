"""A scene as shapes, for print and for the page to play."""

import math
from collections.abc import Iterator, Mapping
from itertools import product

from .inputs import Line, Square
from .scene import (
    Band,
    Cage,
    Cell,
    Figure,
    Frame,
    Ground,
    Heading,
    Note,
    Outline,
    Ring,
    Scene,
    Sign,
    Stroke,
    Total,
    Writing,
)
from .shapes import Circle, Path, Point, Shape, Text, box, fitted, middle_of, paced, text_width
from .signs import BEAM, sign_shapes

_LONGEST_HEADING = 7.0
_STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))
# What lies in the layers below this one is under the answer.
_ANSWER = 4


def scene_shapes(scene: Scene, values: Mapping[int, int] | None = None) -> list[Shape]:
    """The empty puzzle, or with `values` the solved one."""
    under, over = layers(scene)
    open_inputs = [one for one in paced(scene.inputs) if one.content(scene.givens) is None]
    answers = ((one, one.content(values or {})) for one in paced(open_inputs + scene.borders))
    filled = [s for one, shown in answers if shown is not None for s in one.shapes(shown, False)]
    return [*under, *_hulls(scene, values or {}), *filled, *over]


def _hulls(scene: Scene, values: Mapping[int, int]) -> Iterator[Shape]:
    """The parts of a ship that lie side by side are joined."""
    squares = (one for one in paced(scene.inputs) if isinstance(one, Square))
    parts = {one.point for one in squares if one.sign(one.content(values) or "") == "ship"}
    for (x, y), (across, down) in product(sorted(parts), ((1, 0), (0, 1))):
        if (x + across, y + down) in parts:
            yield Path(((x, y), (x + across, y + down)), "answer", BEAM, rounded=True)


def layers(scene: Scene) -> tuple[list[Shape], list[Shape]]:
    """What is printed under the answer, with the givens; and what is printed over it."""
    under: list[Shape] = []
    over: list[Shape] = []
    bare = _bare_nodes(scene)
    # A large board is printed small, where its heavy lines must still stand out.
    width = max((figure.right for figure in scene.figures if isinstance(figure, Frame)), default=0)
    heavy = min(max(0.07, 0.006 * width), 0.13)
    for figure in paced(sorted([*scene.figures, *_rim(scene)], key=_layer)):
        if isinstance(figure, Writing) and figure.middle in bare:
            over.append(Circle(*figure.middle, 0.55 * figure.size, "paper"))
        (under if _layer(figure) < _ANSWER else over).extend(_shapes(scene, figure, heavy))
    for one in paced(scene.inputs):
        if (given := one.content(scene.givens)) is not None:
            under += one.shapes(given, True)
    return under, over


def _rim(scene: Scene) -> Iterator[Figure]:
    """Totals above or to the left of a board stand in a rim of black cells, inside its frame."""
    cells = [figure.cell for figure in scene.figures if isinstance(figure, Total)]
    frames = [figure for figure in scene.figures if isinstance(figure, Frame)]
    top, left = (min([1, *(cell[axis] for cell in cells)]) for axis in (0, 1))
    if frames and min(top, left) < 1:
        bottom, right = max(f.bottom for f in frames), max(f.right for f in frames)
        for row, column in product(range(top, bottom + 1), range(left, right + 1)):
            if min(row, column) < 1:
                yield Ground(middle_of(row, column), "block")
        yield Frame(top, left, bottom, right)


def _bare_nodes(scene: Scene) -> set[Point]:
    """Where a line may run through any writing, which has no circle to keep it clear."""
    lines = (one for one in paced(scene.inputs) if isinstance(one, Line))
    nodes = {end for line in lines for end in (line.start, line.end)}
    return nodes - {
        figure.middle
        for figure in scene.figures
        if isinstance(figure, Ring | Sign)
        or (isinstance(figure, Ground) and figure.look != "plain")
    }


def _layer(figure: Figure) -> int:
    match figure:
        case Ground(look="shade"):
            return 0
        case Stroke() | Ring(colour="none"):
            return 1
        case Ground():
            return 2
        case Total():
            return 3
        case Ring():
            return _ANSWER + 2
        case Sign() | Writing():
            return _ANSWER + 3
    return _ANSWER + 1


def _shapes(scene: Scene, figure: Figure, heavy: float) -> Iterator[Shape]:
    match figure:
        case Ground((x, y), look):
            square = box(x - 0.5, y - 0.5, x + 0.5, y + 0.5)
            yield {"plain": Path(square, "faint", 0.02), "shade": Path(square, "shade")}.get(
                look, Path(square, "black")
            )
        case Frame(top, left, bottom, right):
            yield Path(box(left - 1, top - 1, right, bottom), "ink", heavy)
        case Outline(cells):
            yield from _outline(cells, 0, heavy)
        case Cage(cells, text):
            row, column = min(cells)
            yield from _outline(cells, 0.07, 0.025, dashed=True)
            yield Text(column - 0.88, row - 0.78, text, 0.21, "start", bold=True)
        case Note((row, column), text):
            yield Text(column - 0.92, row - 0.8, text, fitted(text, 0.86, 0.22), "start", bold=True)
        case Total(cell, way, text):
            yield from _total(cell, way == "east", text)
        case Sign(middle, name):
            yield from sign_shapes(name, middle, "ink")
        case Writing((x, y), text, size, colour):
            yield Text(x, y, text, fitted(text, 1.5 * size, size), colour=colour, bold=True)
        case Ring((x, y), size, colour, fill):
            yield from [Circle(x, y, size / 2, fill)] * (fill != "none")
            yield from [Circle(x, y, size / 2, colour, 0.04)] * (colour != "none")
        case Stroke(points, size, colour, has_head):
            yield Path(points, colour, size, rounded=True)
            if has_head and len(points) > 1:
                yield Path(_head(*points[-2:]), colour, size, rounded=True)
        case Heading("left", line, text):
            yield Text(-0.2, line - 0.5, text, fitted(text, _LONGEST_HEADING, 0.5), "end")
        case Heading("top", line, text):
            size = fitted(text, _LONGEST_HEADING, 0.5)
            yield Text(line - 0.5, -0.2, text, size, "start", upright=True)
        case Band(side, first, last, text):
            yield from _band(side == "left", first - 1, last, -_depth(scene, side), text)


def _outline(
    cells: frozenset[Cell], inset: float, weight: float, dashed: bool = False
) -> Iterator[Shape]:
    for (row, column), (down, across) in product(sorted(cells), _STEPS):
        if (row + down, column + across) in cells:
            continue
        ends = []
        for way in (1, -1):
            r, c = way * across, way * down
            goes_on = (row + r, column + c) in cells
            turns_out = goes_on and (row + r + down, column + c + across) in cells
            reach = 0.5 + (inset if turns_out else 0 if goes_on else -inset)
            out = 0.5 - inset
            ends.append(
                (column - 0.5 + across * out + c * reach, row - 0.5 + down * out + r * reach)
            )
        yield Path(tuple(ends), "ink", weight, dashed)


def _total(cell: Cell, looks_east: bool, text: str) -> Iterator[Shape]:
    y, x = cell[0] - 1, cell[1] - 1
    across, down = (1, 0) if looks_east else (0, 1)
    half = ((x, y), (x + across, y + down), (x + 1, y + 1), (x, y))
    yield from (Path(half, "shade"), Path(half, "ink", 0.03, rounded=True))
    yield Text(x + 0.3 + 0.4 * across, y + 0.3 + 0.42 * down, text, 0.3, bold=True)


def _head(before: Point, tip: Point) -> tuple[Point, ...]:
    back = math.atan2(before[1] - tip[1], before[0] - tip[0])
    left, right = (
        (tip[0] + 0.25 * math.cos(angle), tip[1] + 0.25 * math.sin(angle))
        for angle in (back - 0.6, back + 0.6)
    )
    return left, tip, right


def _depth(scene: Scene, side: str) -> float:
    texts = [f.text for f in scene.figures if isinstance(f, Heading) and f.side == side]
    return min(_LONGEST_HEADING, max((text_width(text, 0.5) for text in texts), default=0)) + 0.4


def _band(at_left: bool, start: int, end: int, edge: float, text: str) -> Iterator[Shape]:
    def turned(along: float, across: float) -> tuple[float, float]:
        return (across, along) if at_left else (along, across)

    yield Path(box(*turned(start, edge - 0.8), *turned(end, edge)), "shade")
    yield Path(box(*turned(start, edge - 0.8), *turned(end, 0)), "ink", 0.04)
    size = fitted(text, end - start - 0.3, 0.48)
    yield Text(*turned((start + end) / 2, edge - 0.4), text, size, bold=True, upright=at_left)
