"""The answer to a puzzle of named numbers: `a = 1, b = 2`, a table, or a sum in digits."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import Any

from ..._syntax.rows import plain_signs
from ..._syntax.statements import uncommented
from ..._syntax.text import fold
from ..files import text_lines
from .tables import Table, heading_of, records, tables
from .values import whole_number

_NAME = r"""["'*`]*(\w+)["'*`]*\s*(?:=|:|->|→)\s*"""
_NEXT = re.compile(rf"[\s,;{{•*-]*(?:and\s+)?{_NAME}")
_VALUE = re.compile(rf"(?:(?!\s+(?:and\s+)?{_NAME})(?:[^,;}}]|(?<=\d),(?=\d{{3}}\b)))*")


def named_values(
    text: str, names: Collection[str], equations: Iterable[str], faults: list[str]
) -> list[tuple[str, Any]]:
    """Each name and its value, as often as it is given. `names` are folded."""
    lines = [" ".join(plain_signs(uncommented(line)).split()) for _, line in text_lines(text, "")]
    pairs = [pair for line in lines for pair in _assignments(line)]
    if all(len(name) == 1 for name in names):
        # A sum in columns has a line where its equation has =.
        lines += [re.sub(r"[-─=_]{3,}", "=", " ".join(lines))] * (len(lines) > 2)
        pairs += [pair for sum_ in equations for line in lines for pair in _filled_in(sum_, line)]
        pairs = [letter for pair in pairs for letter in _letters(*pair, names)]
    if any(name in names for name, _ in pairs):
        return pairs
    found = records(text, names, lambda row: any(whole_number(f) is not None for f in row), faults)
    if found:
        return [(heading_of(heading, names), shown) for row in found for heading, shown in row]
    for rows in tables(text):
        if pairs := list(_listed(rows, names)):
            return pairs
    return []


def _listed(rows: Table, names: Collection[str]) -> Iterator[tuple[str, str]]:
    """A row for each name. Its value is under a heading that says so, or else beside it."""
    column = None
    for row in rows:
        folded = [fold(field) for field in row]
        at = next((n for n, field in enumerate(folded) if field in names), None)
        if at is None:
            column = next((n for n, f in enumerate(folded) if f in ("value", "digit")), column)
        elif len(row) > 1:
            beside = at + 1 if at + 1 < len(row) else at - 1
            yield folded[at], [*row, ""][min(beside if column is None else column, len(row))]


def _assignments(line: str) -> Iterator[tuple[str, str]]:
    at = 0
    while at < len(line):
        name = _NEXT.match(line, at)
        value = _VALUE.match(line, name.end() if name else at)
        if name and value and re.match(r"""["'*`]*[-+]?\d""", value[0]):
            yield fold(name[1]), value[0].strip()
        if name or not value or not re.search(r"[-+*]\s*\w*$", value[0]):
            at = max(value.end() if value else 0, at + 1)
        else:
            # What follows is the rest of a sum, as in `a + b = 3`.
            return


def _filled_in(equation: str, line: str) -> list[tuple[str, str]]:
    """The number for each word, if the line is the equation in digits."""
    words, numbers = (re.findall(r"\w+|\S", text) for text in (equation, line.rstrip(". ")))
    pairs = [pair for pair in zip(words, numbers, strict=False) if pair[0] != pair[1]]
    if len(words) != len(numbers) or not all(a.isalpha() and b.isdecimal() for a, b in pairs):
        return []
    return [(fold(word), number) for word, number in pairs]


def _letters(word: str, number: str, names: Collection[str]) -> list[tuple[str, str]]:
    if len(word) == len(number) and number.isdecimal() and set(word) <= set(names):
        return list(zip(word, number, strict=True))
    return [(word, number)]
