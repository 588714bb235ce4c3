"""Equations between words, set out as sums with a square for each letter."""

import re
from collections.abc import Iterator, Mapping, Sequence

from .shapes import Path, Shape, Text, box
from .sheet import Sheet, framed, stacked

_SIGNS = str.maketrans("*-/", "×–÷")
_IN_COLUMNS = re.compile(r"\w+(?: [-+] \w+){1,7} = \w+|\w+ \* \w+ = \w+")
_SQUARES_IN_LINE = 14


def sum_rows(equation: str) -> list[str]:
    """A character for each square: in columns with the signs at the left, or else in lines."""
    tokens = re.findall(r"\w+|\S", equation.upper().translate(_SIGNS))
    if _IN_COLUMNS.fullmatch(equation):
        words, signs = tokens[::2], [" ", *tokens[1::2]]
        width = max(map(len, words))
        return [sign + word.rjust(width) for sign, word in zip(signs, words, strict=True)]
    rows = [tokens[0]]
    for token in tokens[1:]:
        if len(rows[-1] + token) > _SQUARES_IN_LINE:
            rows.append("")
        rows[-1] += token
    return rows


def sums(equations: Sequence[str], digits: Mapping[str, str], key: Sheet) -> Sheet:
    """The equations above the key, whose squares are smaller."""
    forms = ((_in_columns if _IN_COLUMNS.fullmatch(text) else _in_line, text) for text in equations)
    parts = [framed(list(form(sum_rows(text), digits)), 0) for form, text in forms]
    widest = max(part.width for part in parts)
    return stacked([*parts, key.scaled(min(max(widest / key.width, 0.6), 0.8))], 0.4)


def _in_columns(rows: list[str], digits: Mapping[str, str]) -> Iterator[Shape]:
    *terms, total = rows
    for number, row in enumerate(terms):
        yield from _squares(row, number * 1.1, digits)
    y = len(terms) * 1.1 + 0.2
    yield from _squares(total.replace("=", " "), y, digits)
    yield Path(((0, y - 0.15), (len(total), y - 0.15)), "ink", 0.05)


def _in_line(rows: list[str], digits: Mapping[str, str]) -> Iterator[Shape]:
    for number, row in enumerate(rows):
        yield from _squares(row, number * 1.2, digits)


def _squares(row: str, y: float, digits: Mapping[str, str]) -> Iterator[Shape]:
    for x, character in enumerate(row):
        if character.isdecimal():
            yield Text(x + 0.5, y + 0.5, character, 0.58, bold=True)
        elif character.isalpha():
            yield Path(box(x, y, x + 1, y + 1), "ink", 0.025)
            yield Text(x + 0.09, y + 0.23, character, 0.34, "start", bold=True)
            if character in digits:
                yield Text(x + 0.62, y + 0.62, digits[character], 0.58, colour="answer")
        elif character != " ":
            yield Text(x + 0.5, y + 0.5, character, 0.7)
