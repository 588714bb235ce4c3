"""Reading an answer, or a part of one, in any of the forms that it is written in."""

import csv
import json
import re
from typing import Any

from .._formats.files import text_lines
from .._syntax.rows import is_row, is_ruled, read_rows
from .._syntax.text import fold
from .layout import Layout

Assigned = tuple[dict[int, int], list[str]]

_BLANKS = (".", "", "_", "?", None)


def assigned(layout: Layout, answer: Any) -> Assigned:
    """The value that the answer gives each variable, by place; and what is wrong with it."""
    if isinstance(answer, str):
        answer = _parsed(layout, answer)
    if isinstance(answer, dict) and layout.shape[0] != "named":
        answer = answer.get("solution") or next(iter(answer.get("solutions") or []), None)
    elif isinstance(answer, dict) and isinstance(answer.get("solutions"), list):
        answer = next(iter(answer["solutions"]), None)
    values: dict[int, int] = {}
    faults: list[str] = []
    for place, shown in _pairs(layout, answer, faults):
        variable = layout.variables[place]
        value = variable.value_of(shown)
        if value is not None and values.setdefault(place, value) != value:
            faults.append(f"{variable.name} is given twice")
        elif value is None and shown not in _BLANKS and shown != 0:
            faults.append(f"{variable.name} cannot be {shown}")
    return values, faults


def _pairs(layout: Layout, answer: Any, faults: list[str]) -> list[tuple[int, Any]]:
    form, content = layout.shape if isinstance(layout.shape, tuple) else ("rows", layout.shape)
    if form == "entities" and isinstance(answer, list) and all(isinstance(e, dict) for e in answer):
        return _entity_pairs(layout, answer, faults)
    if form == "named" and isinstance(answer, dict):
        given = {fold(str(name)): value for name, value in answer.items()}
        return [(slot[1], given.get(fold(str(name)))) for _, name, slot in content]
    pairs: list[tuple[int, Any]] = []
    if form in ("entities", "named") or not _matched(content, answer, pairs):
        faults.append("the answer does not have the shape of this puzzle's solutions")
    return pairs


def _matched(shape: Any, answer: Any, pairs: list[tuple[int, Any]]) -> bool:
    if isinstance(shape, list):
        fits = isinstance(answer, list | str) and len(answer) == len(shape)
        return fits and all([_matched(*both, pairs) for both in zip(shape, answer, strict=True)])  # noqa: C419
    if isinstance(shape, tuple) and shape[0] == "slot":
        pairs.append((shape[1], answer))
        return not isinstance(answer, list | dict)
    return shape is None or str(shape) == str(answer)


def _entity_pairs(
    layout: Layout, entities: list[dict[Any, Any]], faults: list[str]
) -> list[tuple[int, Any]]:
    places = {(fold(v.term[1]), fold(v.term[2])): p for p, v in layout.variables.items()}
    names = [fold(category.name) for category in layout.puzzle.categories]
    size = len(places) // len(names)
    pairs = []
    for number, entity in enumerate(entities, 1):
        cells = {fold(str(key)): str(value).strip() for key, value in entity.items()}
        own = []
        for name in names:
            if (name, fold(cells.get(name, ""))) in places:
                own.append(places[name, fold(cells[name])])
            elif cells.get(name) not in _BLANKS:
                faults.append(f'"{cells[name]}" is not a value of {name}')
        stated = [v for k, v in cells.items() if k not in names and v.isdecimal() and len(v) < 9]
        position = int(stated[0]) if stated else number
        if not layout.has_row:
            # With no row, the first category numbers the entities.
            position = next((place for place in own if place <= size), 0)
        pairs += [(place, position) for place in own]
    return pairs


def _parsed(layout: Layout, text: str) -> Any:
    try:
        if text.lstrip()[:1] in "[{":
            return json.loads(text)
    except (ValueError, RecursionError):
        pass
    if layout.puzzle.categories:
        return _table(layout, text)
    if layout.shape[0] == "named":
        return dict(re.findall(r"(?:^|[,;])\s*(\w+)\s*[=:]\s*(-?\d+)(?=\s*(?:[,;]|$))", text, re.M))
    return _board(layout, text)


def _table(layout: Layout, text: str) -> list[dict[str, str]] | None:
    """A table as `solve` prints it, or Markdown or CSV, with the categories across or down."""
    names = {fold(category.name) for category in layout.puzzle.categories}
    lines = [line.text for line in text_lines(text, "") if line.text.strip()]
    lines = [line for line in lines if not is_ruled(line)]
    for separator in ("|", "\t", "  ", ",", ";"):
        rows = [_fields(line, separator) for line in lines]
        for width in dict.fromkeys(len(row) for row in rows):
            block = [row for row in rows if len(row) == width]
            for table in (block, [list(column) for column in zip(*block, strict=True)]):
                for index, heading in enumerate(table):
                    if names <= set(map(fold, heading)):
                        return [dict(zip(heading, row, strict=True)) for row in table[index + 1 :]]
    return None


def _fields(line: str, separator: str) -> list[str]:
    if separator in ",;":
        fields = next(csv.reader([line[:100_000]], delimiter=separator, skipinitialspace=True))
    elif separator == "|":
        fields = line.strip().removeprefix("|").removesuffix("|").split("|")
    else:
        fields = re.split(r"\t" if separator == "\t" else r" {2,}", line.strip())
    return [field.strip(" *`") for field in fields]


def _board(layout: Layout, text: str) -> Any:
    is_picture = layout.shape[0] == "strings"
    shape = layout.shape[1] if is_picture else layout.shape
    is_flat = not isinstance(shape[0], list)
    width = len(shape) if is_flat else len(shape[0])
    # A # would start a comment.
    plain = text.replace("██", "# ").replace("█", "#").replace("#", "§")
    lines = [
        line for line in text_lines(plain, "") if line.text.strip() and not is_ruled(line.text)
    ]
    lines = [line for line in lines if is_row(line.text)]
    rows = [
        [str(cell.token).replace("§", "#") for cell in row]
        for line in lines
        for row in read_rows([line], width, len(lines) == 1 and not is_flat)
    ]
    rows = [row for row in rows if len(row) == width]
    if not is_flat:
        return rows
    if len(rows) == 1 and rows[0] != ["Q"]:
        return rows[0]
    return [row.index("Q") + 1 if row.count("Q") == 1 else "Q" * row.count("Q") for row in rows]
