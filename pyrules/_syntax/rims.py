"""Clues that are typed round the board, as they stand in print and on the terminal."""

import re
from collections.abc import Collection, Mapping, Sequence, Sized
from typing import NamedTuple

from .margins import Shape
from .rows import Field, Rows, fields_of, is_ruled, unpacked
from .statements import uncommented
from .text import Line

SIDES = ("top", "bottom", "left", "right")

_BAR = re.compile("[|│┃║]")
_AS_RIM = "the outer cells were read as the clues of the rim; give the `size` to settle that"
_AS_BOARD = "this was read as a board with no clues round it; give the `size` to settle that"


class Parted(NamedTuple):
    board: list[Line]
    rim: dict[str, list[Field]]
    doubt: str = ""


class Misplaced(Exception):
    """A clue above or below the board is in no one column."""

    def __init__(self, field: Field) -> None:
        super().__init__(field.text)
        self.field = field


def size_within(sides: Mapping[str, Sized], is_square: bool) -> tuple[int, int] | None:
    """The height and the width of the board that these sides go round, if they tell."""
    width, height = (
        next((len(sides[side]) for side in pair if side in sides), 0)
        for pair in (SIDES[:2], SIDES[2:])
    )
    if is_square:
        height = width = width or height
    return (height, width) if height and width else None


def without_rim(lines: list[Line], borders: Collection[int], shape: Shape) -> Parted:
    """The lines of the board alone, and the sides that have a clue.

    `borders` are the numbers of the lines that are ruled.
    """
    cut = (Line(line.number, uncommented(line.text)) for line in lines)
    rows = [line for line in cut if line.text.strip() and not is_ruled(line.text)]
    if len(rows) < 2:
        return Parted(lines, {})
    parted = _ruled_off(rows, borders) or _headed(rows) or _ringed(rows, shape)
    if not parted:
        return Parted(lines, {})
    rim = {side: own for side, own in parted.rim.items() if any(x.token != "." for x in own)}
    return parted._replace(rim=rim) if parted.rim else Parted(lines, {}, parted.doubt)


def _ruled_off(lines: list[Line], borders: Collection[int]) -> Parted | None:
    """Bars part the left and right from the board, and ruled lines the top and bottom."""
    gaps = {sum(line.number < border for line in lines) for border in borders} - {0, len(lines)}
    has_top, has_bottom = 1 in gaps, len(lines) - 1 in gaps
    body = lines[has_top : len(lines) - has_bottom]
    if len(body) < 2 or gaps - {1, len(lines) - 1}:
        return None
    lefts, rows, rights = zip(*map(_between_bars, body), strict=True)
    if any(len(side) > 1 for side in lefts + rights) or min(map(len, rows)) < 2:
        return None
    if not (gaps or any(lefts + rights)):
        return None
    rim = {
        side: [own[0] if own else _blank(row[0]) for own, row in zip(found, rows, strict=True)]
        for side, found in (("left", lefts), ("right", rights))
    }
    rim |= {"top": _in_columns(lines[0], rows[0])} if has_top else {}
    rim |= {"bottom": _in_columns(lines[-1], rows[-1])} if has_bottom else {}
    return Parted([_line_of(row) for row in rows], rim)


def _between_bars(line: Line) -> tuple[list[Field], list[Field], list[Field]]:
    """The fields of the fullest stretch between bars, with those before it and after."""
    bars = [bar.start() for bar in _BAR.finditer(line.text)]
    unbarred = Line(line.number, _BAR.sub(" ", line.text))
    fields = [field._replace(line=line) for field in fields_of(unbarred)]
    stretches: Rows = [[] for _ in range(len(bars) + 1)]
    for field in fields:
        stretches[sum(bar < field.start for bar in bars)].append(field)
    own = max(stretches, key=lambda stretch: (len(stretch), sum(len(x.text) for x in stretch)))
    first = fields.index(own[0]) if own else 0
    return fields[:first], own, fields[first + len(own) :]


def _in_columns(line: Line, row: Sequence[Field]) -> list[Field]:
    """A clue or a blank for each cell of the row. Unless all are written, each is lined up."""
    before, own, after = _between_bars(line)
    if len(own) == len(row) and all(field.token == "." for field in before + after):
        return own
    clues = [_blank(cell)._replace(line=line) for cell in row]
    for field in (field for field in before + own + after if field.token != "."):
        above = [n for n, cell in enumerate(row) if set(cell.columns) & set(field.columns)]
        if len(above) != 1 or clues[above[0]].token != ".":
            raise Misplaced(field)
        clues[above[0]] = field
    return clues


def _headed(lines: list[Line]) -> Parted | None:
    """The top is indented past the clues on the left."""
    top, *body = map(fields_of, lines)
    if len(top) < 2 or any(len(row) != len(top) + 1 for row in body):
        return None
    if any(row[0].columns.stop > top[0].columns.start for row in body):
        return None
    rim = {"top": top, "left": [row[0] for row in body]}
    return Parted([_line_of(row[1:]) for row in body], rim)


def _ringed(lines: list[Line], shape: Shape) -> Parted | None:
    """Clues stand on all four sides, and the corners are blank."""
    top, *body, bottom = unpacked([fields_of(line) for line in lines], None, False)
    height, width = len(body), len(body[0]) - 2 if body else 0
    if min(height, width) < 2 or any(len(row) != width + 2 for row in body):
        return None
    has_corners = len(top) == len(bottom) == width + 2
    if has_corners and all(row[end].token == "." for row in (top, bottom) for end in (0, -1)):
        top, bottom = top[1:-1], bottom[1:-1]
    if len(top) != width or len(bottom) != width or shape.height not in (None, height):
        return None
    lefts, rights = ([row[end] for row in body] for end in (0, -1))
    rim = dict(zip(SIDES, (top, bottom, lefts, rights), strict=True))
    parted = Parted([_line_of(row[1:-1]) for row in body], rim)
    if shape.height or not has_corners:
        return parted
    clues = {field.token for side in rim.values() for field in side} - {"."}
    if clues and clues <= set(range(max(height, width) + 1)):
        return parted._replace(doubt=_AS_RIM)
    return Parted(lines, {}, _AS_BOARD) if clues else None


def _blank(field: Field) -> Field:
    return field._replace(text=".")


def _line_of(row: Sequence[Field]) -> Line:
    """Their line, with nothing but these fields."""
    line, start, end = row[0].line, row[0].start, row[-1].start + len(row[-1].text)
    return Line(line.number, " " * start + line.text[start:end])
