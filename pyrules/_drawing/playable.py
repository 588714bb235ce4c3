"""A scene as the page to play has it: layers of SVG, and a box for each place of the cursor."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from .._terms import Shown
from .articles import equations_of
from .citing import Citations
from .figures import layers
from .inputs import Input, Line, Square, Tick, Wall
from .scene import Cage, Ground, Note, Scene, Writing
from .shapes import Path, Point, Shape, bounds, paced
from .signs import BEAM, sign_letter
from .sums import sum_rows
from .svg import SCALE, elements

_MOST_OPTIONS = 16
"""More numbers than this are typed digit by digit."""
_FRAME = 0.07
"""What reaches further to the left of the board, or above it, is a label."""
_MARGIN = 0.15


def pictures(scene: Scene) -> dict[str, str]:
    """The printed parts. The labels come apart too, to stay in sight when the rest scrolls."""
    under, over = layers(scene)
    ruled = [s for s in under if isinstance(s, Path) and s.colour == "faint" and not s.rounded]
    is_ruled = set(ruled).__contains__
    return {
        "under": elements(shape for shape in under if not is_ruled(shape)),
        "ruled": elements(ruled),
        "over": elements(over),
        "left": elements(_labels(under + over, 0)),
        "top": elements(_labels(under + over, 1)),
        "bounds": " ".join(f"{edge:.2f}" for edge in _padded(bounds(under + over))),
    }


def _labels(shapes: list[Shape], axis: int) -> Iterator[Shape]:
    return (s for s in paced(shapes) if any(point[axis] < -_FRAME for point in s.points))


def _padded(edges: tuple[float, float, float, float]) -> tuple[float, ...]:
    left, top, right, bottom = edges
    return left - _MARGIN, top - _MARGIN, right + _MARGIN, bottom + _MARGIN


def board_data(scene: Scene, inputs: Sequence[Input]) -> dict[str, Any]:
    """play/puzzle.js describes it."""
    citations = Citations(scene)
    looks: dict[str, int] = {}
    boxes = [_box(one, looks) for one in paced(inputs)]
    given = [(one, one.content(scene.givens)) for one in paced(scene.inputs)]
    stops = [
        _box(one, looks) | {"given": str(content)} for one, content in given if content is not None
    ]
    taken = {one.middle for one in scene.inputs if isinstance(one, Square | Tick)}
    stops += [
        {"x": x, "y": y, "name": _name((x, y))}
        for x, y in _bare(scene, citations)
        if (x, y) not in taken
    ]
    written = {figure.middle for figure in scene.figures if isinstance(figure, Writing)}
    for box in boxes + stops:
        point = box["x"], box["y"]
        if point in written:
            box["isWritten"] = True
        if about := [*citations.words.get(point, ()), *citations.rim_words(point)]:
            box["about"] = ", ".join(about)
    return {
        "boxes": boxes,
        "stops": stops,
        "looks": [json.loads(look) for look in looks],
        "borders": [
            [border.first, border.second, elements(border.shapes(1, False))]
            for border in paced(scene.borders)
        ],
        "sums": [sum_rows(each) for own in equations_of(scene).values() for each in own],
        "hasWalls": any(isinstance(one, Wall) for one in inputs),
        "hasCorners": any(isinstance(figure, Cage | Note) for figure in scene.figures),
        "scale": SCALE,
    }


def _bare(scene: Scene, citations: Citations) -> list[Point]:
    """Where the cursor may also stand: in any cell, and where lines meet."""
    lines = [one for one in scene.inputs if isinstance(one, Line | Wall)]
    points = {end for line in lines for end in (line.start, line.end)}
    points |= {f.middle for f in scene.figures if isinstance(f, Ground)}
    if lines:
        points |= {p for p in citations.words if p[0] % 1 == p[1] % 1 == 0.5}
    return sorted(points)


def _name(point: Point) -> str:
    x, y = point
    if x % 1 and y % 1:
        return f"r{y + 0.5:g}c{x + 0.5:g}"
    return f"the corner {y:g} down and {x:g} across"


def _box(one: Input, looks: dict[str, int]) -> dict[str, Any]:
    """An input, as the page has it. Its look is added to `looks`, unless it is there."""
    x, y = one.middle
    variable = one.layout.variables[one.places[0]]
    contents = one.marks or variable.symbols or one.layout.signs(one.places[0])
    look = json.dumps({content: _look(one, content) for content in contents})
    # A game is saved by `id`.
    box = {"id": f"{y + 0.5:g},{x + 0.5:g}", "x": x, "y": y, "name": one.name, "way": "square"}
    box["look"] = looks.setdefault(look, len(looks))
    if isinstance(one, Line | Wall):
        (x0, y0), (x1, y1) = one.start, one.end
        box |= {"id": f"{y0:g},{x0:g}-{y1:g},{x1:g}", "way": "line", "line": [x0, y0, x1, y1]}
    if isinstance(one, Tick):
        share = one.share
        box |= {"shares": share[0], "ends": [share[1]] * 2} if share else {"ends": one.ends}
        box["way"] = "tick"
    if one.marks:
        return box | {"marks": [str(mark) for mark in one.marks]}
    box |= {"way": "value", "low": str(variable.low), "high": str(variable.high)}
    if variable.symbols or variable.high - variable.low < _MOST_OPTIONS:
        values = range(variable.low, variable.high + 1)
        box["options"] = [str(variable.shown(value)) for value in values]
    return box


def _look(one: Input, content: Shown) -> dict[str, Any]:
    """How a content is drawn, round the input's middle; its letter; and what it is called."""
    x, y = one.middle
    symbol = content
    if isinstance(one, Line) and (symbols := one.layout.variables[one.place].symbols):
        symbol = symbols[int(content)]
    meaning = one.layout.legend.get(symbol) if isinstance(one, Square | Line) else None
    sign = one.sign(content) if isinstance(one, Square) else None
    plain = (
        str(content) if isinstance(one, Square) else "a wall" if isinstance(one, Wall) else "yes"
    )
    return {
        "picture": elements(shape.moved(-x, -y) for shape in one.shapes(content, False)),
        "letter": sign_letter(sign) if sign else str(content),
        "words": meaning.one if meaning else plain,
    } | ({"beam": BEAM} if sign == "ship" else {})
