"""The rows of a board or a map, in the many ways that people type them.

Comments have been cut from the lines that come here.
"""

import re
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import isqrt
from typing import NamedTuple

from .. import _limits
from .text import Line, Statement, straight

_BORDER_SIGNS = re.compile(r"[_|\s]+|[-=+|!:.*'\s\u2500-\u257f]*")
_STROKE = re.compile(
    r"[-=\u2500\u2501\u2550]{2}|^[|:+\s]*[-+\u2500\u2501\u2550][-+|:\s\u2500-\u257f]*$|\|_{7}\|"
)
_SIGN_OF_RULE = re.compile(r"[=<>(≠≤≥:]")
_WORD = r"(?!xxx)[^\W\d_]{3}"
_PROSE = re.compile(rf"\br\d+c\d+\b|{_WORD}\W+\w|\w\W+{_WORD}", re.IGNORECASE)
_LETTERED_BOXES = re.compile(r"[\s|]*([0-9A-Y._*-]{4,5}[\s|]+){2,4}[0-9A-Y._*-]{4,5}[\s|]*")
_NOTHING = re.compile(r"\b(none|null|nil|nan)\b", re.IGNORECASE)
_TOKEN = re.compile(r"[^\s|¦!\[\]\u2500-\u257f]+")
_NUMBER = re.compile(r"-?[0-9]{1,100}(\.0+)?|-?[0-9](\.[0-9]{1,20})?[eE]\+[01]?[0-9]")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
_SPACE_IN_FIELD = re.compile(r"(?<=\d) (?=\d{3}\b)|(?<=[a-z]{3}) ")
_QUOTED_NUMBER = re.compile(r'"-?\d{1,3}(,\d{3})+"')
_SIMPLE_FIELD = re.compile(r"-?[0-9]*|[._]")
_SIGNS = {"↑": "N", "→": "E", "↓": "S", "←": "W", "♛": "Q", "♕": "Q"}
_SIGNS |= {"↗": "NE", "↘": "SE", "↙": "SW", "↖": "NW"}
_SIGNS |= dict.fromkeys(("", "_", "·", "NONE", "NULL", "NIL", "NAN"), ".")
# Full-width signs and the longest dash, which `straight` leaves.
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {0x2015: ord("-")}

_LIST_START = re.compile(
    r"""\s*(?:[\w\[\] ]{1,60}=\s*)?(?:new \w+(?:\[\])+\s*|[a-z_.]*(?:array|matrix)\()?["']?"""
    r"(?=[\[{(])",
    re.IGNORECASE,
)
_LIST_PART = re.compile(r""""[^"\[{]*"|'[^'\[{]*'|[\[\]{}(),]|[^\s\[\]{}(),"']+""")


class Field(NamedTuple):
    text: str
    line: Line
    start: int

    @property
    def statement(self) -> Statement:
        """For a message about it."""
        return Statement.of(self.line, self.start, self.start + len(self.text))

    @property
    def columns(self) -> range:
        """Where it is seen in its line, whose tabs are wider than a character."""
        start = len(self.line.text[: self.start].expandtabs())
        return range(start, start + len(self.text))

    @property
    def token(self) -> int | str:
        """As Prolog gets it: an integer, a word in capitals, or "." for a blank."""
        if self.text == ".":
            return "."
        if self.text.isascii() and self.text.isdecimal() and len(self.text) <= _limits.DIGITS:
            return int(self.text)
        if _NUMBER.fullmatch(self.text) and (number := Fraction(self.text)).denominator == 1:
            return int(number)
        return _SIGNS.get(self.text.upper(), self.text.upper())


Rows = list[list[Field]]


def plain_signs(text: str) -> str:
    """ASCII quotes, dashes and digits, at the same offsets."""
    return text if text.isascii() else straight(text).translate(_NARROW)


def is_ruled(text: str) -> bool:
    """Whether the line only draws a border."""
    text = plain_signs(text)
    return len(text) < 500 and bool(_BORDER_SIGNS.fullmatch(text) and _STROKE.search(text))


def is_row(text: str, of_letters: bool = False) -> bool:
    """Whether the line holds cells, and no rule."""
    if _SIGN_OF_RULE.search(plain_signs(text)):
        return False
    if of_letters:
        return not re.search(r"\b(every|is)\b", text, re.IGNORECASE)
    if " " not in text.strip() or _LETTERED_BOXES.fullmatch(text):
        return True
    return not _PROSE.search(_NOTHING.sub(".", text)) or has_one_odd_field(text)


def has_one_odd_field(text: str) -> bool:
    """Whether the line is a row from a spreadsheet but for one field, such as #DIV/0!."""
    fields = [field.strip() for field in re.split(r"[,;\t]", text)]
    odd = [field for field in fields if not _SIMPLE_FIELD.fullmatch(field)]
    return len(fields) > 3 and len(odd) == 1 < sum(map(bool, fields)) and len(odd[0]) < 10


def starts_list(text: str) -> bool:
    """Whether the line opens a list of cells or of rows, as a program writes it."""
    start = _LIST_START.match(text)
    if not start:
        return False
    rest = _NOTHING.sub(".", text[start.end() :])
    if rest[0] == "(" and re.search(r"[^\W\d_]|[-+*]|^\(\d+\)", rest):
        return False
    return is_row(rest.replace("(", "["))


def open_brackets(text: str) -> int:
    """How many more brackets the text opens than it closes."""
    return sum(map(text.count, "[{(")) - sum(map(text.count, "]})"))


