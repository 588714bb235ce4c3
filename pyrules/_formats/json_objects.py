"""The puzzle in one JSON object: its .puz text, a board, or a nonogram's runs."""

import json
import re
from typing import Any

from .._puzzle import Aside
from .._syntax.margins import SUDOKU_SIDES
from .._syntax.source import Source
from .._syntax.text import Line, clean
from .asides import keyed
from .files import fault, text_lines
from .members import header
from .puz import is_header

_BOARDS = ("puzzle", "board", "grid", "quiz", "quizzes", "sudoku")
_WANTED = (
    'a puzzle in JSON is an object with its lines under "text", a board under "puzzle", '
    'or runs under "rows" and "columns"'
)


def object_source(record: Any, lines: list[Line], file: str) -> Source:
    """`lines` are those that the object stands on."""
    keys = {key.lower(): value for key, value in record.items()} if type(record) is dict else {}
    first = lines[0].number
    title = clean(keys["title"]) if isinstance(keys.get("title"), str) else None
    if isinstance(text := keys.get("text"), str) and text.strip():
        own = tuple(text_lines(text, file))
        if sum(map(is_header, own)) > 1:
            raise fault(file, 'this "text" has several puzzles; give each its own', lines[0])
        asides = _asides(keys, "text")
        asides += (keyed("title", title),) if title and title not in text else ()
        record_id = keys["id"] if isinstance(keys.get("id"), str) else None
        return Source(file, own, set_line=first, record_id=record_id, asides=asides)
    if name := next((name for name in _BOARDS if keys.get(name)), None):
        kind, rows = _board(keys, name, lines, file)
        return Source(file, (header(first, kind, title), *rows), asides=_asides(keys, name))
    runs = {"rows": keys.get("rows"), "columns": keys.get("columns", keys.get("cols"))}
    if all(isinstance(value, list) for value in runs.values()):
        listed = (Line(first, f"{name} {json.dumps(value)}") for name, value in runs.items())
        asides = _asides(keys, "rows", "columns", "cols")
        return Source(file, (header(first, "nonogram", title), *listed), asides=asides)
    cause = 'this "text" is empty, or not a string: ' if "text" in keys else ""
    raise fault(file, cause + _WANTED, lines[0])


def _asides(keys: dict[str, Any], *read: str) -> tuple[Aside, ...]:
    """The other keys, but for those that pyrules writes about its own run."""
    passed = {*read, "format", "kind", "title", "file", "job", "stats"}
    return tuple(
        keyed(key, str(value)) if isinstance(value, str | int | float) else Aside(f'"{clean(key)}"')
        for key, value in keys.items()
        if key not in passed and value not in (None, "", [], {})
    )


def _board(keys: dict[str, Any], name: str, lines: list[Line], file: str) -> tuple[str, list[Line]]:
    text = "\n".join(line.text for line in lines)
    start = max(text.lower().find(f'"{name}"'), 0)
    where = lines[text.count("\n", 0, start)]
    board = keys[name]
    if isinstance(board, str) and re.fullmatch(r"[\w.*-]{16,}", board):
        kind, rows = "sudoku", [Line(where.number, board)]
    elif fields := _fields(board):
        openings = [match.start() for match in re.compile(r"\[").finditer(text, start)][1:]
        numbers = [lines[text.count("\n", 0, at)].number for at in openings[: len(fields)]]
        numbers += [where.number] * (len(fields) - len(numbers))
        rows = [Line(n, " ".join(row)) for n, row in zip(numbers, fields, strict=True)]
        kind = "sudoku" if _is_sudoku(fields) else "arrows"
    else:
        raise fault(file, f'a board needs rows of numbers, letters and dots under "{name}"', where)
    unread = [key for key, value in keys.items() if value and isinstance(value, list)]
    unread = [key for key in unread if not re.match(f"{name}|solution|solved|answer|tags", key)]
    if kind == "sudoku" and unread:
        message = f'"{unread[0]}" is not read, and may add rules; remove it, or write a .puz file'
        raise fault(file, message, where)
    return kind, rows


def _fields(board: Any) -> list[list[str]] | None:
    if not (isinstance(board, list) and all(isinstance(r, list | str) and r for r in board)):
        return None
    rows = [row.split() if " " in row and isinstance(row, str) else row for row in board]
    fields = [["." if c in (None, "", " ") else clean(str(c)) for c in row] for row in rows]
    return fields if all(re.fullmatch(r"[\w.*-]+", c) for row in fields for c in row) else None


def _is_sudoku(fields: list[list[str]]) -> bool:
    """In an arrow puzzle the numbers stand like a checkerboard, but for a slip or two."""
    side = len(fields)
    if side not in SUDOKU_SIDES or len(fields[0]) != side:
        return False
    fitting = sum(
        field.isdigit() == (r + c) % 2
        for r, row in enumerate(fields)
        for c, field in enumerate(row)
    )
    return side <= fitting <= side * side - side
