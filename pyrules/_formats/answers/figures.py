"""Answers that are lines, bridges or rooms, as JSON has them. Each gives values by place."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ..._terms import BridgesShape, Shown, StrokesShape
from .values import whole_number

Values = Iterator[tuple[int, int]]
Cell = tuple[int, int]

_STROKES = ".╵╶└╷│┌├╴┘─┴┐┤┬┼"
_SIGNS = {sign: arms for arms, sign in enumerate(_STROKES)} | {"#": 16, "·": 0, "-": 10, "|": 5}
_WAYS = ("upwards", "to the right", "downwards", "to the left")
_SPAN = re.compile(r"r(\d+)c(\d+)(?::r(\d+)c(\d+))?")


def stroke_rows(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if set(line.strip() or "?") <= set(_SIGNS)]


def stroke_values(
    shape: StrokesShape, rows: Sequence[str], is_progress: bool, faults: list[str]
) -> Values:
    """The rows are of the shape's size. In progress, half of a line counts as the whole."""
    seen: dict[int, int] = {}
    for r, (nodes, row) in enumerate(zip(shape, rows, strict=True), 1):
        for c, (parts, sign) in enumerate(zip(nodes, row, strict=True), 1):
            where = f"sign {c} of row {r}"
            if sign not in _SIGNS:
                faults.append(f"{where} is {sign}, which is none of {_STROKES}#")
                continue
            for bit, part in enumerate(parts):
                value = _SIGNS[sign] >> bit & 1
                if not isinstance(part, tuple):
                    what = f"a line {_WAYS[bit]}" if bit < 4 else "shaded"
                    faults += [f"{where} cannot be {what}"] * (value != part)
                elif value or not is_progress:
                    if seen.setdefault(part[1], value) == value:
                        yield part[1], value
                    else:
                        faults.append(f"a line stops half way, beside {where}")


def bridge_rows(text: str) -> list[list[str]]:
    return [found for line in text.splitlines() if len(found := re.findall(r"\d+", line)) == 5]


def bridge_values(
    shape: BridgesShape, rows: Sequence[Sequence[Any]], is_progress: bool, faults: list[str]
) -> Values:
    """Each row has five items. A bridge that is not listed is not there, or in progress not yet."""
    places: dict[frozenset[object], int] = {
        frozenset([(r0, c0), (r, c)]): unknown[1] for r0, c0, r, c, unknown in shape
    }
    unlisted = set(places.values())
    for row in rows:
        *ends, count = map(whole_number, row)
        place = places.get(frozenset([tuple(ends[:2]), tuple(ends[2:])]))
        if place is None or count is None:
            faults.append(f"no bridge can be {list(row)}")
        else:
            unlisted.discard(place)
            yield place, count
    yield from ((place, 0) for place in unlisted if not is_progress)


def room_values(
    owners: Mapping[Cell, tuple[int, Sequence[Shown]]],
    rooms: Mapping[Cell, object],
    is_progress: bool,
    faults: list[str],
) -> Values:
    """`owners` has each cell's place and symbols, which name the cell or span of an owner.

    A room belongs to the one owner that lies in it. In progress, others are still undecided.
    """
    cells, inside = defaultdict(list), defaultdict(list)
    for cell, room in rooms.items():
        cells[room].append(cell)
    for symbol in {symbol for _, symbols in owners.values() for symbol in symbols}:
        if span := _SPAN.fullmatch(str(symbol)):
            r0, c0, r, c = (
                int(n) for n in (*span.group(1, 2), span[3] or span[1], span[4] or span[2])
            )
            if (r0, c0) in rooms and rooms[r0, c0] == rooms.get((r, c)):
                inside[rooms[r0, c0]].append(symbol)
    for room, members in cells.items():
        [(row, column), *_] = members
        if len(inside[room]) != 1:
            clues = f"{len(inside[room])} clues, and not one"
            faults += [f"the room with r{row}c{column} has {clues}"] * (not is_progress)
            continue
        [owner] = inside[room]
        for row, column in members:
            place, symbols = owners[row, column]
            if owner in symbols:
                yield place, symbols.index(owner)
            else:
                faults.append(f"r{row}c{column} cannot be in a room with {owner}")
