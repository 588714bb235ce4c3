"""A scene as lines of text.

The text is a table. A *spot* in it is (y, x) in half cells, so that odd numbers are the
cells and even ones the gaps between. A scene with lines, walls or regions is *wide*: every gap
has room for a stroke. In any other, gaps are as narrow as they can be.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import product

from .._terms import Shown
from .inputs import EMPTY, Input, Line, Square, Wall
from .scene import Cell, Frame, Ground, Outline, Scene, Sign, Writing
from .shapes import Point
from .signs import sign_letter

Spot = tuple[int, int]
Values = Mapping[int, int]

BLOCK, POINT = sign_letter("fill"), sign_letter("point")
_NORTH, _EAST, _SOUTH, _WEST = 1, 2, 4, 8
_JOINTS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"
# Level and upright: single, double, for a region beside lines, and where another solution differs.
_SINGLE, _DOUBLE, _DOTTED, _DISPUTED = "─│", "═║", "┄┊", "┅┇"


def spot_of(point: Point) -> Spot:
    return round(point[1] * 2), round(point[0] * 2)


def spots_between(start: Point, end: Point) -> list[Spot]:
    """Both ends, and all on the straight way between them."""
    (top, left), (bottom, right) = sorted([spot_of(start), spot_of(end)])
    return list(product(range(top, bottom + 1), range(left, right + 1)))


class _Strokes:
    """Lines, and the joints that they make."""

    def __init__(self) -> None:
        self.arms: dict[Spot, int] = defaultdict(int)
        self.pens: dict[Spot, str] = {}

    def draw(self, start: Point, end: Point, pen: str) -> None:
        first, *inner, last = spots_between(start, end)
        onwards, back = (_EAST, _WEST) if first[0] == last[0] else (_SOUTH, _NORTH)
        self.pens |= dict.fromkeys(inner, pen[onwards == _SOUTH])
        if pen != _DOTTED:
            self.arms[first] |= onwards
            self.arms[last] |= back
            for spot in inner:
                self.arms[spot] |= onwards | back

    def letter(self, spot: Spot) -> str:
        arms = self.arms.get(spot, 0)
        is_straight = arms in (0, _EAST | _WEST, _NORTH | _SOUTH)
        return (is_straight and self.pens.get(spot)) or _JOINTS[arms].strip()

    def arm(self, spot: Spot, step: int) -> str:
        """What fills a wide field to the left or the right of its middle."""
        y, x = spot
        if self.arms.get(spot, 0) & (_EAST if step > 0 else _WEST):
            return self.pens.get(spot if y % 2 == 0 else (y, x + step), _SINGLE[0])
        return _DOTTED[0] if self.pens.get(spot) == _DOTTED[0] else " "


class Terminal:
    """With `has_marks`, there is room to mark where two solutions differ."""

    def __init__(self, scene: Scene, has_marks: bool = False) -> None:
        self.scene = scene
        self.strokes = [one for one in scene.inputs if isinstance(one, Line | Wall)]
        self.strokes += scene.borders
        self.boxes = {
            spot_of(one.middle): one for one in scene.inputs if not isinstance(one, Line | Wall)
        }
        self.printed = dict(_printed(scene))
        self._regions = [figure.cells for figure in scene.figures if isinstance(figure, Outline)]
        self._frames = [figure for figure in scene.figures if isinstance(figure, Frame)]
        off_cells = any(y % 2 == 0 or x % 2 == 0 for y, x in self.printed)
        self.is_wide = bool(self.strokes or self._regions or off_cells)
        self._blanks = self._blank_letters()
        letters = {text for one in self.boxes.values() for text in self._widest_letters(one)}
        letters.update(self.printed.values())
        self._is_solid = BLOCK in letters and not self.is_wide
        self._has_marks = has_marks and not (self._is_solid or self.is_wide)
        self.heights, self.widths = self._tracks(max(map(len, letters), default=1))

    def letter(self, one: Input, content: Shown) -> str:
        sign = one.sign(content) if isinstance(one, Square) else str(content)
        return "" if content == EMPTY else sign_letter(sign) if sign else str(content)

    def _widest_letters(self, one: Input) -> Iterator[str]:
        variable = self.scene.layout.variables[one.places[0]]
        contents = one.marks or variable.symbols or (variable.low, variable.high)
        signed = one.layout.signs(one.place) if isinstance(one, Square) else {}
        return (self.letter(one, content) for content in (*contents, *signed))

    def _blank_letters(self) -> dict[Spot, str]:
        blanks = {}
        for figure in self.scene.figures:
            match figure:
                case Ground(middle, "plain"):
                    blanks[spot_of(middle)] = POINT if self.is_wide else EMPTY
                case Sign(middle, "point"):
                    blanks[spot_of(middle)] = POINT
        return blanks

    def _tracks(self, size: int) -> tuple[dict[int, int], dict[int, int]]:
        """How many lines each y takes, and how many letters each x."""
        ys, xs = zip(*self._blanks, *self.printed, *self.boxes, strict=True)
        edge = 1 if self.is_wide else 0
        rows, columns = (range(min(ns) - edge, max(ns) + edge + 1) for ns in (ys, xs))
        if self.is_wide:
            return dict.fromkeys(rows, 1), {x: (size + 1 | 1) if x % 2 else 1 for x in columns}
        level = {2 * n for frame in self._frames for n in (frame.top - 1, frame.bottom)}
        upright = {2 * n for frame in self._frames for n in (frame.left - 1, frame.right)}
        if self._is_solid and self._frames:
            level, upright = {min(level), max(level)}, {min(upright), max(upright)}
        field, gap = (size + 1, 0) if self._is_solid else (size + self._has_marks, 1)
        return (
            {y: int(y % 2 or y in level) for y in rows},
            {x: field if x % 2 else 3 if x in upright else gap for x in columns},
        )

    def lines(self, values: Values, other: Values | None = None) -> list[str]:
        """The board with these values, marked where the `other` ones differ."""
        lines = ["".join(row.values()).rstrip() for row in self.table(values, other).values()]
        margin = min(len(line) - len(line.lstrip()) for line in lines if line) * self.is_wide
        return "\n".join(line[margin:] for line in lines).strip("\n").split("\n")

    def table(self, values: Values, other: Values | None = None) -> dict[int, dict[int, str]]:
        """The text of each field, by y and x."""
        texts, disputed = dict(self.printed), set()
        for spot, box in self.boxes.items():
            content = box.content(values)
            if content is not None and (text := self.letter(box, content)):
                texts[spot] = text
            if other and box.content(other) != content:
                disputed.add(spot)
        strokes = self._strokes(values, other) if self.is_wide else None
        return {
            y: {x: self._field((y, x), texts, strokes, (y, x) in disputed) for x in self.widths}
            for y, height in self.heights.items()
            if height
        }

    def _strokes(self, values: Values, other: Values | None) -> _Strokes:
        strokes = _Strokes()
        joins_cells = any(spot_of(one.start)[0] % 2 for one in self.strokes)
        for frame in () if joins_cells else self._frames:
            rows, columns = range(frame.top, frame.bottom + 1), range(frame.left, frame.right + 1)
            for side in _sides(frozenset(product(rows, columns))):
                strokes.draw(*side, _SINGLE)
        for side in (side for cells in self._regions for side in _sides(cells)):
            strokes.draw(*side, _DOTTED if joins_cells else _SINGLE)
        for one in self.strokes:
            content = one.content(values)
            is_disputed = other and one.content(other) != content
            if content not in (None, EMPTY):
                pen = _DISPUTED if is_disputed else _SINGLE if content == 1 else _DOUBLE
                strokes.draw(one.start, one.end, pen)
        return strokes

    def _field(
        self, spot: Spot, texts: dict[Spot, str], strokes: _Strokes | None, is_disputed: bool
    ) -> str:
        (y, x), width, text = spot, self.widths[spot[1]], texts.get(spot, "")
        if text == BLOCK:
            return ("▒" if is_disputed else BLOCK) * width
        if strokes:
            text = text or strokes.letter(spot) or self._blanks.get(spot, " ")
            right = "*" if is_disputed else strokes.arm(spot, 1)
            return (strokes.arm(spot, -1) * ((width - len(text)) // 2) + text).ljust(width, right)
        if x % 2 == 0:
            rule = "-+-" if y % 2 == 0 else " | "
            return rule if width == 3 else rule[0] * width
        if y % 2 == 0:
            return "-" * width
        text = text or self._blanks.get(spot, "")
        if self._is_solid:
            return ("*" if is_disputed else text).ljust(width)
        return (text + ("*" if is_disputed else " " * self._has_marks)).rjust(width)


def _printed(scene: Scene) -> Iterator[tuple[Spot, str]]:
    """Small writing is left out, and so is whatever lies between the spots."""
    for figure in scene.figures:
        if isinstance(figure, Ground) and figure.look == "block":
            yield spot_of(figure.middle), "X"
    for figure in scene.figures:
        match figure:
            case Sign((x, y), name) if name != "point" and (2 * x) % 1 == (2 * y) % 1 == 0:
                yield spot_of((x, y)), sign_letter(name)
            case Writing((x, y), text, size, _, False) if size > 0.3:
                if (2 * x) % 1 == (2 * y) % 1 == 0 and len(text) <= (5 if x % 1 else 1):
                    yield spot_of((x, y)), text


def _sides(cells: frozenset[Cell]) -> Iterator[tuple[Point, Point]]:
    for row, column in cells:
        for down, across in ((-1, 0), (0, -1), (1, 0), (0, 1)):
            if (row + down, column + across) not in cells:
                start = column - 1 + max(across, 0), row - 1 + max(down, 0)
                yield start, (start[0] + abs(down), start[1] + abs(across))