def read_rows(lines: Sequence[Line], width: int | None, has_digits: bool) -> Rows:
    """The fields of each row. `width` is known if the puzzle has a `size`."""
    rows = _listed_rows(lines) or [fields for line in lines if (fields := fields_of(line))]
    if any(field.text for row in rows for field in row):
        usual = next(len(row) for row in rows if row[0].line.text.strip())
        rows = [row for row in rows if row[0].line.text.strip() or len(row) == usual]
    rows = unpacked(rows, width, has_digits)
    side = isqrt(len(rows[0])) if rows else 0
    if has_digits and len(rows) == 1 and side > 3 and side * side == len(rows[0]):
        return [rows[0][start : start + side] for start in range(0, side * side, side)]
    return rows


def unpacked(rows: Rows, width: int | None, has_digits: bool) -> Rows:
    """The rows with a field for each character, if they were written without spaces."""
    if not _is_packed(rows, width, has_digits):
        return rows
    packed = [[part for field in row for part in _letters(field)] for row in rows]
    [(usual, _)] = Counter(map(len, packed)).most_common(1) or [(0, 0)]
    # A row that is complete as it stands has a number of several digits.
    return [row if len(row) == usual > 1 else own for row, own in zip(rows, packed, strict=True)]


def _is_packed(rows: Rows, width: int | None, has_digits: bool) -> bool:
    if all(len(row) == 1 for row in rows) and width != 1:
        return True
    long = (field.text for row in rows for field in row if len(field.text) > 1)
    if dotted := [text for text in long if re.search(r"[._].|.[._]", text)]:
        has_decimal = len(rows[0]) > 3 and any(re.fullmatch(r"\d+\.\d+", c.text) for c in rows[0])
        return not (has_decimal or all(map(_NUMBER.fullmatch, dotted)))
    if not has_digits:
        return False
    if all(len(row) < len(rows) == sum(len(field.text) or 1 for field in row) for row in rows):
        return True
    return 2 * sum(map(_is_in_groups, rows)) > len(rows)


def _is_in_groups(row: list[Field]) -> bool:
    """Whether these are the boxes of one row of a sudoku, or else all its rows."""
    shortest = min((len(field.text) * (field.token != ".") for field in row), default=0)
    return shortest > 2 or shortest == len(row) == 2


def _letters(field: Field) -> list[Field]:
    letters = [Field(letter, field.line, field.start + n) for n, letter in enumerate(field.text)]
    return letters or [field]


def fields_of(line: Line) -> list[Field]:
    """What stands between the separators of one line."""
    text = re.sub("[│┃║]", "|", plain_signs(line.text))
    if lone := re.fullmatch(r"""\s*(["'])([^"',;\t]{3,})\1,?\s*""", text):
        return [Field(m[0], line, m.start()) for m in _TOKEN.finditer(text, *lone.span(2))]
    if re.match(r"\s*[\[{(]", text):
        text = re.sub(r",?\s?[\]})][,;]?\s*$", "", re.sub(r"[{(]", "[", text, count=1))
    has_other = re.search(r"\S\s*[\t;]\s*\S", text)
    ungrouped = _THOUSANDS.sub("", text) if has_other else text
    separator = next((mark for mark in ",;" if mark in ungrouped), None)
    words = _SPACE_IN_FIELD.sub("", text).split() if "\t" in text else []
    if not separator and "\t" in text and len(text.split("\t")) >= len(words):
        is_indented = text.lstrip("\t").count("\t") == 0 and len(text.strip()) > 2
        separator = None if is_indented else "\t"
    if not separator and re.search(r"\|\s+\|", text):
        separator = "|"
    if not separator:
        return [Field(match[0], line, match.start()) for match in _TOKEN.finditer(text)]
    text = re.sub(r"(?<=[\w.]) ?\| ?(?=[\w.])", lambda bar: bar[0].replace("|", separator), text)
    fields, start = [], 0
    for part in _QUOTED_NUMBER.sub(lambda m: m[0].replace(",", "\0"), text).split(separator):
        part = part.replace("\0", ",")
        content = part.strip(" \t\"'[]|")
        fields.append(Field(content, line, start + max(part.find(content), 0)))
        start += len(part) + 1
    return fields[1:-1] if separator == "|" else fields


def _listed_rows(lines: Sequence[Line]) -> Rows:
    """The innermost lists, unless each line is a list of its own or none at all."""
    first = plain_signs(lines[0].text) if lines else ""
    start = _LIST_START.match(first)
    if not start or (len(lines) > 1 and open_brackets(first) <= 0):
        return []
    rows: Rows = []
    row: list[Field] | None = None
    last = ""
    for line in lines:
        text = plain_signs(line.text).partition("dtype=")[0]
        # NumPy ends each whole number with a point.
        text = re.sub(r"(?<=[\[ ]\d)\.(?=[ ,\]])", " ", text)
        for match in _LIST_PART.finditer(text, start.end() if line is lines[0] else 0):
            part = match[0]
            if part in ("[", "{", "("):
                rows += [row] if row else []
                row = []
            elif part in ("]", "}", ")"):
                rows += [row] if row else []
                row = None
            elif part != "," or (row is not None and last in ("[", "{", "(", ",")):
                if row is None and part.strip(".;"):
                    row = []
                if row is not None:
                    row.append(Field(part.strip("\"', "), line, match.start()))
            last = part
    return [*rows, row] if row else rows
