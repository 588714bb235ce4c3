"""What a spreadsheet puts round a board: empty fields, a heading row and an index column."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .rows import Field, Rows
from .text import Refusal

SUDOKU_SIDES = (9, 25, 16, 12, 8, 6, 4)


class Shape(NamedTuple):
    """What is known of a board before its rows are read."""

    height: int | None = None
    width: int | None = None
    is_square: bool = False
    has_digits: bool = False
    """Whether it may be typed as sudoku are."""

    @property
    def settles_height(self) -> bool:
        return bool(self.height or self.is_square)

    def fits(self, widths: Sequence[int]) -> bool:
        """Whether rows of these widths make such a board."""
        if len(set(widths)) != 1 or (self.is_square and len(widths) != widths[0]):
            return False
        return self.height in (None, len(widths)) and self.width in (None, widths[0])


def without_margins(rows: Rows, shape: Shape) -> Rows:
    """The board of this shape that the rows hold, or else the rows as they are."""
    if not rows:
        return rows
    if shape.height and shape.width:
        sizes = [(shape.height, shape.width)]
    elif shape.is_square:
        sides = SUDOKU_SIDES if shape.has_digits else range(len(rows), 0, -1)
        if len(rows) in sides and shape.fits([len(row) for row in rows]):
            return rows
        side = min(len(rows), max(map(len, rows)))
        sizes = [(n, n) for n in sides if n == side or (shape.has_digits and n < side)]
    else:
        return _within_written_blanks(rows)
    return next(filter(None, (fitted(rows, *size) for size in sizes)), rows)


def _within_written_blanks(rows: Rows) -> Rows:
    """Where every blank is written out, an empty field is no cell."""
    if not any(field.text in (".", "_") for row in rows for field in row):
        return rows
    columns = [n for row in rows for n, field in enumerate(row) if field.text]
    left, right = min(columns), max(columns)
    inner = [row[left : right + 1] for row in rows if not _is_empty(row)]
    return inner if all(field.text for row in inner for field in row) else rows


def fitted(rows: Rows, height: int, width: int) -> Rows | None:
    """The rows cut to this size, if all that has to go is margin."""
    for inner in _unlabelled(rows):
        kept = _unpadded(inner, height)
        if not kept or min(map(len, kept)) < width:
            continue
        if min(map(len, kept)) == width and not any(x.text for row in kept for x in row[width:]):
            return [row[:width] for row in kept]
        widest = max(map(len, kept))
        padded = [row + [row[-1]._replace(text="")] * (widest - len(row)) for row in kept]
        if columns := _unpadded(_turned(padded), width):
            return _turned(columns)
    return None


def _turned(rows: Rows) -> Rows:
    return [list(column) for column in zip(*rows, strict=True)]


def _is_empty(fields: Sequence[Field]) -> bool:
    return not any(field.text for field in fields)


def _unlabelled(rows: Rows) -> Iterator[Rows]:
    """The rows, and then the same without each row or column that may only be labels."""
    top = next((n for n, row in enumerate(rows) if not _is_empty(row)), 0)
    heading = [field.text for field in rows[top] if field.text] if rows else []
    has_heading = _are_labels(heading) or _are_labels(heading[1:])
    for body in [rows, rows[top + 1 :]] if has_heading else [rows]:
        yield body
        indexed = [row for row in body if not _is_empty(row)]
        if _are_labels([row[0].text for row in indexed]) and min(map(len, indexed)) > 1:
            yield [row[1:] for row in indexed]


def _are_labels(texts: Sequence[str]) -> bool:
    """Whether the texts count up, as in 0 1 2, 1 2 3, c1 c2 c3 or A B C."""
    if len(texts) < 2:
        return False
    if "ABCDEFGHIJKLMNOPQRSTUVWXYZ".startswith("".join(texts).upper()):
        return all(len(text) == 1 for text in texts)
    stem = re.sub(r"[01][.)]?$", "", texts[0])
    bare = [text.rstrip(".)") for text in texts]
    counts = ([f"{stem}{n + first}" for n in range(len(texts))] for first in (0, 1))
    return not stem[-1:].isdigit() and bare in counts


def _unpadded(lines: Rows, count: int) -> Rows | None:
    filled = [n for n, line in enumerate(lines) if not _is_empty(line)]
    if len(filled) == count:
        return [lines[n] for n in filled]
    first, last = (filled[0], filled[-1]) if filled else (0, 0)
    starts = range(max(0, last + 1 - count), min(first, len(lines) - count) + 1)
    if len(starts) > 1:
        raise Refusal(
            "there are empty fields on both sides of the board, so its edge is unclear; "
            "write . in its first and last cell if they are blank"
        )
    return lines[starts[0] : starts[0] + count] if starts else None
