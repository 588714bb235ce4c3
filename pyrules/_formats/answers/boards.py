"""An answer that is a board, among whatever else is on the page."""

import re
from collections import Counter
from contextlib import suppress

from ..._syntax.margins import fitted
from ..._syntax.rows import (
    Field,
    Rows,
    fields_of,
    is_row,
    is_ruled,
    read_rows,
    starts_list,
    unpacked,
)
from ..._syntax.strays import stray_words
from ..._syntax.sudoku_signs import Tokens
from ..._syntax.text import Line, Refusal
from ..files import text_lines
from .values import whole_number

_COMMENT = re.compile(r"(?<!\S)#(\s+[^\W\d_]{2}|[^\W\d_][a-z]).*|^\s*```.*")
_ROW_LABEL = re.compile(r"^\s*(?:(?:[-*•] )?row\s*\d+\s*:?|\d+\s*[:)])\s+", re.IGNORECASE)
_EXTRA = re.compile(r"score|total|sum|remark|note|comment|check|confidence|correct", re.IGNORECASE)


def board_tokens(text: str, height: int, width: int, has_digits: bool = False) -> Tokens:
    """The board of this size in the text; or failing that, the rows that it does have."""
    plain = text.replace("██", "# ").replace("█", "#").replace("■", "#").replace("□", ".")
    lines = [
        Line(n, _ROW_LABEL.sub("", _COMMENT.sub("", line))) for n, line in text_lines(plain, "")
    ]
    lines = [line for line in lines if line.text.strip(" ") and not is_ruled(line.text)]
    rows = _in_heading_order(_rows(lines, width, has_digits))
    usual = Counter(len(row) for row in rows).most_common(1)[0][0] if rows else 0
    # Titles are short, and a row may lack its last separator.
    wide = [row for row in rows if len(row) >= width]
    for attempt in (wide, [row for row in rows if len(row) == width]):
        with suppress(Refusal):
            if board := fitted(attempt, height, width):
                return [[field.token for field in row] for row in board]
    tokens = [field.token for row in rows for field in row]
    if len(rows) == 1 and len(tokens) == height * width:
        return [tokens[start : start + width] for start in range(0, len(tokens), width)]
    return [[field.token for field in row] for row in rows if len(row) == usual]


def _rows(lines: list[Line], width: int, has_digits: bool) -> Rows:
    start = next((n for n, line in enumerate(lines) if starts_list(line.text)), None)
    if start is not None:
        listed = [lines[start], *(line for line in lines[start + 1 :] if is_row(line.text))]
        return read_rows(listed, width, has_digits)
    heading = next(filter(_names_extras, lines), None)
    extras = _extras(heading) if heading else []
    words = stray_words(lines)
    rows = []
    for line in lines:
        fields = fields_of(line)
        if heading and line.number > heading.number:
            shift = (
                max(len(fields) - len(fields_of(heading)), 0) if fields and fields[-1].text else 0
            )
            fields = [field for n, field in enumerate(fields) if n - shift not in extras]
        if fields and line != heading and line not in words and _is_row(fields, width):
            rows.append(fields)
    # The boxes of a sudoku are told from its cells only by the board as a whole.
    whole = unpacked(rows, width, has_digits) if rows else []
    if whole and all(len(row) == width for row in whole):
        return whole
    return [row if len(row) >= width else unpacked([row], width, has_digits)[0] for row in rows]


def _in_heading_order(rows: Rows) -> Rows:
    """Headings such as c2, c1, c3 say which column is which."""
    heading = (
        [re.fullmatch(r"[A-Za-z]+_?(\d{1,4})", field.text) for field in rows[0]] if rows else []
    )
    numbers = [int(match[1]) for match in heading if match]
    if len(numbers) < 2 or any(len(row) != len(set(numbers)) for row in rows):
        return rows
    order = sorted(range(len(numbers)), key=numbers.__getitem__)
    return [[row[n] for n in order] for row in rows]


def _is_row(fields: list[Field], width: int) -> bool:
    """One odd field is a fault in a row. Any other line with a word is no row."""
    numbers = sum(whole_number(field.text) is not None for field in fields)
    if (
        len(fields) == width > 2
        and numbers >= width - 1
        and re.search("[,;\t]", fields[0].line.text)
    ):
        return True
    text = " ".join(field.text for field in fields)
    return is_row(text) and not re.match(r"\W*(?![xX]{3})[^\W\d_]{3}[a-z]", text)


def _names_extras(line: Line) -> bool:
    return len(fields_of(line)) > 2 and bool(_extras(line)) and _extras(line) != [0]


def _extras(heading: Line) -> list[int]:
    """The columns whose headings show that they are no part of the board."""
    return [n for n, field in enumerate(fields_of(heading)) if _EXTRA.match(field.text)]
