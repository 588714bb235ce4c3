"""The rows of a board or a map, in the many ways that people type them."""

import re
from collections.abc import Sequence
from math import isqrt
from typing import NamedTuple

from .statements import uncommented
from .text import Line, straight

_RULED = re.compile(r"[\s|+:.*\u2500-\u257f]*?[-=\u2500\u2501\u2550]{2}[-=\s|+:.*\u2500-\u257f]*")
_BORDER = re.compile(r"[-+|\s]*[-+][-+|\s]*")
_NOT_A_ROW = re.compile(r"[=<>(≠≤≥:]|\br\d+c\d+\b|[^\W\d_]{3}\W+\w|\w\W+[^\W\d_]{3}", re.I)
_TOKEN = re.compile(r"[^\s|\[\]\u2500-\u257f]+")
_ARROWS = {"↑": "N", "→": "E", "↓": "S", "←": "W", "♛": "Q", "♕": "Q", "_": ".", "·": ".", "": "."}


class Cell(NamedTuple):
    text: str
    line: Line
    start: int

    @property
    def token(self) -> int | str:
        """As Prolog gets it: an integer, a word in capitals, or "." for a blank."""
        if re.fullmatch(r"-?[0-9]{1,100}", self.text):
            return int(self.text)
        return _ARROWS.get(self.text, self.text.upper())


def is_ruled(text: str) -> bool:
    """Whether the line only draws a border."""
    return len(text) < 500 and bool(_RULED.fullmatch(text) or _BORDER.fullmatch(text))


def is_row(text: str, of_letters: bool = False) -> bool:
    """Whether the line holds cells, and no rule."""
    if of_letters:
        return not re.search(r"[=<>(≠≤≥:]|\b(every|is)\b", text, re.IGNORECASE)
    is_packed = " " not in text.strip() and not re.search(r"[=<>(≠≤≥:]", text)
    return is_packed or not _NOT_A_ROW.search(text)


def read_rows(lines: Sequence[Line], width: int | None, is_sudoku: bool) -> list[list[Cell]]:
    """The cells of each row. `width` is known if the puzzle has a `size`."""
    if lines[0].text.lstrip().startswith("[["):
        return _nested(lines)
    rows = [cells for line in lines if (cells := _cells(line))]
    if any(cell.text for row in rows for cell in row):
        rows = [row for row in rows if row[0].line.text.strip() or len(row) == _usual(rows)]
    packed = [[part for cell in row for part in _letters(cell)] for row in rows]
    if _is_packed(rows, packed, width, is_sudoku):
        rows = packed
    side = isqrt(len(rows[0])) if rows else 0
    if is_sudoku and len(rows) == 1 and side > 1 and side * side == len(rows[0]):
        return [rows[0][start : start + side] for start in range(0, side * side, side)]
    return rows


def _usual(rows: list[list[Cell]]) -> int:
    return next((len(row) for row in rows if row[0].line.text.strip()), 0)


def _is_packed(
    rows: list[list[Cell]], packed: list[list[Cell]], width: int | None, is_sudoku: bool
) -> bool:
    if any(re.search(r"[._].|.[._]", cell.text) for row in rows for cell in row):
        return not any(
            re.fullmatch(r"\d+\.\d+", cell.text) and len(rows[0]) > 3 for cell in rows[0]
        )
    if all(len(row) == 1 for row in rows):
        return width != 1
    fits = all(len(row) == len(rows) for row in packed)
    return is_sudoku and fits and all(len(row) < len(rows) for row in rows)


def _letters(cell: Cell) -> list[Cell]:
    return [Cell(letter, cell.line, cell.start + n) for n, letter in enumerate(cell.text)] or [cell]


def _cells(line: Line) -> list[Cell]:
    text = straight(uncommented(line.text))
    separator = next((mark for mark in ",;" if mark in text), None)
    if not separator and "\t" in text and len(text.split("\t")) >= len(text.split()):
        is_indented = text.lstrip("\t").count("\t") == 0 and len(text.strip()) > 2
        separator = None if is_indented else "\t"
    if not separator and re.search(r"\|\s+\|", text):
        separator = "|"
    if not separator:
        return [Cell(match[0], line, match.start()) for match in _TOKEN.finditer(text)]
    cells, start = [], 0
    for field in text.split(separator):
        content = field.strip(' \t"[]|')
        cells.append(Cell(content, line, start + max(field.find(content), 0)))
        start += len(field) + 1
    return cells[1:-1] if separator == "|" else cells


def _nested(lines: Sequence[Line]) -> list[list[Cell]]:
    """A list of lists, as Prolog or JSON writes it."""
    rows: list[list[Cell]] = []
    for line in lines:
        for match in re.finditer(r'\[(?!\s*\[)|[^\s\[\],"]+', uncommented(line.text).rstrip(". ")):
            if match[0] == "[":
                rows.append([])
            elif rows:
                rows[-1].append(Cell(match[0], line, match.start()))
    return [row for row in rows if row]
